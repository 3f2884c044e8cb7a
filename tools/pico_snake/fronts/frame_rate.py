"""Measures how fast the window can go, for the benchmark."""

import os
import time

from pico_snake.boards import Board
from pico_snake.boards.controls import controls_of
from pico_snake.fronts import live, window
from pico_snake.fronts.keyboard import Keyboard
from pico_snake.sim.handheld import Handheld

_FRAMES_BETWEEN_KEYS = 20


class _Circling:
    """The real window, with a player who starts a game and steers round in circles."""

    def __init__(self, front: window.Window, board: Board, frames: int) -> None:
        self._front = front
        self._frames = frames
        self._frame = 0
        turns = ["down", "left", "up", "right"] if controls_of(board).points else ["right"]
        self._keys = ["enter", *turns * frames]

    def read_keys(self, keyboard: Keyboard) -> bool:
        turn, since = divmod(self._frame, _FRAMES_BETWEEN_KEYS)
        if not since:
            keyboard.tap(self._keys[turn])
        self._frame += 1
        return self._front.read_keys(keyboard) and self._frame <= self._frames

    def show(self, situation: str) -> None:
        self._front.show(situation)


def frames_per_second(board: Board, frames: int = 600) -> float:
    """A game through the window's own loop with its waits left out, drawn to no real display."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    handheld = Handheld(board).boot()
    with window.open_window(handheld) as front:
        started = time.perf_counter()
        live.play(handheld, _Circling(front, board, frames), wait=lambda _: None)
        return frames / (time.perf_counter() - started)
