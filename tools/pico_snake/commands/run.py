"""Play a game with no screen, and print how it stands as JSON.

Prints moves (a fatal one included), length, score, head and food as [x, y], and the outcome:
playing, wall, self, rival or won. After a fatal move the state is that before it.
In a duel you are player 1, against the middle rival.
"""

import argparse
import json
import re

from pico_snake.errors import UserError
from snake.core.field import MAX_SIDE, MIN_SIDE
from snake.core.modes import MODES

_MODES = {mode.name.lower(): mode for mode in MODES}
_COMPASS = "NESW"  # in the order of the core's directions


def _grid(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,9})x(\d{1,9})", text.strip().lower())
    if not match or not all(MIN_SIDE <= int(side) <= MAX_SIDE for side in match.groups()):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a grid from {MIN_SIDE}x{MIN_SIDE} to {MAX_SIDE}x{MAX_SIDE}"
        )
    return int(match[1]), int(match[2])


def _directions(text: str) -> list[int]:
    letters = "".join(text.split())
    if stray := re.search("[^NESWnesw]", letters):
        raise argparse.ArgumentTypeError(
            f"move {stray.start() + 1} is {stray[0]!r}, not one of N, E, S and W"
        )
    return [_COMPASS.index(letter) for letter in letters.upper()]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--mode", type=str.lower, choices=_MODES, default="classic", help="(default: classic)"
    )
    parser.add_argument(
        "--grid", metavar="WxH", type=_grid, required=True, help="columns by rows, such as 20x15"
    )
    parser.add_argument(
        "--seed", metavar="N", type=int, default=0, help="fixes where food appears (default: 0)"
    )
    parser.add_argument(
        "--maze", metavar="NAME_OR_FILE", help="for --mode mazes: a built-in one, or a text picture"
    )
    player = parser.add_mutually_exclusive_group(required=True)
    player.add_argument(
        "--moves",
        metavar="NESW",
        type=_directions,
        help="one letter a move; one that would reverse the snake goes straight on",
    )
    player.add_argument("--autopilot", action="store_true", help="let the computer play to the end")


def run(arguments: argparse.Namespace) -> None:
    from pico_snake.build import levels
    from pico_snake.sim import headless
    from snake.core.game import Game

    mode = _MODES[arguments.mode]
    if arguments.maze is not None and not mode.has_maze:
        raise UserError(f"{arguments.mode} has no maze: use --maze with --mode mazes")
    cols, rows = arguments.grid
    maze = levels.choose(arguments.maze, cols, rows) if mode.has_maze else None
    game = Game(mode, cols, rows, arguments.seed, maze)
    if arguments.autopilot:
        headless.play_autopilot(game)
    else:
        headless.play_moves(game, arguments.moves)
    print(json.dumps(headless.summary(game)))
