"""The commands that the SSD1306 and the SH1106 share."""

from .paged import Paged

_MULTIPLEX, _SHIFT, _ROW_WIRING = 0xA8, 0xD3, 0xDA
# Pairs of commands whose low bit is the setting; the scan direction's is bit 3.
_REMAP, _ALL_LIT, _INVERSE, _ON, _SCAN = 0xA0, 0xA4, 0xA6, 0xAE, 0xC0
_START_LINE = 0x40
_NOP = 0xE3
_DEFAULTS = {
    _MULTIPLEX: 63,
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
# With contrast, clock, precharge and deselect level.
_WITH_A_PARAMETER = (_MULTIPLEX, _SHIFT, _ROW_WIRING, 0x81, 0xD5, 0xD9, 0xDB)


class Oled(Paged):
    parameter_counts: dict[int, int]  # Of the controller's own commands.
    defaults: dict[int, int]

    def _reset(self) -> None:
        self._registers = _DEFAULTS | self.defaults
        self._pending: list[int] = []
        self._column = self._page = 0
        self.showing = False
        self._scan()

    def _command(self, byte: int, now_us: int) -> None:
        self._pending.append(byte)
        command = self._pending[0]
        wanted = 1 if command in _WITH_A_PARAMETER else self.parameter_counts.get(command, 0)
        if len(self._pending) > wanted:
            parameters, self._pending = self._pending[1:], []
            self._apply(command, parameters)

    def _apply(self, command: int, parameters: list[int]) -> None:
        if parameters:
            self._set(command, parameters[0])
        elif command < 0x10:
            self._column = self._column & 0xF0 | command
        elif command < 0x20:
            self._column = (command & 0x0F) << 4 | self._column & 0x0F
        elif command & 0xC0 == _START_LINE:
            self._set(_START_LINE, command & 0x3F)
        elif command & 0xF8 == 0xB0:
            self._page = command & 7
        elif command & 0xF0 == _SCAN:
            self._set(_SCAN, command & 8)
        elif command & 0xFE in (_REMAP, _ALL_LIT, _INVERSE, _ON):
            self._set(command & 0xFE, command & 1)
        elif command not in self.parameter_counts and command != _NOP:
            self._fault(f"this controller has no command {command:02X}")

    def _set(self, register: int, value: int) -> None:
        registers = self._registers
        if registers.get(register, value) == value:
            return
        registers[register] = value
        if register in _REDRAWING:
            self._scan()
        lack = self._lack()
        self.showing = bool(registers[_ON]) and not lack
        if register == _ON and value:
            if lack:
                self._fault(f"display switched on without {lack}")
            if registers[_ROW_WIRING] & 0x30 != 0x10:
                self._fault("this glass has its rows on alternate sides, so needs DA 12")

    def _data(self, data: "bytes | bytearray | memoryview") -> None:
        if self._pending:
            self._fault(f"command {self._pending[0]:02X} lacks parameters; is D/C low for them?")
        self.changes += 1
        last, remap = self._columns - 1, self._registers[_REMAP]
        for byte in data:
            if self._column > last:
                self._fault(f"column {self._column} is outside the memory's {self._columns}")
                return
            self._store(last - self._column if remap else self._column, self._page, byte)
            self._advance()

    def _scan(self) -> None:
        registers = self._registers
        scanned = (registers[_MULTIPLEX] & 0x3F) + 1
        ys = [-1] * self._lines
        for step in range(scanned):
            row = scanned - 1 - step if registers[_SCAN] else step
            line = (step + registers[_START_LINE] + registers[_SHIFT]) % self._lines
            ys[line] = self._place(0, row)[1]
        self._redraw(ys, bool(registers[_ALL_LIT]), bool(registers[_INVERSE]))

    def _lack(self) -> str:
        """What has still to be switched on before the glass can light, if anything."""
        raise NotImplementedError

    def _advance(self) -> None:
        """Move on from a byte that has been stored."""
        raise NotImplementedError
