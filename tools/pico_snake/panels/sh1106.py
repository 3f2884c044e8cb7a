"""The SH1106: 132 columns, written a page at a time. It has none of the SSD1306's windows."""

from .oled import Oled

_CONVERTER = 0xAD
_PUMP_VOLTAGES = (0x30, 0x31, 0x32, 0x33)


class Model(Oled):
    parameter_counts = {_CONVERTER: 1} | dict.fromkeys(_PUMP_VOLTAGES, 0)
    defaults = {_CONVERTER: 0x8B}  # noqa: RUF012 - no typing here

    def _lack(self) -> str:
        return "" if self._registers[_CONVERTER] == 0x8B else "the DC-DC converter, AD 8B"

    def _advance(self) -> None:
        self._column += 1
