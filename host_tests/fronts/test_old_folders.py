"""What earlier releases left in the data folder, opened as the window and the terminal open it."""

import io
import json
from pathlib import Path

import pytest

from pico_snake import boards, paths
from pico_snake.build.extras import NO_EXTRAS
from pico_snake.fronts import live
from pico_snake.fronts.buzzer import with_buzzer


# A release's files are the same on a PC as in a browser.
@pytest.mark.parametrize(
    ("release", "board", "speed", "record", "moves"),
    [
        ("1.0.0", "waveshare-lcd-1.3", 0, (4, "BBB"), [36]),
        ("2.0.0", "thumby", 140, (3, "BAA"), [3, 2]),
    ],
)
def test_everything_is_there(tmp_path, monkeypatch, release, board, speed, record, moves):
    stored = json.loads(Path(__file__).with_name(f"local-storage-{release}.json").read_text())
    for name, data in stored.items():
        (tmp_path / Path(name).name).write_bytes(bytes.fromhex(data))
    monkeypatch.setattr(paths, "data_folder", lambda: tmp_path)
    session = live.open_session(with_buzzer(boards.load(board)), NO_EXTRAS, io.StringIO())
    handheld = session.handheld
    session.run(1)
    assert session.handheld is handheld  # its own upgrade is no other window's doing
    saves, found = handheld.app.saves, []
    while saves.has_game:
        found.append(saves.load_game().game.moves)
        saves.drop_game()
    assert (saves.scores(("CLASSIC", "", speed)), found) == ([record], moves)
    assert (saves.settings.initials, saves.notice) == (record[1], "")
