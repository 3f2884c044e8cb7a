import pytest

from pico_snake import boards
from pico_snake.build.firmware import compiled
from pico_snake.cli import main


@pytest.mark.parametrize("name", boards.names())
def test_every_board_compiles(name):
    files = compiled(boards.load(name))
    assert files["main.py"].startswith(b"# Pico Snake")
    assert {contents[:2] for path, contents in files.items() if path != "main.py"} == {b"M\x06"}


def test_a_build_holds_exactly_the_files_for_the_pico(tmp_path):
    assert main(["build", "--board", "sprig", "--out", str(tmp_path)]) == 0
    (tmp_path / "snake" / "stale.mpy").write_bytes(b"")
    assert main(["build", "--board", "thumby", "--out", str(tmp_path)]) == 0
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    found = {path.relative_to(tmp_path).as_posix(): path.read_bytes() for path in files}
    assert found == compiled(boards.load("thumby"))


def test_a_build_never_overwrites_other_files(tmp_path, capsys):
    (tmp_path / "main.py").write_text("mine")
    assert main(["build", "--out", str(tmp_path)]) == 1
    assert "empty folder" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
