from typing import TypeAlias, TypeVar

from viper import Pointer  # pyright: ignore[reportMissingImports]

TYPE_CHECKING: bool
_Function = TypeVar("_Function")

def const(value: int) -> int: ...

class micropython:
    @staticmethod
    def viper(function: _Function) -> _Function: ...

# Each is both a cast and an annotation that any buffer fits, as only an unknown type can be.
ptr8: TypeAlias = Pointer
ptr16: TypeAlias = Pointer
