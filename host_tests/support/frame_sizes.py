"""Which functions of a .mpy file borrow their frame from the heap at every call.

On a Pico with a full heap, finding room for one takes about a millisecond.
"""

import ast
import io

_WORDS_ON_THE_STACK = 11
_WORDS_A_HANDLER = 3
_SCOPES = (
    ast.FunctionDef | ast.ClassDef | ast.Lambda | ast.ListComp | ast.GeneratorExp | ast.DictComp
)
_BYTECODE = 0
_STRING, _BYTES, _TUPLE = 5, 6, 10


def _number(stream):
    value = 0
    while True:
        byte = stream.read(1)[0]
        value = value << 7 | byte & 0x7F
        if byte < 0x80:
            return value


def _skip_constant(stream):
    kind = stream.read(1)[0]
    if kind == _TUPLE:
        for _ in range(_number(stream)):
            _skip_constant(stream)
    elif kind >= _STRING:
        stream.read(_number(stream) + (kind in (_STRING, _BYTES)))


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
    header = _number(stream)
    code = stream.read(header >> 3)
    if header & 3 == _BYTECODE:
        yield _words(code) > _WORDS_ON_THE_STACK
    else:
        _number(stream)  # viper's flags
        yield False
    for _ in range(_number(stream) if header & 4 else 0):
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
    stream = io.BytesIO(mpy[4:])
    names, constants = _number(stream), _number(stream)
    for _ in range(names):
        length = _number(stream)
        stream.read(0 if length & 1 else length // 2 + 1)
    for _ in range(constants):
        _skip_constant(stream)
    blocks = _blocks(ast.parse(source))
    return {name for name, big in zip(blocks, _borrows(stream), strict=True) if big}
