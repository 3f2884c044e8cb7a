"""What every command has in common: its output's encoding, and paths as people type them."""

import io
import sys

import pytest

from pico_snake import boards, cli, paths

TITLE = "Змейка été"


@pytest.fixture
def home(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(tmp_path / "elsewhere")
    return tmp_path


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "utf-8"])
@pytest.mark.parametrize(
    "command",
    [
        ["boards", "mine.toml"],
        ["play", "--board", "mine.toml", "--script", "keys.txt"],
        ["build", "--board", "mine.toml", "--out", TITLE],
    ],
    ids=lambda command: command[0],
)
def test_a_console_shows_what_it_can_of_a_name(tmp_path, monkeypatch, encoding, command):
    monkeypatch.chdir(tmp_path)
    thumby = (paths.BOARDS / "thumby.toml").read_text().partition("\n")[2]
    (tmp_path / "mine.toml").write_text(f'title = "{TITLE}"\n{thumby}', encoding="utf-8")
    (tmp_path / "keys.txt").write_text(f"screenshot {TITLE}.png", encoding="utf-8")
    console = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
    monkeypatch.setattr(sys, "stdout", console)
    assert cli.main(command) == 0
    assert TITLE.encode(encoding, "backslashreplace") in console.buffer.getvalue()


def test_a_slip_in_the_firmwares_core_is_one_line(monkeypatch, capsys):
    monkeypatch.setattr(boards, "names", lambda: compile("\nx = (", "game.py", "exec"))
    assert cli.main(["boards"]) == 1
    assert capsys.readouterr().err == "pico-snake: game.py: line 2: '(' was never closed\n"


def test_a_tilde_that_no_shell_has_seen_is_the_home_folder(home):
    (home / "keys.txt").write_text("screenshot ~/title.png")
    assert cli.main(["play", "--board=thumby", "--script=~/keys.txt"]) == 0
    assert (home / "title.png").exists()
    assert not list((home / "elsewhere").iterdir())
