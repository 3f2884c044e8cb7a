"""The firmware in a web page, on MicroPython for WebAssembly."""
