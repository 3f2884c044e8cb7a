"""When the flash is written, and what happens when it cannot be."""

import pytest

from snake.core.saves import Saves
from support import samples
from support.samples import GAME_FILE, VERSION_2, opened, sealed

FULL = "FULL: NOT SAVED"
TABLE = ("MAZES", "PILLARS", 140)


def switched_on(files):
    storage, flash = samples.on_a_handheld(files)
    return Saves(storage, 16, 8), flash


def changes(saves, score):
    """Makes each kind of change, and gives the notice that each left."""
    match = opened(VERSION_2).load_game()
    match.speed = saves.settings.speed = score
    notices = []
    for change in (
        lambda: saves.add_score(TABLE, score, "NEW"),
        lambda: saves.add_result("FIRST BITE", 3, score),
        saves.save_settings,
        lambda: saves.save_game(match),
    ):
        saves.notice = ""
        change()
        notices.append(saves.notice)
    return notices


def test_nothing_is_written_when_nothing_changed():
    saves, files = switched_on(dict(VERSION_2))
    saves.save_settings()
    saves.save_game(saves.load_game())
    saves.add_result("FIRST BITE", 1, 500)
    saves.add_score(TABLE, 0, "AAA")
    saves.sign(TABLE, 31, "ANN", "ANN")
    assert files.writes == 0
    saves, files = switched_on({})
    saves.drop_game()
    assert files.writes == 0


def test_on_a_full_filesystem_the_news_waits_in_memory():
    saves, files = switched_on(dict(VERSION_2))
    files.full = True
    assert changes(saves, 40) == [FULL] * 4
    assert files.contents == VERSION_2
    assert (saves.scores(TABLE)[0], saves.medals("FIRST BITE")) == ((40, "NEW"), 7)
    assert saves.load_game().speed == 40

    files.full = False
    assert changes(saves, 50) == [""] * 4
    later = opened(files.contents)
    assert [score for score, _ in later.scores(TABLE)] == [50, 40, 31, 7]
    assert (later.fewest_moves("FIRST BITE"), later.load_game().speed) == (40, 50)
    assert files.contents.keys() == VERSION_2.keys()


def test_the_room_that_a_finished_game_leaves_takes_its_score():
    saves, files = switched_on(dict(VERSION_2))
    files.full = True
    saves.add_score(TABLE, 40, "NEW")
    files.full = False
    saves.drop_game()
    assert opened(files.contents).scores(TABLE)[0] == (40, "NEW")


def test_a_file_is_never_written_too_long_to_be_read():
    tables = [(f"MAZES\tMAZE {number:03}\t140", "AAA1") for number in range(787)]
    storage = samples.Storage({samples.MAZE_RECORDS_FILE: samples.lines_file(tables)})
    saves = Saves(storage, 16, 8)
    saves.add_score(TABLE, 5, "NEW")
    assert (saves.notice, len(opened(storage).tables())) == (FULL, 787)


def test_a_folder_that_goes_away_is_reported(tmp_path):
    saves, _ = switched_on(tmp_path / "saves")
    (tmp_path / "saves").rmdir()
    assert changes(saves, 40) == [FULL] * 4


class Unreadable(dict):
    broken = True

    def __getitem__(self, name):
        if self.broken and name in VERSION_2:
            raise OSError(5, "EIO")
        return super().__getitem__(name)


NEWER = dict.fromkeys(VERSION_2, sealed(b" whatever comes next", 3))


@pytest.mark.parametrize(
    ("contents", "notice"),
    [(Unreadable(VERSION_2), "CANNOT READ A SAVE"), (NEWER, "NEWER SAVE: UPDATE")],
    ids=["unreadable", "newer"],
)
def test_a_file_that_is_not_understood_is_left_alone(contents, notice):
    before = dict(contents.items())
    saves, _ = switched_on(contents)
    assert (saves.notice, saves.has_game) == (notice, False)
    assert changes(saves, 40) == [notice] * 3 + [""]  # the game gets a file of its own
    assert saves.scores(TABLE) == [(40, "NEW")]
    saves.drop_game()
    assert dict(contents.items()) == before


def test_scores_from_while_a_file_was_unreadable_join_those_in_it():
    contents = Unreadable(VERSION_2)
    saves, _ = switched_on(contents)
    changes(saves, 40)
    contents.broken = False
    changes(saves, 50)
    assert [score for score, _ in opened(contents).scores(TABLE)] == [50, 40, 31, 7]
    assert contents[GAME_FILE] == VERSION_2[GAME_FILE]
