from typing import TypeVar

TYPE_CHECKING: bool
_Function = TypeVar("_Function")

def const(value: int) -> int: ...

class micropython:
    @staticmethod
    def viper(function: _Function) -> _Function: ...

# A pointer's name is both an annotation that any buffer fits and a cast. No type is both.
def _unknown(): ...  # noqa: ANN202

ptr8 = _unknown()
ptr16 = _unknown()
