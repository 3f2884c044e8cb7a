from array import array
from typing import TypeAlias, TypeVar

TYPE_CHECKING: bool
_Function = TypeVar("_Function")

def const(value: int) -> int: ...

class micropython:
    @staticmethod
    def viper(function: _Function) -> _Function: ...

ptr8: TypeAlias = bytearray | memoryview
ptr16: TypeAlias = array[int] | memoryview
