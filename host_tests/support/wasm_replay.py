"""Runs on MicroPython: replays a recorded session, with the heap locked in the frames of play.

The stand-ins allocate, so the lock is lifted inside them, and put back inside whatever they call.
"""

import sys
from binascii import crc32

from micropython import heap_lock, heap_unlock

from pico_snake.sim.wasm_board import install

_locked = False
_playing = False


def _lock(wanted):
    global _locked
    before, _locked = _locked, wanted
    if wanted and not before:
        heap_lock()
    elif before and not wanted:
        heap_unlock()
    return before


def _under(wants_lock, function):
    # Receiving *arguments would itself allocate.
    def call(first=..., second=...):
        before = _lock(wants_lock())
        try:
            if first is ...:
                return function()
            return function(first) if second is ... else function(first, second)
        finally:
            _lock(before)

    return call


def _unlocked(function):
    return _under(lambda: False, function)


def _guard_stand_ins(machine, time):
    for owner, names in (
        (sys.modules["pico_snake.sim.modules"].Poll, "ipoll"),
        (machine.I2C, "writeto"),
        (machine.SPI, "write"),
        (machine.PWM, "freq duty_u16 deinit"),
        (machine.Timer, "deinit"),
        (time, "ticks_ms ticks_us ticks_diff ticks_add sleep_ms sleep_us"),
    ):
        for name in names.split():
            setattr(owner, name, _unlocked(getattr(owner, name)))
    real_init, real_irq = machine.Timer.init, machine.Pin.irq

    def init(timer, *, mode, period, tick_hz, callback):
        before = _lock(False)
        guarded = _under(lambda: _playing, callback)
        real_init(timer, mode=mode, period=period, tick_hz=tick_hz, callback=guarded)
        _lock(before)

    def irq(pin, handler, trigger=0, hard=False):
        real_irq(pin, handler and _under(lambda: hard or _playing, handler), trigger, hard)

    machine.Timer.init, machine.Pin.irq = init, irq


def replay(board, saves, start_us, steps, tamper):
    """A step is (edges before it, whether it is a frame of play). Returns what each left.

    `tamper` is code to run once the firmware is imported.
    """
    global _playing
    saves = {name: bytes.fromhex(data) for name, data in saves.items()}
    circuit, _ = install(board, saves, 0, start_us)
    _guard_stand_ins(sys.modules["machine"], sys.modules["time"])
    from snake.app import App

    exec(tamper, {})
    app = App()
    trace = []
    for edges, playing in steps:
        for role, pressed in edges:
            circuit.set_button(role, pressed)
        _playing = playing
        _lock(playing)
        try:
            app.step()
        except MemoryError:
            # A locked heap has no room for a traceback, so say what we can.
            _lock(False)
            where = f"frame {len(trace)}, on {type(app.screen).__name__}, after {edges}"
            raise MemoryError(f"allocation in {where}")  # noqa: B904 - MicroPython cannot chain
        _lock(False)
        trace.append([circuit.clock.now_us, crc32(circuit.panel.pixels), circuit.tone])
    return trace, {name: data.hex() for name, data in saves.items()}
