"""As much of the rp2 port's `machine` as the firmware uses. Runs on CPython and on MicroPython.

Each virtual board subclasses these to give them its `circuit`; see `modules.py`.
"""

from pico_snake.sim.circuit import (
    FALLING,
    FULL_DUTY,
    I2C_FUNCTION,
    INPUT,
    OUTPUT,
    PULL_DOWN,
    PULL_UP,
    PWM_FUNCTION,
    RISING,
    SPI_FUNCTION,
    USB_HZ,
    Circuit,
    Gpio,
    WiringError,
)
from pico_snake.sim.clock import whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_ADC_PINS = (26, 27, 28, 29)
_EIO = 5
_I2C_CLOCKS_A_BYTE = 9
_LOWEST_PWM_HZ = 8


def _set_function(gpio: Gpio, function: int) -> None:
    gpio.function = function
    if gpio.on_output:
        gpio.on_output()


class Pin:
    IN = INPUT
    OUT = OUTPUT
    PULL_UP = PULL_UP
    PULL_DOWN = PULL_DOWN
    IRQ_FALLING = FALLING
    IRQ_RISING = RISING
    circuit: Circuit

    def __init__(
        self, id: int, mode: "int | None" = None, pull: "int | None" = None, *, value: object = None
    ) -> None:
        self.gpio = self.circuit.gpio(id)
        if mode is not None:
            self.init(mode, pull, value=value)

    def init(self, mode: int, pull: "int | None" = None, *, value: object = None) -> None:
        if mode not in (INPUT, OUTPUT) or pull not in (None, PULL_UP, PULL_DOWN):
            raise ValueError("bad pin mode or pull")
        gpio = self.gpio
        gpio.pull = pull
        if value is not None:
            gpio.driven = 1 if value else 0
        _set_function(gpio, mode)

    def __call__(self, level: object = None) -> "int | None":
        gpio = self.gpio
        if level is None:
            return gpio.level()
        gpio.driven = 1 if level else 0
        if gpio.on_output:
            gpio.on_output()
        return None

    def irq(
        self,
        handler: "Callable[[Pin], object] | None",
        trigger: int = FALLING | RISING,
        hard: bool = False,
    ) -> None:
        if handler and not hard:
            raise ValueError("only hard interrupts are simulated")
        self.gpio.edges = trigger
        self.gpio.on_edge = (lambda: handler(self)) if handler else None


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
        self._divisor = spi_divisor(self.circuit.peripheral_hz, whole(baudrate))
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
        _set_function(gpio, SPI_FUNCTION)
        return gpio


def spi_divisor(clock_hz: int, wanted_hz: int) -> int:
    """An even prescaler times a divider of up to 256, for the fastest rate not above the wish."""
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
            _set_function(pin.gpio, I2C_FUNCTION)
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


class ADC:
    def __init__(self, pin: Pin) -> None:
        if pin.gpio.number not in _ADC_PINS:
            raise ValueError("Pin doesn't have ADC capabilities")
        self._gpio = pin.gpio

    def read_u16(self) -> int:
        return self._gpio.analog


class Timer:
    PERIODIC = 1
    circuit: Circuit

    def __init__(self, id: int) -> None:
        if id != -1:
            raise ValueError("Timer doesn't exist")
        self._alarm: Callable[[], None] | None = None

    def init(
        self,
        *,
        mode: int,
        period: int,
        tick_hz: int,
        callback: "Callable[[Timer], object]",
    ) -> None:
        if mode != Timer.PERIODIC:
            raise ValueError("only periodic timers are simulated")
        Timer.deinit(self)
        clock = self.circuit.clock
        period_us = max(1, whole(period) * 1_000_000 // whole(tick_hz))
        due_us = clock.now_us + period_us

        def tick() -> None:
            callback(self)

        def alarm() -> None:
            nonlocal due_us
            due_us += period_us
            clock.at(due_us, alarm)
            clock.schedule(tick)

        self._alarm = alarm
        self.circuit.timers.append(self)
        clock.at(due_us, alarm)

    def deinit(self) -> None:
        if self._alarm:
            self.circuit.clock.cancel(self._alarm)
            self.circuit.timers.remove(self)
            self._alarm = None


class PWM:
    circuit: Circuit

    def __init__(self, pin: Pin, *, freq: int, duty_u16: int) -> None:
        self._gpio = pin.gpio
        self.freq(freq)
        self.duty_u16(duty_u16)
        _set_function(pin.gpio, PWM_FUNCTION)

    def freq(self, hz: int) -> None:
        if whole(hz) < _LOWEST_PWM_HZ:
            raise ValueError("freq too small")
        self.circuit.pwm_hz[self._gpio.pwm_slice] = hz
        self.circuit.pwm_changed()

    def duty_u16(self, duty: int) -> None:
        if not 0 <= whole(duty) <= FULL_DUTY:
            raise ValueError("duty must be from 0 to 65535")
        self._gpio.duty = duty
        self.circuit.pwm_changed()

    def deinit(self) -> None:
        """The counter stops where it is, which can leave the pin high: assume that it does."""
        if self._gpio.duty:
            self._gpio.duty = FULL_DUTY
        self.circuit.pwm_changed()


def freq(circuit: Circuit, cpu_hz: "int | None", peripheral_hz: int) -> "int | None":
    if cpu_hz is None:
        return circuit.cpu_hz
    if peripheral_hz not in (USB_HZ, cpu_hz):
        raise ValueError("peripheral freq must be 48_000_000 or the same as the MCU freq")
    circuit.cpu_hz = cpu_hz
    circuit.peripheral_hz = peripheral_hz
    return None
