"""The SH1106 OLED, which is an SSD1306 but for its lack of windows."""

from snake.core.compat import const
from snake.hw.panels import ssd1306

_COLUMN_LOW = const(0x00)
_COLUMN_HIGH = const(0x10)
_PAGE = const(0xB0)


class Driver(ssd1306.Driver):
    def _address(self, page: int, column: int) -> None:
        self._run[0] = _PAGE | page
        self._run[1] = _COLUMN_LOW | column & 0x0F
        self._run[2] = _COLUMN_HIGH | column >> 4
        self._bus.send(self._packets[3], False)
