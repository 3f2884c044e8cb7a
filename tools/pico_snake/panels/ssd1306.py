"""The SSD1306 and SSD1315: a charge pump, and windows that fill in either direction."""

from .oled import Oled

_MODE, _COLUMN_SPAN, _PAGE_SPAN, _PUMP, _REFERENCE = 0x20, 0x21, 0x22, 0x8D, 0xAD
_HORIZONTAL, _VERTICAL, _PAGED = 0, 1, 2
_FADE_AND_SCROLL = {0x23: 1, 0x26: 6, 0x27: 6, 0x29: 5, 0x2A: 5, 0x2E: 0, 0x2F: 0, 0xA3: 2, 0xD6: 1}


class Model(Oled):
    parameter_counts = _FADE_AND_SCROLL | {
        _MODE: 1,
        _COLUMN_SPAN: 2,
        _PAGE_SPAN: 2,
        _PUMP: 1,
        _REFERENCE: 1,
    }
    defaults = {_MODE: _PAGED, _PUMP: 0x10, _REFERENCE: 0}  # noqa: RUF012 - no typing here

    def _reset(self) -> None:
        super()._reset()
        self._spans = {_COLUMN_SPAN: (0, self._columns - 1), _PAGE_SPAN: (0, self._lines // 8 - 1)}

    def _apply(self, command: int, parameters: list[int]) -> None:
        if command not in self._spans:
            super()._apply(command, parameters)
            return
        first, last = parameters
        columns = command == _COLUMN_SPAN
        what, count = ("columns", self._columns) if columns else ("pages", self._lines // 8)
        if not first <= last < count:
            self._fault(f"{what} {first}-{last} are outside the memory's {count}")
        if self._registers[_MODE] & 3 == _PAGED:
            self._fault(f"command {command:02X} needs horizontal or vertical addressing")
        self._spans[command] = (first % count, last % count)
        if columns:
            self._column = first % count
        else:
            self._page = first % count

    def _lack(self) -> str:
        if not self._registers[_PUMP] & 0x04:
            return "the charge pump, 8D 14"
        if self._glass["needs_reference"] and not self._registers[_REFERENCE] & 0x10:
            return "the internal current reference, AD 30"
        return ""

    def _advance(self) -> None:
        left, right = self._spans[_COLUMN_SPAN]
        top, bottom = self._spans[_PAGE_SPAN]
        column = self._column + 1 if self._column < right else left
        page = self._page + 1 if self._page < bottom else top
        mode = self._registers[_MODE] & 3
        if mode != _VERTICAL or page == top:
            self._column = column
        if mode == _VERTICAL or (mode == _HORIZONTAL and column == left):
            self._page = page
