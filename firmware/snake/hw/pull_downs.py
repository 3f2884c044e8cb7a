"""Erratum RP2350-E9: a pin that has been high leaks more current than its pull-down can sink.

A released button to 3V3 would then read as held for ever. The leak stops while the pin's input
is switched off, so doing that for a moment lets the pull-down win.
"""

from os import uname
from time import sleep_us

from machine import disable_irq, enable_irq, mem32

from snake.board import KEY_PINS
from snake.core.compat import const
from snake.core.debounce import Debouncer

_INPUT_ENABLE = const(0x40)
_EVERY_KEY = const(-1)
_DISCHARGE_US = const(30)  # four time constants of the pull-down and 100 pF of wire
# Each pin's register in PADS_BANK0, at the aliases that clear and that set the bits written.
_ALIASES = [
    (1 << key, 0x4003B004 + 4 * pin, 0x4003A004 + 4 * pin)
    for key, pin in enumerate(KEY_PINS)
    if pin is not None and "RP2350" in uname().machine
]


def samplers(keys: Debouncer) -> list:
    """What must be called often on this chip, if anything."""
    discharge()
    return [lambda: discharge(keys.held)] if _ALIASES else []


def discharge(keys: int = _EVERY_KEY) -> None:
    """`keys` has a bit for each that reads as pressed."""
    for bit, clear_bits, set_bits in _ALIASES:
        if keys & bit:
            # The interrupt of a button that really is held must wait until it reads high again.
            state = disable_irq()
            mem32[clear_bits] = _INPUT_ENABLE
            sleep_us(_DISCHARGE_US)
            mem32[set_bits] = _INPUT_ENABLE
            enable_irq(state)
