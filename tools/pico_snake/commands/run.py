"""Play a game with no screen, and print how it stands as JSON.

Prints moves (a fatal one included), length, score, head and food as [x, y], and the outcome:
playing, wall, self, rival, patrol, resigned or won. After a fatal move the state is that before
it. In a duel you are player 1, against the middle rival. A level adds its par and medals.
"""

import argparse
import json
import re
import sys
from pathlib import Path

from pico_snake.commands._game_options import add_game_options, game_maker
from snake.core.pilots.view import COMPASS


def _directions(text: str) -> list[int]:
    letters = "".join(text.split())
    if stray := re.search("[^NESWnesw]", letters):
        raise argparse.ArgumentTypeError(
            f"move {stray.start() + 1} is {stray[0]!r}, not one of N, E, S and W"
        )
    return [COMPASS.index(letter) for letter in letters.upper()]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser)
    player = parser.add_mutually_exclusive_group(required=True)
    player.add_argument(
        "--moves",
        metavar="NESW",
        type=_directions,
        help="one letter a move; one that would reverse the snake goes straight on",
    )
    player.add_argument("--autopilot", action="store_true", help="let the computer play to the end")
    player.add_argument("--bot", metavar="FILE", type=Path, help="let your own bot play to the end")


def run(arguments: argparse.Namespace) -> None:
    from pico_snake.headless import games

    game = game_maker(arguments)(seed=arguments.seed)
    if arguments.bot:
        if complaint := games.play_bot(game, arguments.bot):
            print(complaint, file=sys.stderr)
    elif arguments.autopilot:
        games.play_autopilot(game)
    else:
        games.play_moves(game, arguments.moves)
    print(json.dumps(games.summary(game)))
