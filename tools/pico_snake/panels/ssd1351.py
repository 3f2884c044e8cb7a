"""The SSD1351 colour OLED, which ignores some of its commands until they are unlocked."""

from .colour import Colour

_COLUMNS, _ROWS, _WRITE, _REMAP, _OFFSET, _LOCK = 0x15, 0x75, 0x5C, 0xA0, 0xA2, 0xFD
_NORMAL, _INVERSE, _OFF, _ON = 0xA6, 0xA7, 0xAE, 0xAF
_LOCKED = (_OFFSET, 0xB1, 0xB3, 0xBB, 0xBE, 0xC1)
_UNLOCK = 0xB1
_VERTICAL, _MIRROR_COLUMNS, _BGR, _MIRROR_ROWS, _SPLIT_ROWS, _18_BIT = 1, 2, 4, 0x10, 0x20, 0x80


class Model(Colour):
    parameter_counts = (
        dict.fromkeys((_REMAP, _LOCK, 0xA1, 0xAB, 0xB5, 0xB6, 0xC7, 0xCA), 1)
        | dict.fromkeys(_LOCKED, 1)
        | {_COLUMNS: 2, _ROWS: 2, 0xB2: 3, 0xB4: 3, 0xC1: 3}
    )

    def _reset(self) -> None:
        super()._reset()
        self._unlocked = False
        self._remap = 0x40
        self._offset = 0x60

    def _act(self, command: int, now_us: int) -> None:
        if command == _WRITE:
            self._start_writing()
            if self._remap & _18_BIT:
                self._fault("pixels sent in 18-bit colour")
        elif command in (_NORMAL, _INVERSE):
            self._set_colours(self._swapped, (command == _INVERSE) != self._glass["inverted"])
        elif command in (_OFF, _ON):
            self.showing = command == _ON
            if self.showing and (self._offset or not self._remap & _SPLIT_ROWS):
                self._fault("this glass needs its rows unshifted (A2 00) and split (A0, bit 5)")
        else:
            self._fault(f"this controller has no command {command:02X}")

    def _apply(self, command: int, parameters: bytes) -> None:
        first = parameters[0]
        if command in _LOCKED and not self._unlocked:
            self._fault(f"command {command:02X} is locked until FD B1")
        elif command == _LOCK:
            self._unlocked = self._unlocked or first == _UNLOCK
        elif command == _OFFSET:
            self._offset = first
        elif command == _REMAP:
            self._remap = first
            mirrors = bool(first & _MIRROR_COLUMNS), bool(first & _MIRROR_ROWS)
            self._address(bool(first & _VERTICAL), *mirrors)
            self._set_colours(bool(first & _BGR) != self._glass["bgr"], self._inverted)
        elif command in (_COLUMNS, _ROWS):
            # Unlike the LCDs', these keep to the memory's axes when it fills vertically.
            if (command == _COLUMNS) != bool(self._remap & _VERTICAL):
                self._left, self._right = parameters
            else:
                self._top, self._bottom = parameters
