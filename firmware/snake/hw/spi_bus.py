"""A display on SPI, with a D/C pin that is low for commands and high for data."""

import machine
from machine import SPI, Pin

from snake import board


def _unwired(level: int) -> None:
    """Stands in for the chip select of a module that has none."""


class SpiBus:
    header = 0  # bytes that `send` needs free at the front of a packet
    connected = True  # nothing is read back, so nobody can tell

    def __init__(self) -> None:
        assert board.SPI_PINS
        sck, mosi, dc, cs = board.SPI_PINS
        # Lift the 48 MHz peripheral clock, which caps SPI at 24 MHz.
        machine.freq(machine.freq(), machine.freq())  # type: ignore[call-overload]
        self._cs = _unwired if cs is None else Pin(cs, Pin.OUT, value=1)
        # Without miso=None, SPI takes a default pin that most boards use for D/C or a button.
        self._spi = SPI(
            board.BUS_BLOCK,
            baudrate=board.BUS_HERTZ,
            polarity=board.SPI_MODE >> 1,
            phase=board.SPI_MODE & 1,
            sck=Pin(sck),
            mosi=Pin(mosi),
            miso=None,
        )
        self.write = self._spi.write
        self.dc = Pin(dc, Pin.OUT, value=0)

    def begin(self) -> None:
        """Select the controller afresh, which realigns the bits if the clock has had a glitch."""
        self._cs(1)
        self._cs(0)

    def send(self, packet: "bytearray | memoryview", is_data: bool) -> None:
        self.dc(is_data)
        self.write(packet)

    def probe(self) -> bool:
        return True

    def close(self) -> None:
        self._cs(1)

    def describe(self) -> str:
        # Only the SPI object's text tells what the divider really gives.
        hertz = int(str(self._spi).split("baudrate=")[1].split(",")[0])
        tenths = (hertz + 50_000) // 100_000
        return f"SPI {tenths // 10}.{tenths % 10} MHZ"
