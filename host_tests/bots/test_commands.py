"""`run --bot` and `tournament`, and what a bot sees."""

import json
import random
import sys

import pytest

from pico_snake.build import levels
from pico_snake.cli import main
from pico_snake.sim.watchdog import Watchdog
from snake.core.game import Game
from snake.core.modes import custom
from snake.core.pilots.view import GameView
from support.bot_files import EXAMPLE, FAULTY, faulty, written


def command(capsys, *arguments):
    assert main([str(argument) for argument in arguments]) == 0
    return capsys.readouterr()


@pytest.mark.parametrize("file", FAULTY)
def test_run_tells_how_a_bot_failed(file, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(Watchdog, "seconds", 0.2)
    [path] = faulty(tmp_path, file)
    _, reason, line = FAULTY[file]
    out, err = command(capsys, "run", "--grid", "8x8", "--seed", 7, "--bot", path)
    assert json.loads(out)["outcome"] == "resigned"
    assert err.count("\n") == 1
    assert err.upper().startswith(f"{path}: {f'line {line}: ' * bool(line)}{reason}".upper())
    assert sys.modules["random"] is random


def test_what_a_bot_prints_keeps_out_of_the_json(tmp_path, capsys):
    [path] = written(tmp_path, talks="def steer(game):\n    print(game.head)\n    return 'W'\n")
    out, err = command(capsys, "run", "--grid", "8x8", "--bot", path)
    assert err.split("\n")[:2] == ["(4, 4)", "(5, 4)"]  # the way back goes straight on
    assert json.loads(out)["outcome"] == "wall"


def test_ctrl_c_is_not_taken_for_the_bots_fault(tmp_path):
    source = "import signal\ndef steer(game):\n    signal.default_int_handler(2, None)\n"
    assert main(["run", "--grid", "8x8", "--bot", str(*written(tmp_path, mine=source))]) == 130


def test_the_view_is_from_its_own_side():
    game = Game(custom(False, False, False, False, False, True), 12, 8)
    view = GameView(game, 1)
    assert (view.cols, view.rows, view.heading, view.score) == (12, 8, "W", 0)
    assert view.body == ((7, 5), (8, 5), (9, 5))
    assert (view.rival.head, view.rival.heading) == ((4, 2), "E")
    assert (view.bonus, view.twin, view.wraps) == (None, None, False)
    taken = {(x, y) for x in range(-3, 15) for y in range(-3, 11) if not view.is_free(x, y)}
    inside = {(x, y) for x in range(12) for y in range(8)}
    assert taken & inside == {*view.body, *view.rival.body}
    assert len(taken - inside) == 18 * 14 - 12 * 8
    assert view.food in inside - taken
    game.step()
    assert view.body == ((6, 5), (7, 5), (8, 5))


def test_the_view_shows_walls_and_wraps():
    maze = levels.choose_maze(None, 12, 10)
    view = GameView(Game(custom(True, False, False, True, True, False), 12, 10, 0, maze), 0)
    free = [view.is_free(x, y) for x in range(12) for y in range(10)]
    assert free == [view.is_free(x - 12, y + 10) for x in range(12) for y in range(10)]
    assert 3 < free.count(False) < 60
    assert view.rival is None
    assert view.twin not in (None, view.food)


def rows_of(table):
    return {words[1]: words for words in map(str.split, table.replace(" cpu", "").splitlines()[1:])}


def test_a_tournament_plays_the_games_that_run_does_and_outlasts_bad_bots(tmp_path, capsys):
    faulty(tmp_path, "raises.py")
    written(tmp_path, broken="def steer(:\n")
    game = ("--grid", "8x8", "--seed")
    out, err = command(capsys, "tournament", EXAMPLE, tmp_path, "--games", 2, *game, 5)
    runs = [json.loads(command(capsys, "run", *game, n, "--bot", EXAMPLE).out) for n in (5, 6)]
    scores = [run["score"] for run in runs]
    autopilot, example, raises = rows_of(out).values()
    assert autopilot[:8] == ["1", "autopilot", "2", "2", "0", "0", "61.0", "61"]
    assert example[2:8] == ["2", "0", "0", "0", f"{sum(scores) / 2:.1f}", str(max(scores))]
    assert raises[2:] == ["2", "0", "0", "2", "0.0", "0", "0"]
    broken, raised = err.splitlines()
    assert "broken.py: line 1" in broken
    assert "raises.py: line 2: ZeroDivisionError" in raised
    assert "--seed 5" in raised


def test_in_a_duel_everyone_meets_everyone(tmp_path, capsys):
    quitters = faulty(tmp_path, "raises.py", "exits.py")
    out, _ = command(capsys, "tournament", *quitters, "--mode", "duel", "--games", 2)
    rows = rows_of(out)
    assert [row[2] for row in rows.values()] == ["8"] * 5
    for path in quitters:
        # The first to fail loses.
        assert rows[str(path)][:6] == ["4", str(path), "8", "1", "0", "7"]
    won, drew = (sum(int(row[column]) for row in rows.values()) for column in (3, 4))
    assert won + drew // 2 == 20


@pytest.mark.parametrize("arguments", ["missing.py", "--games 0", "--mode tron"])
def test_a_mistaken_tournament_gets_one_line(arguments, capsys):
    assert main(["tournament", *arguments.split()]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert arguments.split()[0].strip("-") in line
