"""Play on a virtual handheld: in a window, in the terminal, or from a script of presses.

The firmware is the one that goes on the Pico. Keys: arrows or WASD, Enter, Esc, P; Q quits.
"""

import argparse
import io
import sys
from pathlib import Path

from pico_snake import boards
from pico_snake.build.extras import Extras
from pico_snake.commands import DEFAULT_BOARD, add_board_option, add_extras_options, extras_of
from pico_snake.errors import UserError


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
    from pico_snake.fronts.buzzer import with_buzzer

    if window.has_display():
        audible = with_buzzer(board or boards.load(DEFAULT_BOARD))
        session = live.open_session(audible, extras, sys.stderr)
        with window.open_window(session) as front:
            live.play(session, front)
    elif terminal.is_terminal():
        print("There is no display, so the game runs in this terminal.", file=sys.stderr)
        _in_terminal(board, extras)
    else:
        raise UserError("there is no display, and this is not a terminal; --script needs neither")


def _in_terminal(board: boards.Board | None, extras: Extras) -> None:
    from pico_snake.fronts import live, terminal

    device = terminal.usable_terminal()
    board, console = terminal.pick_board(*terminal.size_of(device), board), io.StringIO()
    session = live.open_session(board, extras, console)
    with terminal.open_screen(session, device) as front:
        live.play(session, front)
    sys.stderr.write(console.getvalue())
