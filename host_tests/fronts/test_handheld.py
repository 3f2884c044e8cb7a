"""The virtual handheld around a toy firmware."""

import sys

import pytest

from pico_snake import boards
from pico_snake.sim.handheld import Handheld
from support import wasm

TOY = {
    "snake/__init__.py": "",
    "snake/app.py": """
import machine, os, select, time
presses = []

class App:
    def __init__(self):
        pin = machine.Pin(15, machine.Pin.IN, machine.Pin.PULL_UP)
        pin.irq(lambda pin: presses.append((time.ticks_ms(), pin())), hard=True)
        self.poll = select.poll()

    def step(self):
        self.poll.ipoll(1000)
        print("woke at", time.ticks_ms())
        time.sleep_ms(50)

def save():
    with open("toy.tmp", "wb") as file:
        file.write(os.urandom(4))
    os.rename("toy.tmp", "toy.sav")
""",
}


def toy(**options):
    return Handheld(boards.load("waveshare-lcd-1.3"), sources=TOY, **options)


def test_each_handheld_has_its_own_modules():
    first, second = toy().boot(), toy().boot()
    first.tap("a", hold_ms=25)
    assert first.module("snake.app").presses == [(0, 0), (25, 1)]
    assert (second.module("snake.app").presses, second.now_ms) == ([], 0)
    assert "machine" not in sys.modules


def test_a_run_ends_on_time_in_a_sleep_and_never_in_the_middle_of_work():
    handheld = toy().boot()
    for ms, ended_ms in ((300, 300), (999, 999), (1010, 1050)):
        handheld.run_until(ms)
        assert handheld.now_ms == ended_ms
    assert handheld.console == "woke at 1000\n"


def test_modules_that_the_firmware_may_not_use_are_missing():
    with pytest.raises(ImportError, match="pathlib"):
        toy().module("pathlib")


def test_saves_in_a_folder_match_saves_in_memory(tmp_path):
    memory, other_seed = {}, {}
    for saves, seed in ((tmp_path, 1), (memory, 1), (other_seed, 2)):
        toy(saves=saves, seed=seed).module("snake.app").save()
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == memory != other_seed


FIRST_EDITS = """
import gc, math, random, time, utime
from micropython import const
_SIDES = const(6)
random.seed(4)
started = time.time()
time.sleep(2.5)
result = [
    round(10 * math.sin(math.pi / _SIDES)),
    sorted({random.randint(1, _SIDES) for _ in range(200)}),
    random.choice("aaa"),
    [time.time() - started, utime.ticks_ms(), time.ticks_add(0, -1)],
    list(time.localtime()),
    gc.mem_alloc() > 0,
]
"""


def test_a_makers_first_edits_run_here_and_on_the_page():
    board = boards.load("thumby")
    here = Handheld(board, sources={"edit.py": FIRST_EDITS}).module("edit").result
    date = [2021, 1, 1, 0, 0, 2, 4, 1]
    assert here == [5, [1, 2, 3, 4, 5, 6], "a", [2, 2500, 2**30 - 1], date, True]
    assert wasm.run_on(board, FIRST_EDITS) == here


def test_a_small_heap_holds_only_so_much_code():
    code = "".join(f"def f{number}(a):\n    return a + {number}\n" for number in range(100))
    sources = {"one.py": code, "two.py": code, "small.py": "x = 1"}
    handheld = Handheld(boards.load("thumby"), sources=sources, heap=4000)
    gc, modules = handheld.module("gc"), handheld.module("sys").modules
    handheld.module("one")
    assert gc.mem_free() == 4000 - gc.mem_alloc() < 2000
    handheld.module("small")
    with pytest.raises(MemoryError):
        handheld.module("two")
    del modules["one"]
    assert gc.mem_free() > 3500
    assert handheld.module("two").f3(1) == 4
