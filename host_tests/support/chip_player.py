"""Someone at the buttons of an emulated handheld that holds the built firmware."""

import functools

from pico_snake import boards
from pico_snake.build.firmware import compiled
from pico_snake.emulator.handheld import EmulatedHandheld
from snake.core.saves.envelope import unseal
from snake.core.saves.snapshot import thaw
from support import chip
from support.player import DEFAULT_BOARD, ROLES, way_to_food

SCREEN_CHANGE_MS = 450  # with room for loading the menus and for a save
_PROMPT = ">>> "

# A main.py under which each frame of the title counts as a second of being left alone.
HURRIED = """
from snake.app import App
app = App()
app.screen.tick_us = 1_000_000
app.run()
"""


@functools.cache
def firmware(board=DEFAULT_BOARD):
    return compiled(boards.load(board))


def saves_among(files):
    return {name: data for name, data in files.items() if name.startswith("snake-")}


class ChipPlayer(EmulatedHandheld):
    @classmethod
    def switch_on(cls, board=DEFAULT_BOARD, saves=(), main=None, on="newest", **options):
        """Runs until the title shows. `main` is source to take the place of main.py."""
        chip.require_node()
        files = firmware(board) | dict(saves) | ({"main.py": main.encode()} if main else {})
        player = cls(boards.load(board), chip.image(on), files, **options)
        player.run_until_showing()
        return player

    def power_cycled(self, flash=None):
        """A second chip, switched on with this one's flash."""
        player = type(self)(self.board, flash or self.flash())
        player.run_until_showing()
        return player

    @property
    def picture(self):
        return bytes(self.panel.pixels)

    @property
    def saves(self):
        return saves_among(self.files())

    @property
    def saved_game(self):
        return thaw(unseal(self.saves["snake-game.sav"]))[0]

    def enter(self, *roles):
        """Presses that each lead to another screen."""
        for role in roles:
            self.tap(role, then_ms=SCREEN_CHANGE_MS)

    def chase(self, game, meals, pace_ms):
        """From the waiting field, steer for the food, keeping `game` in step.

        The first move is made at once. Each later press comes halfway between two moves.
        """
        wait_ms = pace_ms / 2
        while game.eaten < meals:
            way = way_to_food(game, game.snake)
            game.snake.turn(way)
            game.step()
            self.tap(ROLES[way], 15, wait_ms - 15)
            wait_ms = pace_ms

    def interrupt(self):
        self.type(b"\x03")
        self.run_until(_PROMPT, 1000)

    def ask(self, line):
        """What the REPL prints for a line."""
        start = len(self.console)
        self.type(line.encode() + b"\r")
        self.run_until("\n" + _PROMPT)
        return self.console[start:].removesuffix(_PROMPT).partition("\n")[2].strip()
