"""Turns key events into button presses. Runs on CPython and on MicroPython."""

from pico_snake.sim.circuit import Circuit
from pico_snake.sim.stepping import run_until

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PAUSE = "p"
POINTING, TURNING, DUEL, RESULT, INITIALS = "pointing", "turning", "duel", "result", "initials"
FLICK_MS = 80  # the shortest lean of a stick that always counts

# In menus these press a button. In play that button may steer, so they pause instead.
_MENU_KEYS = ("enter", "space", "escape")
# A press and its release can reach us together; much closer than this, they would be a bounce.
_SETTLE_US = 30_000
_MOST_WAITING_PRESSES = 16
_BETWEEN_LETTERS_US = 1_000_000  # A name may go on after its third letter has left the page.
_IN_INITIALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"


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
        self._queue_end_us = self._name_end_us = 0

    def situation(self) -> str:
        """Which of `keys.legends` applies."""
        screen = self._app.screen
        if screen.two_people:
            return DUEL
        if type(screen).__name__ == "Initials":
            return INITIALS
        if any("INITIALS" in item.label for item in getattr(screen, "listed", ())):
            return RESULT
        return TURNING if hasattr(screen, "steering") and screen.steering.turns else POINTING

    def held(self) -> "list[str]":
        """The roles of the buttons that are held down."""
        return list(self._held.values())

    def expects_a_name(self) -> bool:
        """Where a record can be signed, people type their names, so letters are not buttons."""
        if not hasattr(self._app.screen, "steering"):
            self._catch_up()
        goes_on = self._circuit.clock.now_us < self._name_end_us
        return goes_on or self.situation() in (RESULT, INITIALS)

    def down(self, key: str, typed: str = "") -> None:
        """`typed` is the character that the key gives on this keyboard, if it gives one."""
        if key in self._held:
            return
        if not self._circuit.panel.showing:
            self._hold(key, self._roles["enter"])
        elif (typed.strip() or key == "backspace") and self.expects_a_name():
            self._type(typed.upper())
        elif key == PAUSE:
            self._pause_or_resume()
        elif key in _MENU_KEYS and self._could_steer(key):
            self.pause()
        elif key in self._roles:
            self._hold(key, self._roles[key])

    def up(self, key: str) -> None:
        role = self._held.pop(key, None)
        if role and role not in self._held.values():
            self._move(role, False)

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

    def _could_steer(self, key: str) -> bool:
        self._catch_up()
        screen = self._app.screen
        # A board with no back button goes back with left, which would set a waiting snake off.
        if key == "escape" and self._roles.get(key, "left") == "left":
            return hasattr(screen, "steering")
        return screen.in_play or screen.two_people

    def _type(self, letter: str) -> None:
        """With no letter, goes back by one."""
        self._name_end_us = self._circuit.clock.now_us + _BETWEEN_LETTERS_US
        if self.situation() != INITIALS:
            return
        self._app.resume()  # or a dimmed screen would swallow the press
        screen = self._app.screen
        if letter and letter in _IN_INITIALS:
            screen.letters[screen.cursor] = letter
            self._tap("enter")
        elif not letter and screen.cursor and "escape" in self._roles:
            self._tap("escape")

    def _tap(self, key: str) -> None:
        self._move(self._roles[key], True)
        self._move(self._roles[key], False)

    def _catch_up(self) -> None:
        """Lets the firmware answer the keys that came before this one."""
        clock = self._circuit.clock
        for _ in range(_MOST_WAITING_PRESSES):
            if run_until(self._app, clock, max(self._queue_end_us + _SETTLE_US, clock.now_us + 1)):
                break

    def _hold(self, key: str, role: str) -> None:
        self._name_end_us = 0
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
