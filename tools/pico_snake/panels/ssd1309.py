"""The SSD1309: an SSD1306 with no charge pump or current reference, and with a command lock."""

from . import ssd1306

_PUMP, _REFERENCE, _LOCK = 0x8D, 0xAD, 0xFD
_LOCKED = 0x04


class Model(ssd1306.Model):
    parameter_counts = {  # noqa: RUF012 - no typing here
        command: count
        for command, count in (ssd1306.Model.parameter_counts | {_LOCK: 1}).items()
        if command not in (_PUMP, _REFERENCE)
    }
    defaults = ssd1306.Model.defaults | {_LOCK: 0x12}

    def _apply(self, command: int, parameters: list[int]) -> None:
        if self._registers[_LOCK] & _LOCKED and command != _LOCK:
            self._fault(f"command {command:02X} is locked until FD 12")
        else:
            super()._apply(command, parameters)

    def _lack(self) -> str:
        return ""
