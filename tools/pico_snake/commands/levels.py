"""Rate adventure levels: whether par is fair, and how often a model of a person wins.

Each is played on the grid of every built-in board that it fits, unless you name a board. Par is
given as a multiple of the solver's moves. Where it is unfair, a line for the level's file follows.
"""

import argparse
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from pico_snake.commands import add_board_option


def _attempts(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 1000):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to 1000")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "levels",
        metavar="LEVEL",
        nargs="*",
        help="1 to 30, S1 to S5 or your own file (default: all 35, which takes minutes)",
    )
    add_board_option(parser)
    parser.add_argument(
        "--attempts",
        metavar="N",
        type=_attempts,
        default=40,
        help="the model's games of each level on each grid (default: 40)",
    )


def run(arguments: argparse.Namespace) -> None:
    from pico_snake import boards
    from pico_snake.build import levels
    from pico_snake.headless import difficulty

    grids = difficulty.grids_of([arguments.board] if arguments.board else boards.names())
    fitted = {}
    for choice in arguments.levels or levels.LEVEL_IDS:
        fitting = [g for g in grids if Path(choice).is_file() and levels.fits(Path(choice), *g)]
        fitted[choice] = {grid: levels.choose_level(choice, *grid) for grid in fitting or grids}

    print(f"{'Level':20} Meals  Pace  Par/solver  Wins  On the hardest grid")
    worlds: defaultdict[int, list[float]] = defaultdict(list)
    for choice, by_grid in fitted.items():
        level = next(iter(by_grid.values()))
        rated = {g: difficulty.rate(each, g, arguments.attempts) for g, each in by_grid.items()}
        slack = [each.par / each.moves for each in rated.values() if each.moves] or [0]
        wins = fmean(each.wins for each in rated.values())
        least, (cols, rows) = min((each.wins, grid) for grid, each in rated.items())
        print(
            f"{'' if choice not in levels.LEVEL_IDS else choice:3} {level.name:16} "
            f"{level.goal:5} {level.pace_ms:5}   {min(slack):.2f}-{max(slack):.2f} "
            f"{wins:5.0%}  {least:4.0%} at {cols}x{rows}",
            flush=True,
        )
        if unsolved := [f"{cols}x{rows}" for (cols, rows), each in rated.items() if not each.moves]:
            print(f"    the solver found no way to win at {', '.join(unsolved)}")
        elif not all(each.par_is_fair for each in rated.values()):
            print("   ", difficulty.par_line({grid: each.moves for grid, each in rated.items()}))
        if choice.isdecimal() and not arguments.levels:
            worlds[level.world + 1].append(wins)
    for world, shares in worlds.items():
        print(f"World {world}, without its secret level: {fmean(shares):.0%}")
