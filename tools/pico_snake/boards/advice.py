"""What to tell someone who names no board, has hardware we do not drive, or writes bad TOML."""

import re

NAME_A_BOARD = (
    "name your board with --board NAME (with make, BOARD=NAME); `pico-snake boards` lists them, "
    "and `pico-snake setup` works out any other"
)

_UNSUPPORTED = {
    "max72": "LED matrices such as the MAX7219 are not supported: the game needs 72x40 pixels",
    "ili948": "the ILI9488 and ILI9486 are not supported, and no other controller's driver fits",
    "sh1107": "the SH1107 is not supported, and the SH1106's driver does not fit it",
    "encoder|rotary": "rotary encoders are not supported; steer with buttons or a [stick]",
    "potentiometer|ladder": "knobs and resistor ladders are not supported; use a [stick]",
}


def unsupported(name: str) -> str | None:
    return next((line for known, line in _UNSUPPORTED.items() if re.search(known, name)), None)


def toml_remedy(line: str) -> str:
    """For a line that is not valid TOML."""
    if found := re.search(r"(\w{1,20})\s*=\s*(True|False|TRUE|FALSE)\b", line):
        return f"TOML spells it in small letters; write {found[1]} = {found[2].lower()}"
    if found := re.search(r"(?i)(\w{1,20})\s*=\s*(none|null|nil)\b", line):
        return f"TOML has no {found[2]}; leave {found[1]} out"
    if found := re.search(r"(?i)(\w{1,20})\s*=\s*(?:(?:board\.)?GP(?:IO)?|Pin\()0?(\d\d?)\b", line):
        return f"a pin is just its number; write {found[1]} = {found[2]}"
    return 'not valid TOML; write each key once, as in sck = 10, invert = true or title = "Mine"'
