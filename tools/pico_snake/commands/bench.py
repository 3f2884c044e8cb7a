"""Measure the game on an emulated RP2040, and print the figures as Markdown.

By default: everything on the default board, every mode on every other, and the PC side.
That takes under ten minutes on two cores, and needs Node.js.
"""

import argparse
from pathlib import Path

from pico_snake.commands import DEFAULT_BOARD, add_board_option
from snake.core.modes import MODES

_MODES = [*(mode.name.lower() for mode in MODES), "duel-cpu"]
_QUICK_MODES = ["calculator", "duel", "duel-cpu"]  # those that take the most time or memory


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board_option(parser)
    parser.add_argument(
        "--mode", type=str.lower, choices=_MODES, help="only this mode, beside Classic"
    )
    parser.add_argument(
        "--quick", action="store_true", help="only the targets, on one board, in about a minute"
    )
    parser.add_argument(
        "--peer",
        metavar="DIR",
        type=Path,
        help="also measure the MicroPython program in this folder, which has its main.py",
    )
    parser.add_argument(
        "--image", metavar="FILE", type=Path, help="a MicroPython UF2, in place of the download"
    )
    output = parser.add_mutually_exclusive_group()
    output.add_argument(
        "--autopilot",
        action="store_true",
        help="instead, score the computer players over thousands of games (a sample with --quick)",
    )
    output.add_argument(
        "--write",
        metavar="PAGE",
        type=Path,
        help="also put the figures between this page's markers, as in docs/figures.md",
    )


def run(arguments: argparse.Namespace) -> None:
    from pico_snake import boards
    from pico_snake.bench import autopilot
    from pico_snake.bench.markdown import around_figures
    from pico_snake.bench.report import report
    from pico_snake.emulator.chip import find_node
    from pico_snake.emulator.images import find_image

    if arguments.autopilot:
        autopilot.report(arguments.quick)
        return
    page: Path | None = arguments.write
    if page:
        around_figures(page.read_text(encoding="utf-8"))  # refuse it now, not in ten minutes
    find_node()
    names = [arguments.board or DEFAULT_BOARD]
    if not (arguments.board or arguments.quick or arguments.mode):
        names += [name for name in boards.names() if name != DEFAULT_BOARD]
    modes = [arguments.mode] if arguments.mode else _QUICK_MODES if arguments.quick else _MODES

    figures = ""
    image = arguments.image or find_image("newest")
    for piece in report(names, modes, image, arguments.peer, arguments.quick):
        print(piece, end="", flush=True)
        figures += piece
    if page:
        before, after = around_figures(page.read_text(encoding="utf-8"))
        page.write_text(f"{before}\n{figures}{after}", encoding="utf-8")
