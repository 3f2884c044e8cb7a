"""The PCD8544 of the Nokia 5110, whose commands mean other things in its extended set."""

from .paged import Paged

_FUNCTION, _POWER_DOWN, _VERTICAL, _EXTENDED = 0x20, 0x04, 0x02, 0x01
_DISPLAY, _BLANK, _ALL_DARK, _INVERSE = 0x08, 0x08, 0x09, 0x0D
_SET_X, _SET_Y, _SET_VOLTAGE = 0x80, 0x40, 0x80


class Model(Paged):
    """`voltage` is the contrast: 3.06 V, and 0.06 V for each step."""

    ink = b"\x19\x43"
    paper = b"\xa6\x31"

    def __init__(self, glass: dict, strict: bool) -> None:
        super().__init__(glass, strict)
        self._was_reset = False

    def _released(self, now_us: int) -> None:
        self._was_reset = True

    def _reset(self) -> None:
        self._function = _POWER_DOWN
        self._column = self._page = self.voltage = 0
        self.showing = False
        self._set_mode(_BLANK)

    def _set_mode(self, mode: int) -> None:
        self._mode = mode
        self._redraw(list(range(self._lines)), mode == _ALL_DARK, mode == _INVERSE)

    def _command(self, byte: int, now_us: int) -> None:
        if not self._was_reset:
            self._fault("a command before the first reset, when every register is undefined")
        if byte & 0xF8 == _FUNCTION:
            self._function = byte
        elif self._function & _EXTENDED:
            self._extended_command(byte)
        elif byte & _SET_X:
            self._column = self._checked("column", byte & 0x7F, self._columns)
        elif byte & _SET_Y:
            self._page = self._checked("page", byte & 0x3F, self._lines // 8)
        elif byte & 0xFA == _DISPLAY:
            self._set_mode(byte)
        elif byte:
            self._fault(f"the basic set has no command {byte:02X}")
        powered = not self._function & _POWER_DOWN
        self.showing = powered and self._mode != _BLANK and self.voltage > 0

    def _extended_command(self, byte: int) -> None:
        if byte & _SET_VOLTAGE:
            self.voltage = byte & 0x7F
        elif byte & 0xFC != 0x04 and byte & 0xF8 != 0x10:  # Temperature coefficient and bias.
            self._fault(f"the extended set has no command {byte:02X}")

    def _checked(self, what: str, address: int, count: int) -> int:
        if address >= count:
            self._fault(f"{what} {address} is outside the memory's {count}")
        return address % count

    def _data(self, data: "bytes | bytearray | memoryview") -> None:
        self.changes += 1
        for byte in data:
            self._store(self._column, self._page, byte)
            column = (self._column + 1) % self._columns
            page = (self._page + 1) % (self._lines // 8)
            if not self._function & _VERTICAL or page == 0:
                self._column = column
            if self._function & _VERTICAL or column == 0:
                self._page = page
