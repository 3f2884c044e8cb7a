"""Running code on a Pico through mpremote's raw REPL, with every failure put in one line."""

import ast
import contextlib
import errno
import struct
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Self, cast

import serial
from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from pico_snake.errors import UserError

# The most that one request may take.
STEP_SECONDS = 30
# What a program gets to save its work after Ctrl-C, before another is sent.
STOP_SECONDS = 3
# How long the system may hold a port that has only just appeared.
NEW_PORT_SECONDS = 10

_RAW_REPL = b"raw REPL; CTRL-B to exit\r\n"
# Only a soft reset ends the old program's timers and threads, whose printing would garble every
# answer. It also runs boot.py, which could start them again or never end, so that is renamed for
# the moment. A watchdog outlives even the reset, and would fire in mid-copy.
_BEFORE_RESET = b"""
import os, sys
if sys.implementation.name == 'micropython' and sys.platform == 'rp2':
 import machine
 machine.mem32[(0x400d8000 if 'RP2350' in os.uname().machine else 0x40058000) + 0x3000] = 1 << 30
 os.chdir('/')
 if 'boot.py' in os.listdir() and 'boot.py.snake' not in os.listdir():
  os.rename('boot.py', 'boot.py.snake')
"""
# After a power cut in a move, littlefs hides the moved file's neighbour until something is opened
# for writing. That finishes the move, even if the open fails.
_AFTER_RESET = """
import os, sys
try: open('/no such file', 'r+b').close()
except OSError: pass
if 'boot.py.snake' in os.listdir() and 'boot.py' not in os.listdir():
 os.rename('boot.py.snake', 'boot.py')
"""
_LINK_ERRORS = (TransportError, OSError, struct.error)


class PicoError(UserError):
    """Code that was sent to the Pico raised an exception there."""


class _TimedPort:
    """What mpremote sees of the port. Its own timeouts wait for a silence that may never come."""

    def __init__(self, port: serial.Serial) -> None:
        self._port = port
        self.deadline = 0.0

    def _in_time(self) -> serial.Serial:
        if time.monotonic() > self.deadline:
            raise TimeoutError
        return self._port

    def inWaiting(self) -> int:
        return self._in_time().in_waiting

    def read(self, size: int) -> bytes:
        return self._in_time().read(size)

    def write(self, data: bytes) -> None:
        self._in_time().write(data)


class Connection:
    """Stops the Pico's program, and starts it again at the end."""

    def __init__(self, port: str, *, just_appeared: bool = False) -> None:
        self.port = port
        self._transport = _open(port, time.monotonic() + NEW_PORT_SECONDS * just_appeared)
        self._serial = cast(serial.Serial, self._transport.serial)
        self._timed = _TimedPort(self._serial)
        self._transport.serial = cast(Any, self._timed)
        self._stopped = False
        try:
            with self._step():
                self._serial.write_timeout = STEP_SECONDS
                self._interrupt()
                self._reset()
            self.run(_AFTER_RESET)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def run(self, code: str) -> str:
        """What `code` prints."""
        with self._step():
            printed, error = self._transport.exec_raw(code, timeout=STEP_SECONDS)
            if error:
                raise TransportExecError(printed, error.decode(errors="replace"))
            return printed.decode(errors="replace")

    def value(self, expression: str) -> Any:  # noqa: ANN401 - any literal
        printed = self.run(f"print(repr({expression}))")
        try:
            return ast.literal_eval(printed)
        except (SyntaxError, ValueError):
            raise UserError(
                f"the answers on {self.port} are garbled; close other programs that use it"
            ) from None

    def restart(self, watch_seconds: float) -> str:
        """Run boot.py and main.py. Returns what they print in that time, or until they end."""
        with self._step():
            self._start_program()
            self._read_until(b"soft reboot\r\n", STEP_SECONDS)
            printed = self._read_until(b"\r\nMicroPython v", watch_seconds)
        return printed.decode(errors="replace").removesuffix("MicroPython v")

    def enter_bootsel(self) -> None:
        with contextlib.suppress(UserError), self._step():
            self._transport.exec_raw_no_follow("import machine\nmachine.bootloader()")
        self._stopped = False
        self.close()

    def close(self) -> None:
        with contextlib.suppress(*_LINK_ERRORS):
            if self._stopped:
                self._start_program()
        # Not the transport's own close(), which fails on an unplugged port and leaves it open.
        with contextlib.suppress(*_LINK_ERRORS):
            self._serial.close()

    def _interrupt(self) -> None:
        """Not mpremote's way, whose Ctrl-C could cut short a program that is saving."""
        with contextlib.suppress(serial.SerialTimeoutException):
            for _ in range(3):
                self._serial.write(b"\x03")
                # Ctrl-A is repeated because a program may read and drop it.
                for _ in range(10):
                    self._serial.write(b"\r\x01")
                    if self._read_until(_RAW_REPL, STOP_SECONDS / 10).endswith(_RAW_REPL):
                        self._stopped = True
                        return
        self._serial.reset_output_buffer()  # Or closing the port would wait for it to be read.
        raise UserError(
            f"the Pico on {self.port} does not answer Ctrl-C; close serial monitors, switch it off "
            "and on, and retry; failing that, hold BOOTSEL as you plug it in, and flash --rescue"
        )

    def _reset(self) -> None:
        # The first Ctrl-D runs the code, and the second resets.
        self._serial.write(_BEFORE_RESET + b"\x04\x04")
        for expected in (b"soft reboot\r\n", _RAW_REPL):
            if not self._read_until(expected, STEP_SECONDS).endswith(expected):
                raise TimeoutError

    def _start_program(self) -> None:
        self._stopped = False
        self._serial.write(b"\r\x02\x04")  # The ordinary REPL, and a soft reset from there

    def _read_until(self, ending: bytes, seconds: float) -> bytes:
        self._serial.timeout = seconds
        data = self._serial.read_until(ending)
        self._serial.timeout = STEP_SECONDS
        return data

    @contextlib.contextmanager
    def _step(self) -> Iterator[None]:
        self._timed.deadline = time.monotonic() + STEP_SECONDS
        try:
            yield
        except TransportExecError as error:
            last_line = error.error_output.strip().splitlines()[-1]
            raise PicoError(f"the Pico reported {last_line}; run the same command again") from None
        except _LINK_ERRORS:
            raise UserError(
                f"lost the Pico on {self.port}; plug it in again and run the same command again"
            ) from None


def _open(port: str, deadline: float) -> SerialTransport:
    while True:
        try:
            return SerialTransport(port, timeout=STEP_SECONDS)
        except TransportError:
            if time.monotonic() >= deadline:
                raise UserError(_why_closed(port)) from None
            time.sleep(0.2)


def _why_closed(port: str) -> str:
    """mpremote drops the system's error, so ask again."""
    try:
        serial.Serial(port, exclusive=True).close()
    except serial.SerialException as error:
        # Windows gives no errno, and says "access denied" of a port that is in use.
        if error.errno == errno.ENOENT or "FileNotFoundError" in str(error):
            return f"there is no port {port}; plug the Pico in, or leave out --port"
        if error.errno == errno.EACCES and sys.platform == "linux":
            return (
                f"no permission to use {port}; run `sudo usermod -aG {_group_of(port)} $USER`, "
                "then log out and in"
            )
        if error.errno not in (errno.EAGAIN, errno.EBUSY) and "PermissionError" not in str(error):
            return f"cannot open {port} ({error}); check the name, or leave out --port"
    return f"{port} is in use; close Thonny or any other program that has it open"


def _group_of(port: str) -> str:
    import grp  # Windows has none.

    group = Path(port).stat().st_gid
    # Never advise joining root's group.
    return grp.getgrgid(group).gr_name if group else "dialout"
