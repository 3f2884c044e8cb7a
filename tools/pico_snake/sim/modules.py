"""One virtual board's `machine`, `time` and `os`. Runs on CPython and on MicroPython."""

from pico_snake.sim import clock, machine
from pico_snake.sim.circuit import USB_HZ, Circuit
from pico_snake.sim.files import Files


class Module:
    """Has the given members and no others, so whatever is not simulated is an error."""

    def __init__(self, **members: object) -> None:
        for name, member in members.items():
            setattr(self, name, member)


def hardware_modules(circuit: Circuit, files: Files, seed: int) -> "dict[str, Module]":
    def wired(peripheral: type) -> type:
        return type(peripheral.__name__, (peripheral,), {"circuit": circuit})

    def freq(cpu_hz: "int | None" = None, peripheral_hz: int = USB_HZ) -> "int | None":
        return machine.freq(circuit, cpu_hz, peripheral_hz)

    def urandom(count: int) -> bytes:
        # Not `random`, whose sequence differs between the two interpreters.
        nonlocal seed
        noise = bytearray(count)
        for index in range(count):
            seed = (seed * 0x5851F42D4C957F2D + 0x14057B7EF767814F) % (1 << 64)
            noise[index] = seed >> 56
        return bytes(noise)

    return {
        "machine": Module(
            Pin=wired(machine.Pin),
            SPI=wired(machine.SPI),
            Timer=wired(machine.Timer),
            PWM=wired(machine.PWM),
            freq=freq,
            idle=circuit.clock.idle,
        ),
        "time": Module(
            ticks_ms=circuit.clock.ticks_ms,
            ticks_us=circuit.clock.ticks_us,
            ticks_diff=clock.ticks_diff,
            ticks_add=clock.ticks_add,
            sleep_ms=circuit.clock.sleep_ms,
            sleep_us=circuit.clock.sleep_us,
        ),
        "os": Module(
            listdir=files.listdir,
            rename=files.rename,
            remove=files.remove,
            stat=files.stat,
            urandom=urandom,
        ),
    }
