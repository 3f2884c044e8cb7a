"""The game's tunes, and a reading of their notes that shares nothing with the firmware's."""

from snake.hw import tunes

TUNES = {name: tune for name, tune in vars(tunes).items() if name.isupper()}


def _hertz(note):
    semitone = "C D EF G A B".index(note[0]) + note.count("#") - note.count("b")
    return 440 * 2 ** (int(note[-1]) - 4 + (semitone - 9) / 12)


def as_written(tune):
    """Each change of pitch, as (ms from the start, hertz or 0)."""
    step_ms, notes = tune
    changes, sounding = [], 0
    for at, step in enumerate([*notes.decode().split(), "."]):
        hertz = sounding if step == "-" else 0 if step == "." else _hertz(step)
        if hertz != sounding:
            changes.append((at * step_ms, hertz))
        sounding = hertz
    return changes
