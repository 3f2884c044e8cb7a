"""The SPI and I2C of machine.py, which lead to the panel. Runs on CPython and on MicroPython."""

from pico_snake.sim.circuit import I2C_FUNCTION, SPI_FUNCTION, Circuit, Gpio, WiringError
from pico_snake.sim.clock import whole
from pico_snake.sim.machine import Pin

_EIO = 5
_I2C_CLOCKS_A_BYTE = 9


class SPI:
    circuit: Circuit

    def __init__(
        self,
        id: int,
        *,
        baudrate: int,
        polarity: int = 0,
        phase: int = 0,
        sck: Pin,
        mosi: Pin,
        miso: None,
    ) -> None:
        if id not in (0, 1):
            raise ValueError(f"SPI({id}) doesn't exist")
        self._id = id
        self._mode = polarity * 2 + phase
        self._sck = self._take(sck, 2, "SCK")
        self._mosi = self._take(mosi, 3, "MOSI")
        self.circuit.check_wires(sck=self._sck.number, mosi=self._mosi.number)
        self._divisor = _spi_divisor(self.circuit.peripheral_hz, whole(baudrate))
        self._baudrate = self.circuit.peripheral_hz // self._divisor
        self._checked_hz = 0
        self._spare_cycles = 0

    def __repr__(self) -> str:
        return f"SPI({self._id}, baudrate={self._baudrate}, bits=8)"

    def write(self, buffer: bytes) -> None:
        circuit = self.circuit
        hz = circuit.peripheral_hz
        if hz != self._checked_hz:
            circuit.panel.check_bus(hz // self._divisor, self._mode)
            self._checked_hz = hz
        if self._sck.function != SPI_FUNCTION or self._mosi.function != SPI_FUNCTION:
            raise WiringError("SCK or MOSI was given another function after SPI was set up")
        # Through a memoryview, so that an array counts in bytes and a list is refused.
        data = bytes(memoryview(buffer))
        circuit.send(data)
        cycles = len(data) * 8 * self._divisor + self._spare_cycles
        cycles_per_us = hz // 1_000_000
        self._spare_cycles = cycles % cycles_per_us
        circuit.clock.block(cycles // cycles_per_us)

    def _take(self, pin: Pin, position: int, name: str) -> Gpio:
        gpio = pin.gpio
        if gpio.number & 3 != position or gpio.number >> 3 & 1 != self._id:
            raise ValueError(f"bad {name} pin")
        gpio.set_function(SPI_FUNCTION)
        return gpio


def _spi_divisor(clock_hz: int, wanted_hz: int) -> int:
    """An even prescaler times a divider of up to 256, for the fastest rate up to `wanted_hz`."""
    prescale = 2
    while prescale * 256 * wanted_hz <= clock_hz and prescale < 254:
        prescale += 2
    divider = 256
    while divider > 1 and clock_hz // (prescale * (divider - 1)) <= wanted_hz:
        divider -= 1
    return prescale * divider


class I2C:
    circuit: Circuit

    def __init__(self, id: int, *, sda: Pin, scl: Pin, freq: int) -> None:
        for position, pin in enumerate((sda, scl)):
            if pin.gpio.number & 3 != id * 2 + position:
                raise ValueError("bad SDA or SCL pin")
            pin.gpio.set_function(I2C_FUNCTION)
        self.circuit.check_wires(sda=sda.gpio.number, scl=scl.gpio.number)
        self._hertz = whole(freq)

    def writeto(self, address: int, buffer: bytes) -> None:
        circuit = self.circuit
        answered = circuit.plugged_in and address == circuit.panel.address
        payload = bytes(memoryview(buffer)) if answered else b""
        circuit.panel.receive_i2c(payload, self._hertz, circuit.clock.now_us)
        circuit.clock.block((1 + len(payload)) * _I2C_CLOCKS_A_BYTE * 1_000_000 // self._hertz)
        if not answered:
            raise OSError(_EIO)
