"""Names that MicroPython's compiler knows by sight, made harmless for plain Python."""

TYPE_CHECKING = False  # MicroPython has no typing module


def _same(value):  # noqa: ANN001, ANN202 - typed in compat.pyi
    return value


const = _same

# A @viper function is compiled to machine code for the Pico, and is plain Python elsewhere. Its
# ints are machine words, `int()` takes one out of an object, and a pointer indexes raw memory.
viper = ptr8 = ptr16 = _same


class micropython:
    viper = _same
