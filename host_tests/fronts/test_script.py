"""Scripts of presses: reading them, and playing them through the command line."""

from pathlib import Path

import pytest
from PIL import Image

from pico_snake import boards, cli, paths
from pico_snake.errors import UserError
from pico_snake.fronts.playback import play_script
from pico_snake.fronts.script import MAX_BYTES, Capture, read_script
from support.player import Player

GAME = """\
screenshot title.png
press confirm   # the field appears
wait 0.5 s
scale 2
record shots/game one.gif
press up
wait 540
stop
screenshot shots/moved.png
press pause
wait 200 ms
"""


@pytest.fixture
def read(tmp_path):
    def read(text, board="waveshare-lcd-1.3"):
        path = tmp_path / "keys.txt"
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return read_script(path, boards.load(board))

    return read


def test_timeline(read):
    script = read(GAME)
    assert script.edges[:4] == [
        (0, "a", True),
        (30, "a", False),
        (560, "up", True),
        (590, "up", False),
    ]
    assert script.captures == [
        Capture(Path("title.png"), 1, 0),
        Capture(Path("shots/game one.gif"), 2, 560, 1160),
        Capture(Path("shots/moved.png"), 2, 1160),
    ]
    assert script.end_ms == 1420


def test_actions_follow_the_board(read):
    script = read("hold confirm\nhold back\nhold pause", "pimoroni-display")
    assert [role for _, role, _ in script.edges] == ["right", "left", "down"]


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + GAME.replace("\n", "\r\n"),
        GAME.replace("\n", "\r"),
        GAME.replace("\n", " \t\n\n  ").rstrip(),
        GAME.replace("press up", "PRESS\tUp").replace(" ms", "MS"),
        GAME.replace("title.png", '"title.png"'),
    ],
    ids=["windows", "old mac", "spacing", "case", "quotes"],
)
def test_files_as_people_save_them(read, saved):
    assert read(saved) == read(GAME)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n\njump", "line 3: 'jump' is not one of press"),
        ("press start", "line 1: no button 'start'; this board has up"),
        ("hold a\npress confirm", "line 2: a is already held"),
        ("release a", "line 1: a is not held"),
        ("wait 1.5", "line 1: wait takes a time"),
        ("wait -5", "line 1: wait takes a time"),
        ("wait 3601 s", "line 1: a script may last at most 60 minutes"),
        ("record a.gif\nwait 61 s", "line 2: a recording may last at most 60 s"),
        ("record a.gif\nrecord b.gif", "line 2: a recording is running"),
        ("stop", "line 1: stop"),
        ("scale 9", "line 1: scale takes"),
        ("screenshot notes.txt", "line 1: expected a file name that ends in .png"),
        ("press a".encode("utf-16"), "save it as UTF-8"),
        pytest.param("#" * (MAX_BYTES + 1), "at most 256 KB", id="too large"),
    ],
)
def test_mistakes_get_one_line(read, text, message):
    with pytest.raises(UserError, match=message) as caught:
        read(text)
    assert "keys.txt" in str(caught.value)
    assert "\n" not in str(caught.value)


def test_a_tilde_is_the_home_folder(read, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    script = read("screenshot ~/a.png\nrecord '~/b.gif'")
    assert [picture.path for picture in script.captures] == [tmp_path / "a.png", tmp_path / "b.gif"]


def test_pause_is_two_buttons_where_four_steer(read, tmp_path):
    corners = (paths.BOARDS / "pimoroni-display.toml").read_text(encoding="utf-8")
    (tmp_path / "cross.toml").write_text(corners.replace('"corners"', '"cross"'), encoding="utf-8")
    script = read(
        "press confirm\nwait 200\npress up\nwait 300\npress pause", str(tmp_path / "cross.toml")
    )
    player = Player(str(tmp_path / "cross.toml"))
    list(play_script(player, script))
    assert player.screen == "Pause"


def test_a_stick_is_flicked_for_long_enough_to_count(read):
    assert read("press up", "breadboard-st7789-stick").edges == [(0, "up", True), (80, "up", False)]


@pytest.mark.parametrize("wait_ms", [0, 1, 17, 100, 300, 317])
def test_a_screenshot_never_shows_a_later_press(tmp_path, monkeypatch, wait_ms):
    monkeypatch.chdir(tmp_path)
    for name, then in (("alone", ""), ("followed", "press confirm\nscreenshot field.png")):
        Path("keys.txt").write_text(f"wait {wait_ms}\nscreenshot {name}.png\n{then}")
        assert cli.main(["play", "--board", "thumby", "--script", "keys.txt"]) == 0
    alone, followed, field = (Path(f"{n}.png").read_bytes() for n in ("alone", "followed", "field"))
    assert alone == followed != field


def test_playing_is_repeatable_and_leaves_the_saves_alone(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(paths, "data_folder", lambda: tmp_path / "saves")
    Path("keys.txt").write_text(GAME)
    runs = []
    for _ in range(2):
        assert cli.main(["play", "--script", "keys.txt"]) == 0
        runs.append(
            {name: Path(name).read_bytes() for name in capsys.readouterr().out.splitlines()}
        )
    assert runs[0] == runs[1]
    assert len(runs[0]) == 3
    assert not Path("saves").exists()
    with Image.open("title.png") as title, Image.open("shots/game one.gif") as gif:
        assert (title.size, gif.size) == ((240, 240), (480, 480))
        durations = []
        for frame in range(gif.n_frames):
            gif.seek(frame)
            durations.append(gif.info["duration"])
    assert len(durations) > 10
    assert sum(durations) == 600
