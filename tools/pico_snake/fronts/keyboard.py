"""Turns key events into button presses. Runs on CPython and on MicroPython."""

from pico_snake.sim.circuit import Circuit
from pico_snake.sim.stepping import run_until

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PAUSE = "p"
POINTING, TURNING, DUEL = "pointing", "turning", "duel"
FLICK_MS = 80  # the shortest lean of a stick that always counts

# In menus these press a button. In play that button may steer, so they pause instead.
_MENU_KEYS = ("enter", "space", "escape")
# A press and its release can reach us together; much closer than this, they would be a bounce.
_SETTLE_US = 30_000
_MOST_WAITING_PRESSES = 16


class Keyboard:
    """`roles` and `stick` are from keys.py. Other keys do nothing but wake a sleeping screen."""

    def __init__(
        self,
        circuit: Circuit,
        app: "Any",  # noqa: ANN401 - each board has its own App class
        roles: "dict[str, str]",
        stick: "list[str]",
    ) -> None:
        self._circuit = circuit
        self._app = app
        self._roles = roles
        self._stick = stick
        self._held: dict[str, str] = {}
        self._settled_us = dict.fromkeys(roles.values(), 0)
        self._queue_end_us = 0

    def situation(self) -> str:
        """Which of `keys.legends` applies."""
        screen = self._app.screen
        if screen.two_people:
            return DUEL
        return TURNING if hasattr(screen, "steering") and screen.steering.turns else POINTING

    def held(self) -> str:
        """The roles of the buttons that are held down, with spaces between."""
        return " ".join(self._held.values())

    def down(self, key: str) -> None:
        if key in self._held:
            return
        if not self._circuit.panel.showing:
            self._hold(key, self._roles["enter"])
        elif key == PAUSE:
            self._pause_or_resume()
        elif key in _MENU_KEYS and self._is_playing():
            self.pause()
        elif key in self._roles:
            self._hold(key, self._roles[key])

    def up(self, key: str) -> None:
        role = self._held.pop(key, None)
        if role and role not in self._held.values():
            self._move(role, False)

    def tap(self, key: str) -> None:
        self.down(key)
        self.up(key)

    def pause(self) -> None:
        """Pauses and saves whatever is under way, so that the board can be switched off."""
        for key in list(self._held):
            self.up(key)
        self._catch_up()
        self._app.suspend()

    def _pause_or_resume(self) -> None:
        self._catch_up()
        screen = self._app.screen
        self._app.resume()
        if self._app.screen is screen:
            self.pause()

    def _is_playing(self) -> bool:
        self._catch_up()
        return self._app.screen.in_play or self._app.screen.two_people

    def _catch_up(self) -> None:
        """Lets the firmware answer the keys that came before this one."""
        clock = self._circuit.clock
        for _ in range(_MOST_WAITING_PRESSES):
            if run_until(self._app, clock, max(self._queue_end_us + _SETTLE_US, clock.now_us + 1)):
                break

    def _hold(self, key: str, role: str) -> None:
        if role not in self._held.values():
            # Two keys would lean a stick diagonally, which steers nowhere, so the newer one wins.
            for older, leaning in list(self._held.items()):
                if role in self._stick and leaning in self._stick:
                    self.up(older)
            self._move(role, True)
        self._held[key] = role

    def _move(self, role: str, pressed: bool) -> None:
        circuit, is_stick = self._circuit, role in self._stick
        due_us = max(circuit.clock.now_us, self._settled_us[role])
        if pressed or is_stick:
            # Never ahead of a key that was typed earlier and still waits its turn.
            due_us = self._queue_end_us = max(due_us, self._queue_end_us)
        self._settled_us[role] = due_us + (FLICK_MS * 1000 if pressed and is_stick else _SETTLE_US)
        circuit.clock.at(due_us, lambda: circuit.set_button(role, pressed))
