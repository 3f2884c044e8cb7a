"""A test card for finding mistakes in a board file. docs/boards.md explains what each means."""

from snake.board import HEIGHT, KEY_LABELS, KEYS, MARGIN, MONOCHROME, SCALE, WIDTH
from snake.core.compat import TYPE_CHECKING, const
from snake.ui.canvas import ADVANCE
from snake.ui.screen import Screen
from snake.ui.themes import rgb565

if TYPE_CHECKING:
    from snake.ui.ports import Shell

_COLOURS = (0x000000, 0xFFFFFF, 0xFF0000, 0x00FF00, 0x0000FF)
_BLACK = const(0)
_WHITE = const(1)
_RED = const(2)
_KEY_SIGNS = b"^>\\<ABXYP"
_PRESSES_TO_LEAVE = const(3)
_ROW = (HEIGHT - 2) // 5
_LEFT = max(2, MARGIN)


class SelfTest(Screen):
    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell)
        self.strip = shell.menus().strip
        shell.canvas.palette = rgb565(_COLOURS)
        self._held = shell.keys.held
        self._last_key = self._repeats = 0

    def _send(self, row: int) -> None:
        self.strip.box(0, 1, _WHITE)
        self.strip.box(WIDTH - 1, 1, _WHITE)
        self.strip.send_text(1 + row * _ROW, _ROW if row < 4 else HEIGHT - 2 - 4 * _ROW)

    def draw(self) -> None:
        strip = self.strip
        strip.band(0, 1, _WHITE)
        strip.send_plain(HEIGHT - 1, 1)
        self._draw_top()

        strip.clear(_BLACK)
        third = (WIDTH - 4) // 3
        for bar, name in enumerate((b"RED", b"GREEN", b"BLUE")):
            left = 2 + bar * third
            strip.box(left, third, _RED + bar)
            ink = _BLACK if name == b"GREEN" or MONOCHROME else _WHITE
            strip.text(name, left + (third - len(name) * ADVANCE + SCALE) // 2, ink)
        self._send(1)
        self._draw_keys()

        for row, text in ((3, strip.display.describe()), (4, "3 TAPS: EXIT")):
            strip.clear(_BLACK)
            strip.centre(text.encode(), _WHITE)
            self._send(row)

    def _draw_top(self) -> None:
        strip = self.strip
        strip.clear(_BLACK)
        strip.text(b"^TOP", _LEFT, _WHITE)
        if self._repeats:
            label = KEY_LABELS[self._last_key].encode()
            strip.text(label, WIDTH - _LEFT - len(label) * ADVANCE, _WHITE)
        self._send(0)

    def _draw_keys(self) -> None:
        strip = self.strip
        strip.clear(_BLACK)
        keys = KEYS
        pitch = (WIDTH - 4) // len(keys)
        for place, key in enumerate(keys):
            down, left = self._held >> key & 1, 2 + place * pitch
            if down:
                strip.box(left, pitch, _WHITE)
            x = left + (pitch - ADVANCE + SCALE) // 2
            strip.text(_KEY_SIGNS[key : key + 1], x, _BLACK if down else _WHITE)
        self._send(2)

    def tick(self) -> None:
        if self._held != self.shell.keys.held:
            self._held = self.shell.keys.held
            self._draw_keys()

    def press(self, key: int) -> None:
        """Any key will do to leave, since the one that means back may be the broken one."""
        self._repeats = self._repeats + 1 if key == self._last_key else 1
        self._last_key = key
        if self._repeats == _PRESSES_TO_LEAVE:
            self.shell.menus().home()
        else:
            self._draw_top()
            self.tick()
