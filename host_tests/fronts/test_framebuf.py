"""The CPython stand-in for `framebuf` against the real one."""

import random

from pico_snake.sim import framebuf
from support import wasm

PROGRAM = """
from binascii import crc32
result = []
for width, height, spare, calls in cases:
    memory = bytearray(max(0, 2 * width * height + spare))
    try:
        frame = framebuf.FrameBuffer(memory, width, height, framebuf.RGB565)
    except ValueError:
        result.append("refused")
        continue
    for method, arguments in calls:
        getattr(frame, method)(*arguments)
        result.append(crc32(memory))
"""


def random_case(rng):
    def call():
        colour = rng.choice([0, 1, 0x100, 0x10000, -1, rng.getrandbits(16)])
        if rng.random() < 0.1:
            return "fill", [colour]
        return "fill_rect", [*(rng.randint(-12, 36) for _ in range(4)), colour]

    spare = rng.choice([0, 0, 5, -1])
    return rng.randint(0, 24), rng.randint(0, 25), spare, [call() for _ in range(80)]


def test_same_bytes_and_refusals_as_micropython():
    rng = random.Random(1)
    cases = [random_case(rng) for _ in range(120)]
    ours = {"framebuf": framebuf, "cases": cases}
    exec(PROGRAM, ours)
    assert 10 < ours["result"].count("refused") < 80
    assert ours["result"] == wasm.run("import framebuf" + PROGRAM, cases=cases)
