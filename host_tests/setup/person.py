"""Someone who knows their own parts and wires, and else sees only the terminal and the glass."""

import io
import re

from setup import eyes

PRINTED = {
    "sck": "SCL SCK CLK D0",
    "mosi": "SDA DIN SDI D1",
    "dc": "DC A0",
    "cs": "CS CE",
    "reset": "RES RST RESET",
    "backlight": "BLK LED",
}
PRINTED_ON_I2C = {"sda": "SDA", "scl": "SCL", "reset": "RES"}
PLACES = {
    "each corner": {
        "top left": "up",
        "top right": "down",
        "bottom left": "left",
        "bottom right": "right",
    },
    "in a column": {"top": "up", "second": "down", "third": "left", "bottom": "right"},
    "in a row": {"leftmost": "left", "second": "up", "third": "down", "rightmost": "right"},
}
MOST_QUESTIONS, MOST_TEXT = 50, 30_000


class Person(io.StringIO):
    """Stands in for standard output, with `answer` for input().

    `desk` has the `panel`, says whether it `is_lit`, and can `tap` a button. `habits` are tried
    before anything else: a pattern for the question, and a reply or a function that may give one.
    """

    def __init__(self, parts, desk, habits=()):
        super().__init__()
        self.parts, self.desk, self.habits = parts, desk, list(habits)
        self.answers = 0  # besides pins and presses
        self.questions = 0
        self.quarter_turns = 0
        self.misses_presses = 0
        self._read_to = 0

    @property
    def text(self):
        return " ".join(self.getvalue().split())

    def flush(self):
        """A prompt to press is the one thing that waits for no typing."""
        new = " ".join(self.getvalue()[self._read_to :].split())
        asked = re.search(r"(?:Press|Push the stick) (?!Enter)(.+?)[.,][^:]*$", new)
        if asked is None:
            return
        self._read_to = self.tell()
        assert self._read_to < MOST_TEXT, new
        if self.misses_presses:
            self.misses_presses -= 1
            return
        parts, name = self.parts, asked[1].split(" (")[0].lower()
        role = PLACES.get(parts.controls, {}).get(name[4:-7], name)
        role = ({"the stick in": "push"} | parts.labels).get(asked[1], role)
        if role in ("a", "b") and role not in parts.buttons:
            assert "If you have none" in new
            role = "up"
        self.desk.tap(role)

    def answer(self, prompt):
        self.questions += 1
        assert self.questions < MOST_QUESTIONS, self.getvalue()
        new = self.getvalue()[self._read_to :] + prompt
        if options := re.findall(r"(?m)^ +(\d+)  (.*)", new):
            self._options, self._question = options, " ".join(new.split())
        reply = self._by_habit(new)
        reply = self._reply(new, prompt) if reply is None else reply
        self.write(f"{prompt}{reply}\n")
        self._read_to = self.tell()
        return reply

    def _by_habit(self, new):
        for habit in self.habits:
            pattern, reply = habit
            if re.search(pattern, " ".join(new.split())):
                self.habits.remove(habit)
                return reply() if callable(reply) else reply
        return None

    def _key(self, label):
        printed = PRINTED_ON_I2C if "sda" in self.parts.make.keys else PRINTED
        return next((key for key, labels in printed.items() if label in labels.split()), None)

    def _reply(self, new, prompt):
        parts = self.parts
        if prompt.startswith("Buzzer"):
            return "none" if parts.buzzer is None else f"GP{parts.buzzer}"
        if key := self._key(re.split(r"\W", prompt)[0]):
            return str(parts.wires.get(key, "none"))
        self.answers += 1
        if prompt.startswith("Your answer ("):
            wanted = self._choice(self._question)
            found = [number for number, text in self._options if re.search(wanted, text, re.I)]
            assert len(found) == 1, (wanted, self.getvalue())
            return found[0]
        if "Type none, or the edges" in prompt:
            return ", ".join(eyes.edges_of(self.look(), ["white"])) or "none"
        assert "Enter" in prompt, self.getvalue()
        if parts.wires is None:
            table = re.findall(r"(?m)^    (\w+) .*to GP(\d+)", new)
            wires = {self._key(label): int(pin) for label, pin in table}
            parts.wires = {key: pin for key, pin in wires.items() if key in parts.make.keys.split()}
        return ""

    def look(self):
        return eyes.seen_on(self.desk.panel, self.quarter_turns)

    def _choice(self, question):
        """A pattern for the right line of a list."""
        parts = self.parts
        if "Which screen" in question:
            return parts.make.looks
        if "Is it wired" in question:
            return "Not yet" if parts.wires is None else "Yes"
        if "seems to be wired" in question:
            return rf"SDA to GP{parts.wires['sda']} .*SCL to GP{parts.wires['scl']} "
        if "What do you see" in question:
            return self._first_look(question)
        if "Which way" in question:
            return eyes.arrows(self.look())[2]
        if "a dot in one corner" in question:
            return eyes.arrows(self.look())[3]
        if "Does it read SNAKE" in question:
            if not eyes.has_outline(self.look()):
                return "line is missing"
            is_right = "fades" not in question or eyes.fades(self.look()) == [
                "red",
                "green",
                "blue",
            ]
            return "Yes" if is_right else "colours are wrong"
        if "steer with" in question:
            return parts.controls
        usual = {
            "What now": "Done",
            "Nothing has moved": "Try again",
            "Then the glass": "Choose the screen",
        }
        return next(reply for words, reply in usual.items() if words in question)

    def _first_look(self, question):
        is_oled = self.parts.make.controller[0] == "s" and self.parts.make.controller[1] != "t"
        showing = self.desk.is_lit and self.desk.panel.showing
        seen = showing and eyes.arrows(self.look())
        if "too faint" in question:
            return f"^{seen[0]} arrows" if seen else "No arrows"
        if "Speckles" in question:
            if seen:
                return "^Lit arrows" if seen[0] == "white" else "^Black arrows"
            return "Speckles" if showing else "Nothing"
        if seen:
            return f"^{seen[0]} arrows on {seen[1]}"
        return "it is lit" if showing or (self.desk.is_lit and not is_oled) else "no glow"
