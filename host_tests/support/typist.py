"""Someone at a PC's keyboard, in front of a window that others may share the saves with."""

from pico_snake import boards
from pico_snake.fronts import keys
from pico_snake.fronts.session import Session
from support.player import Player
from support.samples import files_with


class Typist(Session):
    """`saves` is a dictionary or a SaveFolder. Other keyword arguments are settings."""

    def __init__(self, board="thumby", saves=None, **settings):
        self.board = board = boards.load(board) if isinstance(board, str) else board
        self.saves = {} if saves is None else saves
        self.saves.update(files_with(**settings) if settings else {})
        roles, stick = keys.key_map(board), keys.stick_roles(board)
        super().__init__(self._boot, self.saves, roles, stick)

    def _boot(self, saves):
        saves.update = lambda _: None  # for Player's settings, which are stored already
        return Player(self.board, saves)

    def __getattr__(self, name):
        """All that a Player can do, on the board that is now switched on."""
        return getattr(self.handheld, name)

    def wait(self, ms):
        """In slices, as the fronts run it."""
        self._due_us = self.clock.now_us  # since a Player's own methods pass time too
        for _ in range(ms // 10):
            self.run(10_000)
        return self

    def type(self, *typed, then_ms=100):
        for key in typed:
            self.down(key, key if len(key) == 1 else "")
            self.up(key)
            self.wait(then_ms)
        return self

    def ask_for_initials(self):
        (label,) = [item.label for item in self.app.screen.listed if "INITIALS" in item.label]
        self.choose(label)
        return self

    def legend(self):
        rows = keys.legends(self.board, can_quit=False)[self.keyboard.situation()]
        return [" ".join(text for _, text in entry) for row in rows for entry in row]


def with_a_new_best(board="thumby", saves=None, **settings):
    """On the result page of a game of one meal."""
    typist = Typist(board, saves, speed=140, **settings)
    typist.start().chase(1).crash()
    return typist
