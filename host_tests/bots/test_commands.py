"""`run --bot`, and what a bot sees."""

import json

import pytest

from pico_snake.build import levels
from pico_snake.sim.watchdog import Watchdog
from snake.core.game import Game
from snake.core.modes import custom
from snake.core.pilots.view import GameView
from support.bot_files import EXAMPLE, FAULTY, command, faulty, written


@pytest.mark.parametrize("file", FAULTY)
def test_run_tells_how_a_bot_failed(file, tmp_path, capsys, monkeypatch):
    [path] = faulty(tmp_path, file)
    _, reason, line = FAULTY[file]
    if reason == "NO ANSWER IN":
        monkeypatch.setattr(Watchdog, "seconds", 0.2)
    out, err = command(capsys, "run", "--grid", "8x8", "--seed", 7, "--bot", path)
    assert json.loads(out)["outcome"] == "resigned"
    assert err.count("\n") == 1
    assert err.upper().startswith(f"{path}: {f'line {line}: ' * bool(line)}{reason}".upper())


def test_what_a_bot_prints_keeps_out_of_the_json(tmp_path, capsys):
    [path] = written(tmp_path, talks="def steer(game):\n    print(game.head)\n    return 'W'\n")
    out, err = command(capsys, "run", "--grid", "8x8", "--bot", path)
    assert err.split("\n")[:2] == ["(4, 4)", "(5, 4)"]  # the way back goes straight on
    assert json.loads(out)["outcome"] == "wall"


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("time.sleep(99)", "line 3: no answer in"),
        pytest.param("10**10**10", "no answer in", marks=pytest.mark.long),
        ("os._exit(0)", "it brought its Python down"),
        ("input()", "line 3: EOFError"),
    ],
)
def test_run_outlasts_what_no_exception_can_stop(line, complaint, tmp_path, capsys, monkeypatch):
    if "no answer" in complaint:
        monkeypatch.setattr(Watchdog, "seconds", 0.2)
    [path] = written(tmp_path, mine=f"import os, time\ndef steer(game):\n    {line}\n")
    out, err = command(capsys, "run", "--grid", "8x8", "--bot", path)
    assert json.loads(out)["outcome"] == "resigned"
    assert err.startswith(f"{path}: {complaint}")


def test_a_bot_may_use_the_rest_of_the_pcs_python(tmp_path, capsys, monkeypatch):
    start = "import secrets, sys\nsys.stdout.reconfigure(encoding='utf-8')\nprint('é')\n"
    [path, _] = written(tmp_path, mine=start + EXAMPLE.read_text(), json="1 / 0")
    monkeypatch.chdir(tmp_path)
    out, err = command(capsys, "run", "--grid", "8x8", "--bot", path)
    assert json.loads(out)["score"] > 3
    assert err == "é\n"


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
