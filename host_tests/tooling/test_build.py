from pathlib import Path

import pytest

from pico_snake import boards
from pico_snake.build import firmware
from pico_snake.build.firmware import compiled, sources
from pico_snake.build.record import RECORD_FILE
from pico_snake.cli import main
from pico_snake.errors import UserError
from pico_snake.flash import archives, runtime


def build(folder, *options):
    return main(["build", "--out", str(folder), *options])


def files_in(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


@pytest.mark.parametrize("name", boards.names())
def test_every_board_compiles(name):
    files = compiled(boards.load(name))
    assert {contents[:2] for path, contents in files.items() if path.endswith(".mpy")} == {b"M\x06"}


def test_a_build_holds_exactly_the_files_for_the_pico(tmp_path):
    version_1 = archives.load(Path(__file__).parents[1] / "flash" / "pico-with-1.0.0.zip")
    write(tmp_path, {n: d for n, d in version_1.items() if n.startswith(("main.py", "snake/"))})
    assert build(tmp_path, "--board", "sprig", "--source") == 0
    found = files_in(tmp_path)
    del found[RECORD_FILE]
    assert {name: data.decode() for name, data in found.items()} == sources(boards.load("sprig"))
    assert build(tmp_path, "--board", "thumby") == 0
    found = files_in(tmp_path)
    del found[RECORD_FILE]
    assert found == compiled(boards.load("thumby"))


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("main.py", "was edited"),
        ("snake/app.py", "was edited"),
        ("snake/levels.mpy", "is not from an earlier build"),
        ("notes.txt", "is not from an earlier build"),
    ],
)
def test_a_build_never_loses_an_edited_or_own_file(tmp_path, capsys, name, cause):
    assert build(tmp_path, "--source") == 0
    write(tmp_path, {name: b"# Pico Snake\nmine"})
    before = files_in(tmp_path)
    assert build(tmp_path) == 1
    assert f"{tmp_path / name} {cause}" in capsys.readouterr().err
    assert files_in(tmp_path) == before


def test_flash_knows_the_version_of_the_native_code(monkeypatch):
    text = "@micropython.viper\ndef f(): pass"
    monkeypatch.setattr(firmware, "sources", lambda *_: {"main.py": "", "x.py": text})
    native, plain = (compiled(None, arch=arch)["x.mpy"] for arch in ("armv6m", None))
    assert (native[1], native[2] & 3) == (runtime.MPY_VERSION, runtime.MPY_SUB_VERSION)
    assert (plain[1], plain[2]) == (runtime.MPY_VERSION, 0)


def test_what_micropython_cannot_compile_is_named_by_its_line(monkeypatch):
    text = "@micropython.viper\ndef f(): pass\nmatch 1:\n  case 1: pass"
    monkeypatch.setattr(firmware, "sources", lambda *_: {"main.py": "", "snake/x.py": text})
    with pytest.raises(UserError, match=r"^snake/x\.py: line 3: MicroPython cannot compile"):
        compiled(boards.load("sprig"), arch=None)
