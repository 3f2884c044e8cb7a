"""Monochrome controllers, where a byte is a column of eight pixels and a row of bytes is a page.

The picture is about a kilobyte, so it is kept here, and `flush` sends the bytes that changed.
"""

from time import ticks_diff, ticks_ms

from snake.board import HEIGHT, WIDTH, X_OFFSET
from snake.core.compat import const, micropython, ptr8, ptr16
from snake.hw.panels import Panel

_LONGEST_GAP = const(12)  # resending this many unchanged bytes costs about one new address
_PROBE_MS = const(250)


@micropython.viper
def _plot(pixels: ptr16, frame: ptr8, x: int, top: int, width: int, height: int) -> int:
    """Any colour but black sets a pixel. Returns a bit for each page that was touched."""
    stride = int(WIDTH)
    source = pages = 0
    for y in range(top, top + height):
        bit = 1 << (y & 7)
        pages |= 1 << (y >> 3)
        start = (y >> 3) * stride + x
        for at in range(start, start + width):
            frame[at] = frame[at] | bit if pixels[source] else frame[at] & (bit ^ 0xFF)
            source += 1
    return pages


@micropython.viper
def _first_change(frame: ptr8, shown: ptr8, at: int, end: int) -> int:
    while at < end and frame[at] == shown[at]:
        at += 1
    return at


@micropython.viper
def _take_run(frame: ptr8, shown: ptr8, start: int, end: int, run: ptr8) -> int:
    """Copy from a changed byte until the changes thin out. Returns how many bytes that is."""
    at = last = start
    while at < end and at - last <= _LONGEST_GAP:
        if frame[at] != shown[at]:
            last = at
        run[at - start] = frame[at]
        shown[at] = frame[at]
        at += 1
    return last + 1 - start


class Paged(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.flush = self._flush
        self._frame = bytearray(WIDTH * HEIGHT // 8)
        self._shown = bytearray(len(self._frame))
        self._touched = 0  # a bit for each page
        # Slicing allocates, so there is a view ready for every length of run.
        packet = memoryview(bytearray(self._bus.header + WIDTH))
        self._run = packet[self._bus.header :]
        self._packets = [packet[: self._bus.header + length] for length in range(WIDTH + 1)]
        self._probed_ms = ticks_ms()
        self._lit = False

    def start(self) -> None:
        """The controller's memory may hold anything, so every byte counts as changed."""
        self._bus.probe()
        super().start()
        self._shown[:] = bytes(byte ^ 0xFF for byte in self._frame)
        self._touched = (1 << HEIGHT // 8) - 1
        self.flush()

    def send(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        self._touched |= _plot(pixels, self._frame, x, y, width, height)

    def _flush(self) -> None:
        self._bus.begin()
        page = 0
        touched = self._touched
        while touched:
            if touched & 1:
                self._send_changes(page)
            touched >>= 1
            page += 1
        self._touched = 0
        self.connected = self._bus.connected

    def _send_changes(self, page: int) -> None:
        end = (page + 1) * WIDTH
        at = _first_change(self._frame, self._shown, end - WIDTH, end)
        while at < end:
            self._address(page, at % WIDTH + X_OFFSET)
            length = _take_run(self._frame, self._shown, at, end, self._run)
            self._bus.send(self._packets[length], True)
            at = _first_change(self._frame, self._shown, at + length, end)

    def _address(self, page: int, column: int) -> None:
        """Say where the next bytes go."""
        raise NotImplementedError

    def _switch(self, on: bool) -> None:
        raise NotImplementedError

    def show(self) -> None:
        self.flush()
        self._lit = True
        self.light(100)
        self._switch(True)

    def sleep(self) -> None:
        self._lit = False
        self._switch(False)

    def wake(self) -> None:
        self.start()  # it may have been unplugged meanwhile
        self.show()

    def reconnect(self) -> None:
        if 0 <= ticks_diff(ticks_ms(), self._probed_ms) < _PROBE_MS:
            return
        self._probed_ms = ticks_ms()
        was_connected = self._bus.connected
        self._bus.probe()
        self.connected = self._bus.connected
        if self.connected and self._lit and not was_connected:
            self.wake()
