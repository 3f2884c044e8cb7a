"""MicroPython: goes on the chip as boot.py, and reports the heap when a spare pin is pulled low."""
# pyright: reportMissingImports=false, reportAttributeAccessIssue=false

import gc

from machine import Pin


def _count(_pin: Pin) -> None:
    gc.disable()  # so that the next count takes in everything allocated since this one
    print("heap", gc.mem_alloc(), "used", gc.mem_free(), "free")


def _collect(_pin: Pin) -> None:
    gc.enable()
    gc.collect()
    print("heap", gc.mem_alloc(), "used", gc.mem_free(), "free")


def listen(count_pin: int, collect_pin: int) -> None:
    Pin(count_pin, Pin.IN, Pin.PULL_UP).irq(_count, Pin.IRQ_FALLING)
    Pin(collect_pin, Pin.IN, Pin.PULL_UP).irq(_collect, Pin.IRQ_FALLING)
