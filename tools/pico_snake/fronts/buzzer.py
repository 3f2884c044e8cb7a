"""Gives a virtual board a voice."""

import dataclasses

from pico_snake.boards import Board
from pico_snake.boards.table import BoardError
from pico_snake.boards.wiring import check_wiring


def with_buzzer(board: Board) -> Board:
    """The board itself if it has one, or else with one on the first pin that can take it."""
    for pin in range(30) if board.buzzer is None else ():
        fitted = dataclasses.replace(board, buzzer=pin)
        try:
            check_wiring(fitted)
        except BoardError:
            continue
        return fitted
    return board
