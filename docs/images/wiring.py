"""Draws the wiring of the breadboard boards, beside this file. Run by `make pictures`."""

from pathlib import Path

from pico_snake import boards
from pico_snake.boards import diagram

for board in map(boards.load, boards.names()):
    if diagram.needs_wires(board):
        Path(__file__).with_name(f"{board.name}-wiring.svg").write_bytes(
            diagram.svg(board).encode()
        )
