"""Scores, medals and settings: what is stored, and that two windows lose none of it."""

import random
import tracemalloc

import pytest

from pico_snake import boards
from pico_snake.sim.handheld import Handheld
from snake.core.game import Game
from snake.core.match import Match
from snake.core.modes import CLASSIC, SPEEDS
from snake.core.saves import PLACES, UNSIGNED, Saves, Settings
from support import samples
from support.effort import EFFORT
from support.samples import Storage, files_with, opened

TABLE = ("CLASSIC", "", 0)


def game_at(speed):
    return Match(Game(CLASSIC, 16, 8), speed)


@pytest.fixture
def window(tmp_path):
    """Opens one more window on a folder of the PC."""

    def open_window():
        storage, _ = samples.on_a_handheld(tmp_path)
        return Saves(storage, 16, 8)

    return open_window


def test_version_2_is_still_read_and_written_byte_for_byte():
    saves = opened(samples.VERSION_2)
    match = saves.load_game()
    assert saves.scores(("MAZES", "PILLARS", 140)) == [(31, "ANN"), (7, UNSIGNED)]
    assert (saves.medals("FIRST BITE"), saves.fewest_moves("FIRST BITE")) == (5, 88)
    assert (saves.settings.mode, saves.settings.blocks) == ("WRAP", True)
    assert (match.table, match.wins) == (("CUSTOM", "WS2:LANES", 140), (2, 1))

    storage = Storage(files_with(match, mode="WRAP", blocks=True))
    saves = Saves(storage, 16, 8)
    saves.add_score(("MAZES", "PILLARS", 140), 7, UNSIGNED)
    saves.add_score(("MAZES", "PILLARS", 140), 31, "ANN")
    saves.add_result("FIRST BITE", 5, 88)
    assert storage == samples.VERSION_2


def test_every_setting_comes_back():
    changed = {
        name: {bool: not default, int: 7, str: "Z-9"}[type(default)]
        for name, default in vars(Settings()).items()
    }
    assert vars(opened(files_with(**changed)).settings) == changed
    assert opened(files_with(theme="")).settings.theme == ""


def test_a_score_goes_below_its_equals_and_only_it_is_signed():
    saves = opened({})
    places = [saves.add_score(TABLE, score, UNSIGNED) for score in (5, 9, 5, 0, 1, 1, 1, 2)]
    assert places == [0, 0, 2, None, 3, 4, None, 3]
    saves.sign(TABLE, 5, UNSIGNED, "NEW")
    saves.sign(TABLE, 4, UNSIGNED, "WHO")
    assert saves.scores(TABLE) == [(9, "---"), (5, "---"), (5, "NEW"), (2, "---"), (1, "---")]


def test_medals_add_up_and_the_fewest_moves_stand():
    saves = opened({})
    for medals, moves in ((0, 5), (3, 120), (5, 80), (1, 200)):
        saves.add_result("ONE", medals, moves)
    assert (saves.medals("ONE"), saves.fewest_moves("ONE")) == (7, 80)
    assert (saves.medals("ON"), saves.fewest_moves("ON")) == (0, 0)


def test_a_mode_that_comes_and_goes_costs_nothing():
    storage = Storage(files_with(mode="MARATHON", mute=True))
    Saves(storage, 16, 8).add_score(("MARATHON", "", 0), 8, "MAR")
    Saves(storage, 16, 8).add_score(TABLE, 3, "CLA")
    saves = opened(storage)
    assert (saves.notice, saves.settings.mute) == ("", True)
    assert [saves.scores(table) for table in saves.tables()] == [[(3, "CLA")], [(8, "MAR")]]


def test_memory_does_not_grow_with_the_tables():
    storage = Storage()
    saves = Saves(storage, 16, 8)
    tables = sorted(
        ("CUSTOM", f"WB:MAZE {number}", speed) for number in range(40) for speed in SPEEDS
    )
    for score, table in enumerate(tables, 1):
        saves.add_score(table, score, "AAA")

    def bytes_held(files):
        storage = Storage(files)
        tracemalloc.start()
        saves = Saves(storage, 16, 8)
        saves.scores(tables[0])
        held = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return held

    assert bytes_held(storage) < bytes_held({}) + 3000
    saves = opened(storage)
    assert saves.tables() == tables
    assert [saves.scores(table)[0][0] for table in tables] == list(range(1, 401))


def test_two_windows_keep_both_scores(window):
    one, two = window(), window()
    assert one.add_score(TABLE, 12, UNSIGNED) == 0
    assert two.add_score(TABLE, 1, UNSIGNED) == 1
    one.sign(TABLE, 12, UNSIGNED, "ONE")
    two.sign(TABLE, 1, UNSIGNED, "TWO")
    assert window().scores(TABLE) == [(12, "ONE"), (1, "TWO")]


def test_two_windows_keep_both_sets_of_medals_and_settings(window):
    one, two = window(), window()
    one.add_result("ONE", 3, 150)
    two.add_result("ONE", 5, 160)
    one.settings.theme, two.settings.mute = "NEON", True
    one.save_settings()
    two.save_settings()
    later = window()
    assert (later.medals("ONE"), later.fewest_moves("ONE")) == (7, 150)
    assert (later.settings.theme, later.settings.mute) == ("NEON", True)


def test_two_windows_keep_both_paused_games(window):
    one, two = window(), window()
    for turn in range(3):
        one.save_game(game_at(100 + turn))
        two.save_game(game_at(200 + turn))
    offered = []
    while (later := window()).has_game:
        offered.append(later.load_game().speed)
        later.drop_game()
    assert offered == [202, 102]


def test_a_window_never_drops_a_game_that_another_has_taken_further(window):
    window().save_game(game_at(100))
    one, two = window(), window()
    one.save_game(game_at(101))
    two.save_game(two.load_game())  # paused again without a move
    two.drop_game()
    assert (two.has_game, window().load_game().speed) == (False, 101)


def test_a_window_cannot_see_the_draft_of_another(tmp_path):
    one, two = (Handheld(boards.load(samples.BOARD), saves=tmp_path) for _ in range(2))
    with one.files.open(samples.RECORDS_FILE + ".tmp", "wb") as draft:
        draft.write(b"one's")
    two.module("snake.hw.storage").Flash().replace(samples.RECORDS_FILE, b"two's")
    one.files.rename(samples.RECORDS_FILE + ".tmp", samples.RECORDS_FILE)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"one's"]


@pytest.mark.parametrize("seed", range(3 * EFFORT))
def test_three_windows_agree_with_one_plain_dictionary(seed):
    dice, storage, expected = random.Random(seed), Storage(), {}
    windows = [Saves(storage, 16, 8) for _ in range(3)]
    for turn in range(500):
        table = ("CUSTOM", "X" * dice.randrange(25), dice.choice((0, 10, 100)))
        entry = (dice.randint(1, 9), f"{turn:03}")
        scores = sorted([*expected.get(table, ()), entry], key=lambda entry: -entry[0])[:PLACES]
        expected[table] = scores
        place = dice.choice(windows).add_score(table, *entry)
        assert place == (scores.index(entry) if entry in scores else None)
    saves = opened(storage)
    assert len(storage) > 1
    assert {table: saves.scores(table) for table in saves.tables()} == expected
