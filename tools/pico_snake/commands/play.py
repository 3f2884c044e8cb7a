"""Play on a virtual handheld: in a window, in the terminal, or from a script of presses.

The firmware is the one that goes on the Pico. Keys: arrows or WASD, Enter, Esc, P; Q quits.
"""

import argparse
import secrets
import sys
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from pico_snake import boards, paths
from pico_snake.build.extras import Extras
from pico_snake.commands import DEFAULT_BOARD, add_board_option, add_extras_options, extras_of
from pico_snake.errors import UserError

if TYPE_CHECKING:
    from pico_snake.sim.handheld import Handheld


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board_option(parser)
    add_extras_options(parser)
    front = parser.add_mutually_exclusive_group()
    front.add_argument(
        "--terminal",
        action="store_true",
        help="play in this terminal; without --board, on the largest board that fits",
    )
    front.add_argument(
        "--script",
        metavar="FILE",
        type=Path,
        help="run a script of presses and screenshots, with no window and no saves",
    )


def run(arguments: argparse.Namespace) -> None:
    chosen = boards.load(arguments.board) if arguments.board else None
    if arguments.script:
        _run_script(chosen or boards.load(DEFAULT_BOARD), extras_of(arguments), arguments.script)
    elif arguments.terminal:
        _in_terminal(chosen, extras_of(arguments))
    else:
        _in_window(chosen, extras_of(arguments))


def _run_script(board: boards.Board, extras: Extras, path: Path) -> None:
    from pico_snake.fronts.playback import play_script
    from pico_snake.fronts.script import read_script
    from pico_snake.sim.handheld import Handheld

    script = read_script(path, board)
    for written in play_script(Handheld(board, extras, echo=sys.stderr).boot(), script):
        print(written)


def _in_window(board: boards.Board | None, extras: Extras) -> None:
    from pico_snake.fronts import live, terminal, window

    if window.has_display():
        handheld = _switch_on(board or boards.load(DEFAULT_BOARD), extras, echo=sys.stderr)
        with window.open_window(handheld) as front:
            live.play(handheld, front)
    elif terminal.is_terminal():
        print("There is no display, so the game runs in this terminal.", file=sys.stderr)
        _in_terminal(board, extras)
    else:
        raise UserError("there is no display, and this is not a terminal; --script needs neither")


def _in_terminal(board: boards.Board | None, extras: Extras) -> None:
    from pico_snake.fronts import live, terminal

    device = terminal.usable_terminal()
    handheld = _switch_on(terminal.pick_board(*terminal.size_of(device), board), extras)
    with terminal.open_screen(handheld, device) as front:
        live.play(handheld, front)
    sys.stderr.write(handheld.console)


def _switch_on(board: boards.Board, extras: Extras, echo: TextIO | None = None) -> "Handheld":
    from pico_snake.sim.handheld import Handheld

    saves = paths.data_folder()
    return Handheld(board, extras, saves, seed=secrets.randbits(64), echo=echo).boot()
