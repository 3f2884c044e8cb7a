"""Install or update the game on a connected Pico.

A Pico without MicroPython gets it first: hold its BOOTSEL button while you plug it in. Saves and
your own files are kept. The Pico remembers --board, --source, --keep-main and what you added.
"""

import argparse

from pico_snake.commands import add_board_option, add_extras_options, extras_of
from pico_snake.commands._flash_options import (
    add_micropython_options,
    add_port_option,
    add_source_option,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board_option(parser)
    add_extras_options(parser)
    parser.add_argument(
        "--remove",
        metavar="NAME",
        action="append",
        default=[],
        help="take a maze, level or bot off the Pico, by its file's name; may be repeated",
    )
    add_source_option(parser, default=None)
    parser.add_argument(
        "--keep-main",
        action=argparse.BooleanOptionalAction,
        help="leave your own main.py and boot.py in place, to start the game from your own menu",
    )
    add_port_option(parser)
    add_micropython_options(parser, "the one without Wi-Fi, which runs on W boards too")
    parser.add_argument(
        "--rescue",
        action="store_true",
        help="with BOOTSEL held: get into a Pico whose program ignores Ctrl-C, and keep its files",
    )


def run(arguments: argparse.Namespace) -> None:
    from pico_snake.flash.procedures import flash

    flash(
        arguments.board,
        extras_of(arguments),
        arguments.port,
        arguments.pico,
        arguments.image,
        source=arguments.source,
        keep_main=arguments.keep_main,
        remove=arguments.remove,
        rescue=arguments.rescue,
    )
