"""The SSD1306 monochrome controller. Its commands and their parameters all come with D/C low."""

from .base import Panel, noise

_COLUMNS, _PAGES, _LINES = 128, 8, 64
_MODE, _COLUMN_SPAN, _PAGE_SPAN = 0x20, 0x21, 0x22
_PUMP, _MULTIPLEX, _REFERENCE, _SHIFT, _ROW_WIRING = 0x8D, 0xA8, 0xAD, 0xD3, 0xDA
# Pairs of commands whose low bit is the setting; the scan direction's is bit 3.
_REMAP, _ALL_LIT, _INVERSE, _ON, _SCAN = 0xA0, 0xA4, 0xA6, 0xAE, 0xC0
_START_LINE = 0x40
_HORIZONTAL, _VERTICAL, _PAGED = 0, 1, 2

_DEFAULTS = {
    _MODE: _PAGED,
    _PUMP: 0x10,
    _MULTIPLEX: 63,
    _REFERENCE: 0,
    _SHIFT: 0,
    _ROW_WIRING: 0x12,
    _REMAP: 0,
    _ALL_LIT: 0,
    _INVERSE: 0,
    _ON: 0,
    _SCAN: 0,
    _START_LINE: 0,
}
# These change the picture at once; the remap changes only where later bytes are stored.
_REDRAWING = (_MULTIPLEX, _SHIFT, _ALL_LIT, _INVERSE, _SCAN, _START_LINE)
_PARAMETER_COUNTS = {
    command: count
    for count, commands in (
        (1, (_MODE, _PUMP, _MULTIPLEX, _REFERENCE, _SHIFT, _ROW_WIRING)),
        (1, (0x23, 0x81, 0xD5, 0xD6, 0xD9, 0xDB)),  # Fading, contrast, zoom and drive tuning.
        (2, (_COLUMN_SPAN, _PAGE_SPAN, 0xA3)),
        (5, (0x29, 0x2A)),  # Scrolling, like A3 and the next line.
        (6, (0x26, 0x27)),
    )
    for command in commands
}


class Oled(Panel):
    def __init__(self, glass: dict, strict: bool) -> None:
        super().__init__(glass, strict)
        self._memory = noise(_COLUMNS * _PAGES)
        self._xs = [self._place(column, 0)[0] for column in range(_COLUMNS)]
        self._reset()

    def _reset(self) -> None:
        self._registers = dict(_DEFAULTS)
        self._pending: list[int] = []
        self._spans = {_COLUMN_SPAN: (0, _COLUMNS - 1), _PAGE_SPAN: (0, _PAGES - 1)}
        self._column = self._page = 0
        self.showing = False
        self._redraw()

    def _command(self, byte: int, now_us: int) -> None:
        self._pending.append(byte)
        if len(self._pending) > _PARAMETER_COUNTS.get(self._pending[0], 0):
            pending, self._pending = self._pending, []
            self._apply(pending[0], pending[1:])

    def _apply(self, command: int, parameters: list[int]) -> None:
        if command in self._spans:
            self._set_span(command, parameters[0], parameters[1])
        elif parameters:
            self._set(command, parameters[0])
        elif command < 0x10:
            self._column = self._column & 0x70 | command
        elif command < 0x20:
            self._column = (command & 7) << 4 | self._column & 0x0F
        elif command & 0xC0 == _START_LINE:
            self._set(_START_LINE, command & 0x3F)
        elif command & 0xF8 == 0xB0:
            self._page = command & 7
        elif command & 0xF0 == _SCAN:
            self._set(_SCAN, command & 8)
        elif command & 0xFE in (_REMAP, _ALL_LIT, _INVERSE, _ON):
            self._set(command & 0xFE, command & 1)

    def _set_span(self, command: int, first: int, last: int) -> None:
        what, count = ("columns", _COLUMNS) if command == _COLUMN_SPAN else ("pages", _PAGES)
        if not first <= last < count:
            self._fault(f"{what} {first}-{last} are outside the memory's {count}")
        self._spans[command] = (first % count, last % count)
        if command == _COLUMN_SPAN:
            self._column = first % count
        else:
            self._page = first % count

    def _set(self, register: int, value: int) -> None:
        registers = self._registers
        if registers.get(register, value) == value:
            return
        registers[register] = value
        if register in _REDRAWING:
            self._redraw()
            self.changes += 1
        self.showing = bool(registers[_ON] and registers[_PUMP] & 0x04)
        if register == _ON and value:
            if not self.showing:
                self._fault("display switched on with the charge pump off")
            if registers[_ROW_WIRING] & 0x30 != 0x10:
                self._fault("this glass has its rows on alternate sides, so needs DA 12")
            if self._glass["needs_reference"] and not registers[_REFERENCE] & 0x10:
                self._fault("this glass needs the internal current reference, AD 30")

    def _data(self, data: "bytes | bytearray | memoryview") -> None:
        if self._pending:
            self._fault(f"command {self._pending[0]:02X} lacks parameters; is D/C low for them?")
        self.changes += 1
        left, right = self._spans[_COLUMN_SPAN]
        top, bottom = self._spans[_PAGE_SPAN]
        mode, remap = self._registers[_MODE] & 3, self._registers[_REMAP]
        memory, column, page = self._memory, self._column, self._page
        for byte in data:
            segment = _COLUMNS - 1 - column if remap else column
            if memory[page * _COLUMNS + segment] != byte:
                memory[page * _COLUMNS + segment] = byte
                self._draw(segment, page, byte)
            if mode == _VERTICAL:
                page = page + 1 if page < bottom else top
                if page == top:
                    column = column + 1 if column < right else left
            else:
                column = column + 1 if column < right else left
                if column == left and mode == _HORIZONTAL:
                    page = page + 1 if page < bottom else top
        self._column, self._page = column, page

    def _redraw(self) -> None:
        registers = self._registers
        scanned = (registers[_MULTIPLEX] & 0x3F) + 1
        self._ys = [-1] * _LINES  # Where each line of memory is seen.
        for step in range(scanned):
            row = scanned - 1 - step if registers[_SCAN] else step
            line = (step + registers[_START_LINE] + registers[_SHIFT]) % _LINES
            self._ys[line] = self._place(0, row)[1]
        self.pixels[:] = bytes(len(self.pixels))
        for at, byte in enumerate(self._memory):
            self._draw(at % _COLUMNS, at // _COLUMNS, byte)

    def _draw(self, segment: int, page: int, byte: int) -> None:
        x, pixels, width = self._xs[segment], self.pixels, self.width
        if not 0 <= x < width:
            return
        if self._registers[_ALL_LIT]:
            byte = 0xFF
        elif self._registers[_INVERSE]:
            byte ^= 0xFF
        for y in self._ys[page * 8 : page * 8 + 8]:
            if 0 <= y < self.height:
                at = (y * width + x) * 2
                pixels[at] = pixels[at + 1] = 0xFF if byte & 1 else 0
            byte >>= 1
