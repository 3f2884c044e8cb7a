"""Joins this board's bus to its controller's driver, and loads no others."""

from snake.board import DRIVER, I2C_PINS
from snake.hw.panels import Panel

if I2C_PINS:
    from snake.hw.i2c_bus import I2cBus as Bus
else:
    from snake.hw.spi_bus import SpiBus as Bus


def open_display() -> Panel:
    """The controller has been reset, and needs a while before `start`: time to import things."""
    return __import__("snake.hw.panels." + DRIVER, None, None, ("Driver",)).Driver(Bus())
