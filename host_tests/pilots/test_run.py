"""`pico-snake run`."""

import io
import json

import pytest

from pico_snake.cli import main
from support.bot_files import EXAMPLE, written


@pytest.fixture
def run(capsys):
    def run(*arguments):
        assert main(["run", *arguments]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_no_moves_shows_the_start(run):
    state = run("--mode", "Calculator", "--grid", "20X15", "--moves", "")
    assert state == {
        "moves": 0,
        "length": 3,
        "score": 3,
        "head": [10, 7],
        "food": [0xE1 % 20, 0x2A % 15],
        "outcome": "playing",
        "route": "",
    }


def test_a_reverse_goes_straight_on(run):
    assert run("--grid", "8x8", "--moves", "W n\ns")["head"] == [5, 2]


def test_a_fatal_move_is_counted_and_later_ones_are_ignored(run):
    state = run("--grid", "8x8", "--moves", "EEEENNN")
    assert (state["moves"], state["head"], state["outcome"]) == (4, [7, 4], "wall")


def test_the_autopilot_fills_the_field(run):
    state = run("--mode", "classic", "--grid", "8x9", "--seed", "7", "--autopilot")
    assert (state["length"], state["score"], state["outcome"]) == (72, 69, "won")


def test_a_duel_is_told_from_player_ones_side(run):
    duel = ("--mode", "duel", "--grid", "8x8")
    assert run(*duel, "--moves", "N" * 9)["outcome"] == "wall"
    assert "won" in {run(*duel, "--seed", seed, "--autopilot")["outcome"] for seed in "123"}


def test_a_level_is_won_with_its_medals(run):
    state = run("--mode", "adventure", "--level", "2", "--grid", "18x16", "--autopilot")
    assert (state["outcome"], state["medals"]) == ("won", ["finish", "gem", "par"])
    assert state["moves"] <= state["par"]


def test_rules_mix(run):
    through_the_edge = ("--grid", "12x10", "--moves", "E" * 7)
    assert run("--mode", "custom", *through_the_edge)["outcome"] == "wall"
    assert run("--mix", "Wrap,bonus", *through_the_edge)["head"] == [1, 5]
    assert run("--mix", "rival", "--grid", "12x10", "--moves", "")["head"] == [4, 2]


# As version 1.0.0 printed them.
@pytest.mark.parametrize(
    ("mode", "state"),
    [
        ("duel", [36, 5, 2, [0, 6], [2, 7], "won"]),
        ("portals", [299, 50, 47, [7, 7], [8, 1], "self"]),
        ("walls", [2157, 51, 48, [0, 6], [8, 8], "self"]),
        ("mazes", [2006, 75, 72, [1, 6], [4, 1], "self"]),
        ("wrap", [1024, 81, 121, [0, 8], [0, 8], "won"]),
        ("calculator", [305, 80, 80, [0, 4], [0, 8], "self"]),
        ("classic", [1042, 81, 78, [1, 7], [1, 7], "won"]),
    ],
)
def test_a_seed_still_gives_the_same_game(run, mode, state):
    *played, _ = run("--mode", mode, "--grid", "9x9", "--seed", "1", "--autopilot").values()
    assert played == state


@pytest.mark.parametrize(
    "game",
    [
        "--grid 8x8",
        "--grid 9x9 --mode portals",
        "--grid 12x10 --mode duel --seed 3",
        "--grid 18x16 --level S2",
        "--grid 12x10 --mix wrap,bonus,rival",
    ],
)
def test_the_route_plays_the_same_game_again(run, game):
    for player in (["--autopilot"], ["--bot", str(EXAMPLE)]):
        state = run(*game.split(), *player)
        assert len(state["route"].removesuffix("R")) == state["moves"] > 0
        assert run(*game.split(), "--moves", state["route"]) == state


@pytest.mark.parametrize("mode", ["classic", "duel"])
@pytest.mark.parametrize(("ways", "route"), [("[]", "R"), ("['W', 'S']", "SWR"), ("1 // 0", "R")])
def test_so_does_that_of_a_bot_that_failed(run, mode, ways, route, tmp_path):
    [path] = written(tmp_path, mine=f"ways = {ways}\ndef steer(game):\n    return ways.pop()\n")
    game = ("--mode", mode, "--grid", "12x10")
    state = run(*game, "--bot", str(path))
    assert (state["outcome"], state["route"]) == ("resigned", route)
    assert run(*game, "--moves", route) == state


def test_a_route_too_long_for_a_command_comes_on_standard_input(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("n\r\nw\r\n"))
    assert run("--grid", "8x8", "--moves", "-")["route"] == "NW"


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--grid 7x8 --autopilot", "8x8 to 64x64"),
        ("--grid 8x65 --autopilot", "8x8 to 64x64"),
        ("--grid big --autopilot", "'big' is not a grid"),
        ("--grid 8x8 --moves NEX", "move 3 is 'X'"),
        ("--grid 8x8 --moves NRE", "move 2 is 'R'"),
        ("--grid 8x8 --autopilot --html mine.py", "ends in .html"),
        ("--grid 8x8 --autopilot --html nowhere/game.html", "no folder nowhere"),
        ("--grid 8x8 --mode tron --autopilot", "classic"),
        ("--grid 8x8 --mix lasers --autopilot", "'lasers' is not one of wrap"),
        ("--grid 8x8 --mode wrap --mix maze --autopilot", "--mode custom"),
        ("--grid 8x8 --mode wrap --level 1 --autopilot", "--mode adventure"),
        ("--grid 8x8 --bot missing.py", "missing.py"),
        ("--grid 8x8", "--moves --autopilot"),
        ("--grid 8x8 --maze any --autopilot", "--mode mazes"),
        ("--grid 8x8 --mode mazes --maze missing.txt --autopilot", "missing.txt"),
    ],
)
def test_a_mistake_gets_one_line(arguments, complaint, capsys):
    try:
        status = main(["run", *arguments.split()])
    except SystemExit as refusal:
        status = refusal.code
    out, err = capsys.readouterr()
    assert status
    assert not out
    assert err.count("\n") == 1
    assert complaint in err
