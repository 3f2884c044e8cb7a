"""The CPython stand-in for `framebuf` against the real one."""

import random

import pytest

from pico_snake.sim import framebuf
from support import wasm

BITS = {"MONO_VLSB": 1, "MONO_HLSB": 1, "MONO_HMSB": 1, "GS2_HMSB": 2, "GS4_HMSB": 4, "GS8": 8}
BITS["RGB565"] = 16

PROGRAM = """
from binascii import crc32
def made(format, noise, width, height, *stride):
    memory = bytearray.fromhex(noise)
    return memory, (memory, width, height, getattr(framebuf, format)) + stride
result = []
for shape, calls in cases:
    memory, arguments = made(*shape)
    try:
        frame = framebuf.FrameBuffer(*arguments)
    except ValueError:
        result.append([["refused"]])
        continue
    result.append([])
    for method, arguments in calls:
        given = [made(*each)[1] if isinstance(each, list) else each for each in arguments]
        if method == "blit" and arguments[1] % 2:
            given[0] = framebuf.FrameBuffer(*given[0])
        result[-1].append([method, getattr(frame, method)(*given), crc32(memory)])
"""


def picture(rng, format, width, height, spare=0):
    """Noise, in just enough memory but for `spare`."""
    size = (
        -(-height // 8) * width if format == "MONO_VLSB" else -(-width * BITS[format] // 8) * height
    )
    return [format, rng.randbytes(max(0, size + spare)).hex(), width, height]


def random_call(rng, format):
    def numbers(count, low=-12, high=36):
        return [rng.randint(low, high) for _ in range(count)]

    colour = rng.getrandbits(BITS[format])
    if format == "RGB565":
        colour = rng.choice([0, 0x100, 0x10000, -1, colour, colour])
    source = picture(rng, rng.choice([*list(BITS)[:5], format]), *numbers(2, 1, 9))
    colours = 1 << BITS[source[0]]
    blit = [source, *numbers(2, -6, 24), rng.randint(-1, 1)]
    if source[0] != format:
        blit.append(picture(rng, format, colours, 1))
    calls = [
        ("fill", [colour]),
        ("fill_rect", [*numbers(4), colour]),
        ("pixel", [*numbers(2, -1, 24), colour][: rng.randint(2, 3)]),
        ("hline", [*numbers(3), colour]),
        ("vline", [*numbers(3), colour]),
        ("line", [*numbers(4), colour]),
        ("rect", [*numbers(4), colour, rng.random() < 0.3][: rng.randint(5, 6)]),
        (
            "ellipse",
            [*numbers(2, 0, 24), *numbers(2, 0, 14), colour, *numbers(1, 0, 1), *numbers(1, 0, 15)][
                : rng.randint(5, 7)
            ],
        ),
        ("scroll", numbers(2, -9, 9)),
        ("blit", blit),
    ]
    return rng.choice(calls)


def random_case(rng, format):
    width, height = rng.randint(0, 24), rng.randint(0, 25)
    shape = picture(rng, format, width, height, rng.choice([0, 0, 5, -1]))
    if rng.random() < 0.3:
        stride = width + rng.randint(-1, 9)
        shape = [
            *picture(rng, format, stride, height, -rng.randrange(4))[:2],
            width,
            height,
            stride,
        ]
    return shape, [random_call(rng, format) for _ in range(40)]


def on_both(program, **values):
    ours = {"framebuf": framebuf, **values}
    exec(program, ours)
    return ours["result"], wasm.run("import framebuf" + program, **values)


def test_same_bytes_and_refusals_as_micropython():
    rng = random.Random(1)
    cases = [random_case(rng, format) for format in [*BITS, "RGB565"] * 15]
    ours, real = on_both(PROGRAM, cases=cases)
    assert 10 < ours.count([["refused"]]) < 60
    for (shape, calls), our_results, real_results in zip(cases, ours, real, strict=True):
        for call, our, theirs in zip(calls, our_results, real_results, strict=False):
            assert our == theirs, (shape[0], shape[2:], call)


CELLS = """
result = []
for text in texts:
    frame = framebuf.FrameBuffer(bytearray(2 * 40 * 24), 40, 24, framebuf.RGB565)
    frame.text(text, 8, 8, 0x1234)
    dots = [(x // 8, y // 8, frame.pixel(x, y)) for x in range(40) for y in range(24)]
    result.append(sorted([list(dot) for dot in set(dots) if dot[2]]))
"""


def test_text_marks_the_same_cells_as_micropython():
    texts = [chr(code) for code in range(1, 128)] + ["A b", "é!", "off the edge"]
    ours, real = on_both(CELLS, texts=texts)
    assert ours == real


def test_no_two_letters_look_alike():
    shapes = set()
    for code in range(32, 127):
        memory = bytearray(8)
        framebuf.FrameBuffer(memory, 8, 8, framebuf.MONO_VLSB).text(chr(code), 0, 0)
        shapes.add(bytes(memory))
    assert len(shapes) == 95


@pytest.mark.parametrize("method", ["fill_rect", "line", "rect", "ellipse"])
@pytest.mark.parametrize("format", [framebuf.RGB565, framebuf.MONO_VLSB])
def test_a_fraction_is_refused_as_on_a_pico(method, format):
    with pytest.raises(TypeError):
        getattr(framebuf.FrameBuffer(bytearray(128), 8, 8, format), method)(1.5, 1, 3, 3, 1)
