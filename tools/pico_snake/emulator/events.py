"""What an emulated chip is seen to do from outside. Times are microseconds since power-on."""

from typing import Literal, NamedTuple


class SpiRun(NamedTuple):
    """Bytes sent back to back, with no pin changing between them."""

    start_us: float
    end_us: float
    data: bytes
    dc: int | None  # None if the D/C pin is not driven.
    spi: int
    hertz: float
    mode: int


class I2cWrite(NamedTuple):
    """One transfer, from its start condition to its stop."""

    start_us: float
    end_us: float
    data: bytes  # Those that were acknowledged, without the address.
    address: int
    i2c: int
    hertz: float
    acknowledged: bool  # To the end.


class PinChange(NamedTuple):
    time_us: float
    pin: int
    level: float | None  # 0 or 1, the duty from 0 to 1 under PWM, or None if not driven.
    hertz: float  # 0 unless PWM is running.


class Interval(NamedTuple):
    start_us: float
    end_us: float


class FlashOperation(NamedTuple):
    """The erase of one 4 KB sector (45 ms) or the programming of one 256-byte page (0.4 ms)."""

    time_us: float
    kind: Literal["erase", "program"]
    offset: int
