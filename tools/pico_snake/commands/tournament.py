"""Play several bots and the built-in pilots over the same seeds, and print a table.

In a duel everyone meets everyone else. In other modes each plays alone, for the best mean score.
"""

import argparse
import sys
from pathlib import Path

from pico_snake.commands._game_options import add_game_options, game_maker
from pico_snake.errors import UserError

_MOST_GAMES = 1000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "bots", metavar="BOT", type=Path, nargs="*", help="a bot's file, or a folder of them"
    )
    parser.add_argument(
        "--bot", metavar="FILE", type=Path, action="append", default=[], help="the same as BOT"
    )
    parser.add_argument(
        "--games", metavar="N", type=int, default=10, help="seeds, from --seed on (default: 10)"
    )
    add_game_options(parser, grid="12x10")


def _files(path: Path) -> list[Path]:
    files = sorted(path.glob("*.[pP][yY]")) if path.is_dir() else [path]
    if not files or not files[0].exists():
        raise UserError(f"{path}: no bot there; give .py files, or a folder that holds some")
    return files


def run(arguments: argparse.Namespace) -> None:
    if not 1 <= arguments.games <= _MOST_GAMES:
        raise UserError(f"--games must be from 1 to {_MOST_GAMES}")
    new_game = game_maker(arguments)
    from pico_snake.headless import tournament  # only now has modes.py been checked

    files = dict.fromkeys(file for path in arguments.bots + arguments.bot for file in _files(path))
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    table, complaints = tournament.hold(list(files), new_game, seeds)
    print(table)
    for complaint in complaints:
        print(complaint, file=sys.stderr)
