"""One virtual board's `machine`, `time`, `select` and `os`. Runs on CPython and on MicroPython."""

from time import gmtime

from pico_snake.sim import buses, clock, machine
from pico_snake.sim.circuit import USB_HZ, Circuit
from pico_snake.sim.files import Files

_POLL = 3
_POLLIN = 1
_POWER_ON_SECONDS = 1_609_459_200  # a Pico's calendar starts on 1 January 2021


class Module:
    """Has the given members and no others, so whatever is not simulated is an error."""

    def __init__(self, **members: object) -> None:
        for name, member in members.items():
            setattr(self, name, member)


class Poll:
    """`select.poll`, for streams written in Python. Nothing is ever typed at `sys.stdin`."""

    def __init__(self, board_clock: clock.Clock) -> None:
        self._clock = board_clock
        self._streams: list = []
        self._end_us: int | None = None

    def register(self, stream: object, _events: int) -> None:
        if hasattr(stream, "ioctl"):
            self._streams.append(stream)

    def ipoll(self, timeout_ms: int) -> "list[tuple[object, int]]":
        # A sleep that stepping.py has interrupted goes on to its first deadline.
        if self._end_us is None and timeout_ms >= 0:
            self._end_us = self._clock.now_us + timeout_ms * 1000
        while True:
            ready = [(each, _POLLIN) for each in self._streams if each.ioctl(_POLL, _POLLIN)]
            if ready or (self._end_us is not None and self._clock.now_us >= self._end_us):
                self._end_us = None
                return ready
            self._clock.idle(self._end_us)


def hardware_modules(circuit: Circuit, files: Files, seed: int) -> "dict[str, Module]":
    def wired(peripheral: type) -> type:
        return type(peripheral.__name__, (peripheral,), {"circuit": circuit})

    def freq(cpu_hz: "int | None" = None, peripheral_hz: int = USB_HZ) -> "int | None":
        if cpu_hz is None:
            return circuit.cpu_hz
        if peripheral_hz not in (USB_HZ, cpu_hz):
            raise ValueError("peripheral freq must be 48_000_000 or the same as the MCU freq")
        circuit.cpu_hz, circuit.peripheral_hz = cpu_hz, peripheral_hz
        return None

    def urandom(count: int) -> bytes:
        # Not `random`, whose sequence differs between the two interpreters.
        nonlocal seed
        noise = bytearray(count)
        for index in range(count):
            seed = (seed * 0x5851F42D4C957F2D + 0x14057B7EF767814F) % (1 << 64)
            noise[index] = seed >> 56
        return bytes(noise)

    def time_ns() -> int:
        return (_POWER_ON_SECONDS * 1_000_000 + circuit.clock.now_us) * 1000

    def time() -> int:
        return time_ns() // 1_000_000_000

    def date(seconds: "int | None" = None) -> "tuple[int, ...]":
        return tuple(gmtime(time() if seconds is None else seconds))[:8]

    return {
        "machine": Module(
            Pin=wired(machine.Pin),
            SPI=wired(buses.SPI),
            I2C=wired(buses.I2C),
            ADC=machine.ADC,
            Timer=wired(machine.Timer),
            PWM=wired(machine.PWM),
            freq=freq,
            # Code takes no time here, so nothing can come between these two.
            disable_irq=lambda: 0,
            enable_irq=lambda _state: None,
            mem32={},
        ),
        "select": Module(poll=lambda: Poll(circuit.clock), POLLIN=_POLLIN),
        "time": Module(
            ticks_ms=circuit.clock.ticks_ms,
            ticks_us=circuit.clock.ticks_us,
            ticks_diff=clock.ticks_diff,
            ticks_add=clock.ticks_add,
            time=time,
            time_ns=time_ns,
            gmtime=date,
            localtime=date,
            sleep=lambda seconds: circuit.clock.sleep_ms(int(1000 * seconds)),
            sleep_ms=circuit.clock.sleep_ms,
            sleep_us=circuit.clock.sleep_us,
        ),
        "os": Module(
            listdir=files.listdir,
            rename=files.rename,
            remove=files.remove,
            stat=files.stat,
            urandom=urandom,
            uname=lambda: Module(machine="Raspberry Pi Pico with RP2040"),
        ),
    }
