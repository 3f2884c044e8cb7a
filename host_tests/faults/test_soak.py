"""The heap does not grow from one game to the next."""

from pathlib import Path

import pytest

from pico_snake import boards
from support import samples, soak, wasm
from support.effort import EFFORT

SLACK = 64  # bytes: four blocks in all, for the virtual board's own lists

# This interpreter collects only between calls from JavaScript, hence a call for each round.
PROGRAM = """
import gc, js, os, soak
from array import array
from snake.app import App
app = App()
used = array("i", [0] * rounds)
number = 0
leaked = None

def play_round():
    global leaked
    for mode in soak.MODES:
        soak.play(app, mode)
        if number == rounds - 1:
            leaked = leaked or app.screen
    del circuit.tones[:]
    for name in os.listdir():  # here the files are heap too, and a chance meal makes a record
        if name.startswith("snake-records"):
            os.remove(name)
    gc.collect()
    js.setTimeout(measure, 0)

def measure():
    global number
    used[number] = gc.mem_alloc()
    number += 1
    if number < rounds:
        play_round()
    else:
        print(json.dumps(list(used)))

result = play_round()
"""


@pytest.mark.long
def test_the_heap_does_not_grow_though_one_kept_screen_would_show():
    board = boards.load(samples.BOARD)
    files = {"soak.py": Path(soak.__file__).read_bytes()}
    # The first round is left out: the heap takes one step after it, and is then level.
    _, first, *later, leaking = wasm.run_on(board, PROGRAM, files, rounds=3 + 2 * EFFORT)
    print(first, later, leaking)
    assert max(later) <= first + SLACK < leaking - 800
