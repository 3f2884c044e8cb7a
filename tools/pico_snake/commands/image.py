"""Make one drag-and-drop UF2 of MicroPython and the game, for new Picos.

It is a factory image: it erases every file on a Pico. Updates go through `flash`.
"""

import argparse
from pathlib import Path

from pico_snake.commands import add_board_option, add_extras_options, extras_of
from pico_snake.flash.options import add_micropython_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board_option(parser)
    add_extras_options(parser)
    add_micropython_options(parser, "pico")
    parser.add_argument(
        "--out",
        metavar="PATH",
        type=Path,
        default=Path(),
        help="a folder, or a file name that ends in .uf2 (default: this folder)",
    )


def run(arguments: argparse.Namespace) -> None:
    from pico_snake.flash.procedures import write_factory_image

    write_factory_image(
        arguments.board, extras_of(arguments), arguments.pico, arguments.image, arguments.out
    )
