"""Install or update the game on a connected Pico.

A Pico without MicroPython gets it first: hold its BOOTSEL button while you plug it in. Saves and
your own files are kept. Without --board, the board of the last install on that Pico is used.
"""

import argparse

from pico_snake.commands import add_board_option, add_extras_options, extras_of
from pico_snake.flash.options import add_micropython_options, add_port_option


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board_option(parser)
    add_extras_options(parser)
    add_port_option(parser)
    add_micropython_options(parser, "the one without Wi-Fi, which runs on W boards too")


def run(arguments: argparse.Namespace) -> None:
    from pico_snake.flash.procedures import flash

    flash(arguments.board, extras_of(arguments), arguments.port, arguments.pico, arguments.image)
