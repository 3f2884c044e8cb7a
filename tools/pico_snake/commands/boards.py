"""List the built-in boards, one a line, name first."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "board",
        metavar="NAME_OR_FILE",
        nargs="*",
        help="check and list only these, such as your own .toml file",
    )


def run(arguments: argparse.Namespace) -> None:
    from pico_snake import boards

    found = [boards.load(name) for name in arguments.board or boards.names()]
    name_width = max(len(board.name) for board in found)
    for board in found:
        display = board.display
        size = f"{display.width}x{display.height}"
        buttons = sum(button.pin is not None for button in board.buttons.values())
        inputs = f"stick + {buttons}" if board.stick else f"{buttons} buttons"
        print(
            f"{board.name:{name_width}}  {size:7}  {display.controller.upper():7}  "
            f"{inputs}  {board.title}"
        )
