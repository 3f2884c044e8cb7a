"""Emulated Picos that run the official MicroPython images, for tests and timings."""
