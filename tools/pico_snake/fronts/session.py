"""A virtual board that follows the saves. Runs on CPython and on MicroPython.

The firmware knows one handheld and one writer. So when another window has saved anything, this one
pauses its game, and switches its board off and on.
"""

from pico_snake.fronts.keyboard import Keyboard
from pico_snake.fronts.shared_saves import SharedSaves
from pico_snake.sim.stepping import run_until

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, MutableMapping
    from typing import Any

_LOOK_EVERY_US = 250_000


class Session:
    """`switch_on(saves)` boots a board, and returns something with its `circuit` and `app`.

    A restart replaces `handheld` and `keyboard`. `roles` and `stick` are the keyboard's.
    """

    def __init__(
        self,
        switch_on: "Callable[[Any], Any]",
        store: "MutableMapping[str, bytes]",
        roles: "dict[str, str]",
        stick: "list[str]",
    ) -> None:
        self._switch_on = switch_on
        self._store = store
        self._keys = roles, stick
        self._start()

    def run(self, duration_us: int) -> None:
        if self._due_us >= self._look_at_us:
            self._follow_saves()
        # A frame may overshoot, so the next call's share is counted from where this one was due.
        self._due_us += duration_us
        run_until(self.handheld.app, self.handheld.circuit.clock, self._due_us)

    def down(self, key: str, typed: str = "") -> None:
        """A press that was meant for a screen from before a restart is dropped."""
        if not self._follow_saves():
            self.keyboard.down(key, typed)

    def up(self, key: str) -> None:
        self.keyboard.up(key)

    def new_tones(self) -> "list[tuple[int, int]]":
        """The buzzer's changes since the last call, as (ms, Hz); 0 Hz is silence."""
        tones = self.handheld.circuit.tones
        found, tones[:] = tones[:], []
        return found

    def _start(self) -> None:
        self._saves = SharedSaves(self._store)
        self.handheld = handheld = self._switch_on(self._saves)
        self.keyboard = Keyboard(handheld.circuit, handheld.app, *self._keys)
        self._due_us = self._look_at_us = handheld.circuit.clock.now_us
        handheld.circuit.tones.insert(0, (0, 0))  # ends any note of the board before

    def _follow_saves(self) -> bool:
        """True if it has restarted."""
        self._look_at_us = self._due_us + _LOOK_EVERY_US
        if not self._saves.is_stale():
            return False
        self.keyboard.pause()
        self._start()
        return True
