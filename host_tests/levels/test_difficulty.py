"""The model of a person, and the curve that it finds."""

from copy import copy
from itertools import pairwise
from statistics import fmean

import pytest

from pico_snake import cli
from pico_snake.build import levels
from pico_snake.headless import person
from pico_snake.headless.difficulty import share_won

ROOM = "goal: 4\n..>.....\n" + "........\n" * 9


def at_pace(level_id, pace_ms):
    level = copy(levels.choose_level(level_id, 16, 8))
    level.pace_ms = pace_ms
    return level


def test_the_model_is_seeded_and_its_attempts_differ():
    first, again = (
        [game.moves for game in person.attempts(at_pace(12, 150), 16, 8, 5)] for _ in range(2)
    )
    assert first == again and len(set(first)) > 1


def test_it_is_speed_that_beats_the_model():
    slow, brisk, frantic = (share_won(at_pace(10, pace), (16, 8), 20) for pace in (600, 150, 60))
    assert 1 == slow > brisk > frantic


@pytest.mark.long
def test_the_worlds_are_harder_in_order_and_no_level_is_hopeless():
    grids = (16, 8), (24, 10), (18, 16)  # the tightest, the commonest of one bit, and the default
    wins = {
        level: [share_won(levels.choose_level(level, *grid), grid, 30) for grid in grids]
        for level in levels.LEVEL_IDS
    }
    worlds = [fmean(fmean(wins[str(6 * world + n)]) for n in range(1, 7)) for world in range(5)]
    assert worlds[0] >= 0.95 and worlds[-1] >= 0.55, worlds
    assert all(0.02 <= easier - harder <= 0.14 for easier, harder in pairwise(worlds)), worlds
    assert all(min(shares) >= 0.3 and fmean(shares) >= 0.5 for shares in wins.values()), wins


def test_the_command_rates_a_level(capsys):
    assert not cli.main(["levels", "1", "--board", "thumby", "--attempts", "2"])
    _, row = capsys.readouterr().out.splitlines()
    assert row.startswith("1   FIRST BITE") and row.endswith("100%  100% at 16x8")


def test_the_par_that_it_suggests_is_fair_on_the_grids_that_a_level_fits(tmp_path, capsys):
    path = tmp_path / "mine.txt"
    path.write_text("par: 999\n" + ROOM)
    cli.main(["levels", str(path), "--attempts", "1"])
    *_, suggestion = capsys.readouterr().out.splitlines()
    assert "20x10=" in suggestion and "16x8" not in suggestion

    path.write_text(f"{suggestion}\n{ROOM}")
    cli.main(["levels", str(path), "--attempts", "1"])
    assert len(capsys.readouterr().out.splitlines()) == 2
