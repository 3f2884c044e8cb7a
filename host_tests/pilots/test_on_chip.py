"""Viper's machine integers and unchecked pointers must give the very games that CPython does."""

import pytest

from pico_snake import boards
from pico_snake.build.firmware import compiled
from pico_snake.commands import DEFAULT_BOARD
from support.chip import boot

PLAY = """
from snake.core.game import Game
from snake.core.pilots import pilot_for, rival_for
from snake.core.rules import Mode

def play(rules, cols, rows, most_moves):
    game = Game(Mode("", "", **rules), cols, rows, 5)
    pilots = [pilot_for(game)] + [rival_for(game, 1) for _ in game.snakes[1:]]
    lock()
    while not game.outcome and game.moves < most_moves:
        for pilot in pilots:
            pilot.think()
            pilot.steer()
        game.step()
    unlock()
    print(game.moves, game.outcome, game.chance.state, bytes(game.field.cells).hex())

play({}, 8, 8, 1000)
play({}, 9, 11, 100)
play({"adds_blocks": True}, 8, 8, 300)
play({"portals": True}, 8, 8, 60)
play({"players": 2}, 8, 8, 30)
play({"wraps": True, "portals": True}, 8, 8, 40)
play({"wraps": True, "portals": True, "players": 2}, 8, 8, 30)
"""
ON_PC = "lock = unlock = lambda: None"
ON_CHIP = "from micropython import heap_lock as lock, heap_unlock as unlock"


@pytest.fixture
def games_on_pc(capsys):
    exec(ON_PC + PLAY, {})
    return capsys.readouterr().out.splitlines()


@pytest.mark.long
def test_the_chip_plays_the_same_games_and_allocates_nothing(games_on_pc):
    files = compiled(boards.load(DEFAULT_BOARD)) | {"main.py": (ON_CHIP + PLAY).encode()}
    with boot(files, on="oldest") as chip:
        chip.run_until(">>> ", timeout_ms=10_000)
        assert chip.console.splitlines()[: len(games_on_pc)] == games_on_pc
