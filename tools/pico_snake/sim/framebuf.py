"""As much of MicroPython's `framebuf` as the firmware uses, for CPython."""

import numpy as np

RGB565 = 1


class FrameBuffer:
    def __init__(self, buffer: memoryview, width: int, height: int, format: int, /) -> None:
        view = memoryview(buffer).cast("B")
        if format != RGB565 or min(width, height) < 1 or 2 * width * height > len(view):
            raise ValueError("invalid size or format")
        self._rows = np.ndarray((height, width), "<u2", view)

    def fill(self, colour: int, /) -> None:
        self._rows[:] = colour & 0xFFFF

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int, /) -> None:
        if x + width > 0 and y + height > 0:
            self._rows[max(y, 0) : y + height, max(x, 0) : x + width] = colour & 0xFFFF
