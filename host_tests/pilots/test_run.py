"""`pico-snake run`."""

import json

import pytest

from pico_snake.cli import main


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


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--grid 7x8 --autopilot", "8x8 to 64x64"),
        ("--grid 8x65 --autopilot", "8x8 to 64x64"),
        ("--grid big --autopilot", "'big' is not a grid"),
        ("--grid 8x8 --moves NEX", "move 3 is 'X'"),
        ("--grid 8x8 --mode tron --autopilot", "classic"),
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
