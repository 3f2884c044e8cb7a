"""The command-line options that `build`, `flash`, `uninstall` and `image` share."""

import argparse
from pathlib import Path

from pico_snake.flash.images import MODELS


def add_port_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", help="the Pico's serial port, if several are connected (COM3, /dev/ttyACM0)"
    )


def add_source_option(parser: argparse.ArgumentParser, default: bool | None = False) -> None:
    parser.add_argument(
        "--source",
        action=argparse.BooleanOptionalAction,
        default=default,
        help="the game as .py files, to read and change on the Pico; it starts more slowly",
    )


def add_micropython_options(parser: argparse.ArgumentParser, default_model: str) -> None:
    parser.add_argument(
        "--pico",
        choices=MODELS,
        type=str.lower,
        help=f"the model whose MicroPython to install (default: {default_model})",
    )
    parser.add_argument(
        "--image",
        metavar="FILE",
        type=Path,
        help="a MicroPython UF2 on this computer, in place of the download",
    )
