"""Slips in modes.py and themes.py are told in one line, and a sound new line is all it takes."""

import os
import shutil
import subprocess
import sys

import pytest

from pico_snake import boards, paths
from pico_snake.build import checks
from pico_snake.build.firmware import sources
from pico_snake.errors import UserError
from pico_snake.fronts.web import bundle
from pico_snake.sim import handheld
from support.player import DEFAULT_BOARD, Player

LISTS = {checks.MODES_FILE: "\nMODES = (\n", checks.THEMES_FILE: "\nTHEMES = (\n"}


@pytest.fixture(scope="module")
def firmware():
    return sources(boards.load(DEFAULT_BOARD))


def with_line(firmware, line):
    """The firmware with one more mode or theme, its file, and the number of that line."""
    file = checks.THEMES_FILE if line.startswith("Theme") else checks.MODES_FILE
    source = firmware[file]
    end = source.index("\n)\n", source.index(LISTS[file]))
    edited = firmware | {file: f"{source[:end]}\n    {line}{source[end:]}"}
    return edited, paths.FIRMWARE / file, source[:end].count("\n") + 2


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ('Mode("Marathon", "NO EDGES"),', 'write "MARATHON"'),
        ('Mode("MARATHON", "No edges"),', 'write "NO EDGES"'),
        ('Mode("ÉTÉ", ""),', "the font has no 'É'"),
        ('Mode("A~B", ""),', "the font has no '~'"),
        ('Mode("THE SUPER MARATHON", ""),', "shorten it to"),
        ('Mode("LONG", "FAR TOO MUCH TO SAY HERE"),', "shorten it to"),
        ('Mode("", "NO NAME"),', "the name is empty"),
        ('Mode("WRAP", "AGAIN"),', "a mode called WRAP too"),
        ('Mode("X", "", growth=0),', "growth=0: write a whole number from 1"),
        ('Mode("X", "", growth=1.5),', "write a whole number"),
        ('Mode("X", "", growth="2"),', "write a whole number"),
        ('Mode("X", "", players=3),', "from 1 to 2"),
        ('Mode("X", "", bonus_every=True),', "write a whole number"),
        ('Mode("X", "", wraps="no"),', "write True or False"),
        ('Mode("X", "", wraps=true),', "True and False with a capital"),
        ('Mode("X", "", wrap=True),', "did you mean wraps?"),
        ('Mode("X", "", lives=3),', "they are growth, "),
        ('Mode(12345, ""),', "text in quotes"),
        ('Mode("X"),', 'begin with "NAME"'),
        ('Mode("X", "" wraps=True),', "comma"),
        ('Theme("Dusk", ""),', 'write "DUSK"'),
        ('Theme("NEON", ""),', "a theme called NEON too"),
        ('Theme("DUSK", "", snek=0xFF0000),', "no colour is called snek"),
        ('Theme("DUSK", "", snake="red"),', "0xRRGGBB"),
        ('Theme("DUSK", "", snake=(255, 0, 0)),', "0xRRGGBB"),
        ('Theme("DUSK", "", snake=0x1FF0000),', "0xRRGGBB"),
        ('Theme("DUSK", "", snake=0xFG0000),', "hexadecimal"),
    ],
)
def test_a_slip_is_told_with_its_file_its_line_and_a_remedy(firmware, line, remedy):
    edited, path, number = with_line(firmware, line)
    with pytest.raises(UserError) as refusal:
        checks.check(edited)
    [told] = str(refusal.value).splitlines()
    assert told.startswith(f"{path}: line {number}: ")
    assert remedy in told


def test_the_names_of_the_modes_outside_the_list_are_taken(firmware):
    edited, _, number = with_line(firmware, 'Mode("CUSTOM", "MINE"),')
    with pytest.raises(UserError, match=f"line {number} has a mode called CUSTOM too"):
        checks.check(edited)


def player_with(firmware, line, monkeypatch, **settings):
    edited, _, _ = with_line(firmware, line)
    checks.check(edited)
    monkeypatch.setattr(handheld, "_sources", lambda *_: edited)
    return Player(**settings)


def test_a_mode_for_two_has_its_maze(firmware, monkeypatch):
    line = 'Mode("SUPER MARATHON", "A DUEL IN A MAZE", players=2, has_maze=True),'
    player = player_with(firmware, line, monkeypatch, mode="SUPER MARATHON", rival="FAIR CPU")
    assert player.sees("SUPER MARATHON")
    player.start().run(300)
    assert player.game.moves
    assert player.game.rival
    assert player.game.level


def test_a_theme_takes_the_colours_that_it_leaves_out_from_the_first(firmware, monkeypatch):
    line = 'Theme("RED", "", snake=0xFF0000),'
    plain = Player().choose("PLAY").image()
    red = player_with(firmware, line, monkeypatch, theme="RED").choose("PLAY").image()
    before, after = ({colour for _, colour in image.getcolors()} for image in (plain, red))
    assert after - before == {(255, 0, 0)}
    assert len(before - after) == 1


BUILDING = ["build", "web", "play --script empty"]
PLAYING = ["run --grid 8x8 --autopilot", "tournament"]
EACH = "import sys, pico_snake.cli as cli; [cli.main(line.split()) for line in sys.argv[1:]]"


@pytest.mark.parametrize(
    ("line", "commands"),
    [
        ('Mode("X", "", wrap=True),', BUILDING + PLAYING),
        ('Mode("X" "),', BUILDING + PLAYING),
        ('Theme("X" "),', BUILDING),
    ],
)
def test_no_command_ends_in_a_traceback(firmware, line, commands, tmp_path):
    for folder in (paths.FIRMWARE, paths.BOARDS, paths.PACKAGE):
        shutil.copytree(folder, tmp_path / folder.relative_to(paths.FIRMWARE.parent))
    edited, path, number = with_line(firmware, line)
    name = path.relative_to(paths.FIRMWARE).as_posix()
    (tmp_path / "firmware" / name).write_text(edited[name], encoding="utf-8")
    (tmp_path / "empty").touch()
    interpreter = tmp_path / "tools" / bundle.INTERPRETER.relative_to(paths.PACKAGE.parent)
    interpreter.mkdir(parents=True)
    for name in ("micropython.mjs", "micropython.wasm"):
        (interpreter / name).touch()
    finished = subprocess.run(
        [sys.executable, "-c", EACH, "boards", *commands],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "tools")},
        capture_output=True,
        text=True,
    )
    told = [f"{path.name}: line {number}: " in text for text in finished.stderr.splitlines()]
    assert told == [True] * len(commands), finished.stderr
    assert DEFAULT_BOARD in finished.stdout
