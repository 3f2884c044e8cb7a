"""Finds the line that allocated. With its heap locked, MicroPython has no room for a traceback."""

import ast

_HANDLER = """
try:
    pass
except MemoryError:
    blame({path!r}, _line)
    raise
"""


def with_line_marks(path, source):
    """The source, with each function telling the built-in `blame` where it ran out of memory."""

    def mark(statement):
        return ast.parse(f"_line = {statement.lineno}").body[0]

    tree = ast.parse(source)
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Module | ast.ClassDef):
            continue
        for block in ("body", "orelse", "finalbody"):
            if isinstance(statements := getattr(node, block, None), list):
                statements[:] = [part for each in statements for part in (mark(each), each)]
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple):
            # As written: `a, b = b, a` allocates once ast.unparse has put brackets round it.
            node.value = ast.Name(ast.get_source_segment(source, node.value))
        if isinstance(node, ast.While):
            node.body.append(mark(node))
        if isinstance(node, ast.FunctionDef):
            guarded = ast.parse(_HANDLER.format(path=path)).body[0]
            guarded.body, node.body = node.body, [guarded]
    return ast.unparse(tree)
