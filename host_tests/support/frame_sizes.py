"""Which functions of a .mpy file borrow their frame from the heap at every call.

On a Pico with a full heap, finding room for one takes about a millisecond.
"""

import ast
import io

from pico_snake.build.mpy import read_constants, read_number

_WORDS_ON_THE_STACK = 11
_WORDS_A_HANDLER = 3
_SCOPES = (
    ast.FunctionDef | ast.ClassDef | ast.Lambda | ast.ListComp | ast.GeneratorExp | ast.DictComp
)
_BYTECODE = 0


def _words(code):
    """From the prelude, which is MP_BC_PRELUDE_SIG_ENCODE in MicroPython's py/bc.h."""
    byte, shift = code[0], 0
    state, handlers = byte >> 3 & 15, byte >> 2 & 1
    while byte & 0x80:
        byte = code[shift + 1]
        state |= (byte & 0x30) << 2 * shift
        handlers |= (byte & 2) << shift
        shift += 1
    return state + 1 + _WORDS_A_HANDLER * handlers


def _borrows(stream):
    header = read_number(stream)
    code = stream.read(header >> 3)
    if header & 3 == _BYTECODE:
        yield _words(code) > _WORDS_ON_THE_STACK
    else:
        read_number(stream)  # viper's flags
        yield False
    for _ in range(read_number(stream) if header & 4 else 0):
        yield from _borrows(stream)


def _blocks(node, path=()):
    yield ".".join(path)
    todo = list(ast.iter_child_nodes(node))
    while todo:
        child = todo.pop(0)
        if isinstance(child, _SCOPES):
            yield from _blocks(child, (*path, getattr(child, "name", "<inner>")))
        else:
            todo[:0] = ast.iter_child_nodes(child)


def borrowers(source, mpy):
    """Their qualified names. The file has its functions in the order of the source."""
    stream = io.BytesIO(mpy)
    read_constants(stream)
    blocks = _blocks(ast.parse(source))
    return {name for name, big in zip(blocks, _borrows(stream), strict=True) if big}
