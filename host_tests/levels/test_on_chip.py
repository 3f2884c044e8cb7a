"""What the solver proves on the PC must hold on the chip, where a move may allocate nothing."""

import pytest

from pico_snake import boards
from pico_snake.build.firmware import compiled
from pico_snake.build.levels import LEVEL_IDS
from pico_snake.commands import DEFAULT_BOARD
from pico_snake.headless.solver import winning_moves
from support.chip import boot
from support.games import level_game

PLAY = """
from micropython import heap_lock, heap_unlock
from snake.core.game import Game
from snake.core.modes import ADVENTURE
from snake.levels import load_level

def play(place, ways):
    game = Game(ADVENTURE, 18, 16, 0, load_level(place))
    heap_lock()
    for way in ways:
        game.snake.turn(way)
        game.step()
    heap_unlock()
    print("medals", game.medals())
"""


@pytest.mark.long
def test_levels_with_every_piece_are_won_without_allocating():
    program = PLAY
    for level in "16", "30", "S5":
        ways = bytes(winning_moves(level_game(level, (18, 16))))
        program += f"play({LEVEL_IDS.index(level)}, {ways})\n"
    files = compiled(boards.load(DEFAULT_BOARD)) | {"main.py": program.encode()}
    with boot(files, on="oldest") as chip:
        chip.run_until(">>> ", timeout_ms=20_000)
        assert chip.console.count("medals 7") == 3, chip.console
