"""A rough model of a Pico's heap, which holds the firmware's loaded code and nothing else."""

import ast
from collections.abc import Mapping
from functools import cache

# Fitted to what each of the firmware's modules takes on the emulated chip.
_BYTES_A_MODULE = 250
_BYTES_A_NODE = 3
_PLENTY = 230_000  # free on a Pico that has just started


@cache
def _cost(source: str) -> int:
    nodes = list(ast.walk(ast.parse(source)))
    constants = [node.value for node in nodes if isinstance(node, ast.Constant)]
    data = sum(len(value) for value in constants if isinstance(value, bytes))
    return _BYTES_A_MODULE + _BYTES_A_NODE * len(nodes) + data


class Heap:
    """`modules` is the board's `sys.modules`. With no `size`, it never runs short."""

    def __init__(self, size: int | None, modules: Mapping[str, object]) -> None:
        self.size = size
        self._modules = modules
        self._sources: dict[str, str] = {}

    def mem_alloc(self) -> int:
        return sum(_cost(source) for name, source in self._sources.items() if name in self._modules)

    def mem_free(self) -> int:
        return _PLENTY if self.size is None else self.size - self.mem_alloc()

    def load(self, name: str, source: str) -> None:
        """Raises MemoryError if a module of this source would not fit."""
        if self.size is not None and _cost(source) > self.mem_free():
            raise MemoryError(f"memory allocation failed, allocating {_cost(source)} bytes")
        self._sources[name] = source
