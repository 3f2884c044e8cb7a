"""Windows that share the saves. As in some terminals, none is told when it loses the focus."""

import pytest

from pico_snake.fronts.shared_saves import SharedSaves
from pico_snake.sim.save_folder import SaveFolder
from support.player import Player
from support.samples import GAME_FILE, PROGRESS_FILE, VERSION_2, files_with, opened
from support.typist import Typist

TABLE = ("CLASSIC", "", 140)


@pytest.fixture
def saves(tmp_path):
    folder = SaveFolder(tmp_path)
    folder.update(files_with(speed=140))
    return folder


def paused(saves, meals):
    window = Typist(saves=saves)
    window.start().chase(meals).pause()
    return window


def finish_the_paused_game(window):
    window.choose("CONTINUE").set_off().crash()
    return window.game.snake.score


def scores(saves):
    return [score for score, _ in opened(saves).scores(TABLE)]


def offered(saves):
    """The score of each paused game, as a handheld offers them one after another."""
    files, found = dict(saves), []
    while (player := Player("thumby", files)).app.saves.has_game:
        found.append(player.app.saves.load_game().game.snake.score)
        player.app.saves.drop_game()
    return sorted(found)


@pytest.mark.parametrize("left_on", ["Pause", "Ready", "Play"])
@pytest.mark.parametrize("then", ["presses", "waits", "closes"])
def test_a_game_that_is_finished_elsewhere_is_recorded_once(saves, left_on, then):
    first = paused(saves, 2)
    if left_on != "Pause":
        first.choose("RESUME")
    if left_on == "Play":
        first.set_off()
    score = finish_the_paused_game(Typist(saves=saves))
    if then == "closes":
        first.keyboard.pause()
    else:
        first.type("enter", then_ms=0) if then == "presses" else first.wait(300)
        assert (first.screen, first.sees("CONTINUE")) == ("Title", False)
    assert (scores(saves), offered(saves)) == ([score], [])


def test_a_crash_before_the_window_has_noticed_does_not_count_twice(saves):
    first = paused(saves, 2)
    first.choose("RESUME").set_off()
    score = finish_the_paused_game(Typist(saves=saves))
    first.crash()
    first.wait(300)
    assert (scores(saves), offered(saves)) == ([score], [])


def test_continue_is_offered_exactly_while_there_is_a_game(saves):
    idle = Typist(saves=saves)
    paused(saves, 2)
    assert "CONTINUE" in idle.wait(300).selected
    finish_the_paused_game(Typist(saves=saves))
    assert not idle.wait(300).sees("CONTINUE")


def test_a_second_game_cannot_start_unasked_so_a_reload_offers_the_only_one(saves):
    second = Typist(saves=saves)
    paused(saves, 2)
    assert second.type("enter").screen == "Title"  # that press was meant for PLAY
    assert second.choose("PLAY").screen == "GiveUp"
    assert offered(saves) == [2]


@pytest.mark.parametrize("then", ["waits", "closes"])
def test_two_games_begun_at_once_are_both_kept(saves, then):
    first = Typist(saves=saves)
    first.start().chase(1)
    paused(saves, 3)
    first.wait(10) if then == "waits" else first.keyboard.pause()
    assert offered(saves) == [1, 3]


def test_a_running_game_is_kept_when_another_window_saves_something_else(saves):
    first = paused(saves, 1)
    first.choose("RESUME").set_off().chase(2)
    Typist(saves=saves).type("down", "down", "right").keyboard.pause()
    assert "CONTINUE" in first.wait(10).selected
    assert (offered(saves), opened(saves).settings.mode) == ([2], "CALCULATOR")


def test_a_closing_window_does_not_undo_the_settings_of_another(saves):
    first = Typist(saves=saves).type("down", "down", "right")
    Typist(saves=saves).type("down", "right").keyboard.pause()
    first.keyboard.pause()
    assert opened(saves).settings.mode == "CALCULATOR"


def test_the_map_and_the_best_are_never_stale(saves):
    idle = Typist(saves=saves)
    idle.choose("ADVENTURE")
    saves[PROGRESS_FILE] = VERSION_2[PROGRESS_FILE]
    Typist(saves=saves).start().chase(2).crash()
    idle.wait(300)
    assert idle.choose("ADVENTURE").text == Player("thumby", dict(saves)).choose("ADVENTURE").text
    assert idle.app.saves.medals("FIRST BITE") == 5
    assert idle.do("back").choose("PLAY").app.screen.arena.bar.best == scores(saves)[0]


def test_every_numbered_game_is_offered(saves):
    for name, meals in (("snake-game2.sav", 1), ("snake-game7.sav", 2)):
        (saves[name],) = [data for name, data in paused({}, meals).saves.items() if "game" in name]
    window, found = Typist(saves=saves), []
    while window.sees("CONTINUE"):
        found.append(window.choose("CONTINUE").game.snake.score)
        window.set_off().crash()
        window = Typist(saves=saves)
    assert sorted(found) == [1, 2]


class Flaky(dict):
    """Fails one read, as Windows does while another process replaces the file."""

    reads_left = -1

    def __getitem__(self, name):
        self.reads_left -= 1
        if self.reads_left == -1:
            raise PermissionError(13, "in use")
        return super().__getitem__(name)


@pytest.mark.parametrize("failing_read", range(8))
def test_a_failed_read_neither_loses_a_score_nor_counts_it_twice(failing_read):
    saves = Flaky(files_with(speed=140))
    Typist(saves=saves).start().chase(1).crash()
    window = paused(saves, 3)
    saves.reads_left = failing_read
    window.choose("RESUME").set_off().crash()
    score = window.game.snake.score
    window.wait(300).keyboard.pause()
    saves.reads_left = -1
    if (window := Typist(saves=saves)).sees("CONTINUE"):
        finish_the_paused_game(window)
    assert scores(saves).count(score) == 1


def test_a_file_that_cannot_be_read_is_not_taken_for_missing():
    store = Flaky({GAME_FILE: b"game"})
    store.reads_left = 0
    saves = SharedSaves(store)
    with pytest.raises(OSError):
        saves[GAME_FILE]
    with pytest.raises(OSError):
        saves[GAME_FILE] = b"another"
    assert saves.is_stale()


def test_drafts_and_other_files_disturb_nobody(saves, tmp_path):
    one, other = SharedSaves(saves), SharedSaves(saves)
    one["snake-records.sav.tmp"] = b"half"
    (tmp_path / ".DS_Store").write_bytes(b"x")
    (tmp_path / "backups").mkdir()
    assert not other.is_stale()
    assert not list(tmp_path.glob("*.tmp"))
