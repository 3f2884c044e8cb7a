"""Take the game off a connected Pico and put back your own main.py.

Saves and MicroPython stay.
"""

import argparse

from pico_snake.commands._flash_options import add_port_option


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_port_option(parser)


def run(arguments: argparse.Namespace) -> None:
    from pico_snake.flash.procedures import uninstall

    uninstall(arguments.port)
