"""With --source, the Pico's own compiler makes the viper code, faults and all."""

import ast

from pico_snake import paths

IN_REGISTERS = 3  # a function's first variables


def kernels():
    for path in sorted(paths.FIRMWARE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.FunctionDef) and "viper" in str(
                list(map(ast.unparse, node.decorator_list))
            ):
                yield path, node


def clobbered(function):
    """MicroPython 1.26 and 1.27 double a register that indexes a ptr16.

    Up to 1.28 at least, `-x` and `~x` change x if it is in a register.
    """
    stored = [
        node
        for node in ast.walk(function)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    ]
    stored.sort(key=lambda node: (node.lineno, node.col_offset))
    names = [argument.arg for argument in function.args.args] + [node.id for node in stored]
    in_registers = list(dict.fromkeys(names))[:IN_REGISTERS]
    text = ast.unparse(function)
    for node in ast.walk(function):
        if isinstance(node, ast.Subscript):
            base = ast.unparse(node.value)
            is_bytes = (
                base.startswith("ptr8(") or f"{base}: ptr8" in text or f" {base} = ptr8(" in text
            )
            if not is_bytes and ast.unparse(node.slice) in in_registers:
                yield ast.unparse(node)
        elif isinstance(node, ast.UnaryOp) and ast.unparse(node.operand) in in_registers:
            yield from () if isinstance(node.op, ast.Not) else [ast.unparse(node)]


def test_the_check_finds_both_faults():
    source = "def f(a: ptr16, b: ptr8, c: int, d: int):\n return a[c] + b[c] + a[d] + a[c + 1] - -c"
    assert sorted(clobbered(ast.parse(source).body[0])) == ["-c", "a[c]"]


def test_no_kernel_is_one_that_a_supported_micropython_miscompiles():
    found = {(path.name, each.name): list(clobbered(each)) for path, each in kernels()}
    assert len(found) > 10
    assert {kernel: faults for kernel, faults in found.items() if faults} == {}, (
        "make the variable the function's fourth or later"
    )
