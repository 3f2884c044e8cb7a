"""Linear-feedback shift registers, in integers small enough to stay off a Pico's heap."""

from snake.core.compat import const, micropython, ptr8, ptr16

_TAPS = const(0x32800000)  # 30 bits, every non-zero state in one cycle
_MOST_TRIES = const(0x10000)


@micropython.viper
def advance(state: int) -> int:
    """Shift every bit out. 32 shares no factor with the period, so no state is skipped."""
    taps = _TAPS
    for _ in range(32):
        state = (state >> 1) ^ taps if state & 1 else state >> 1
    return state


@micropython.viper
def calculator_cell(half: ptr16, cells: ptr8, cols: int, rows: int) -> int:
    """The calculator's next fruit that is on an empty cell, or 0 if it takes too long to find.

    `half` holds its two 32-bit registers, X then Y, each as a low and a high half.
    """
    for _ in range(_MOST_TRIES):
        x = half[0]
        y = half[2]
        cell = ((y & 0xFF) % rows + 1) * (cols + 2) + (x & 0xFF) % cols + 1
        # Shift right; bits 0, 10, 30 and 31 give the new top bit. A loop takes 40% longer.
        high = half[1]
        half[0] = x >> 1 | (high & 1) << 15
        half[1] = high >> 1 | ((x ^ x >> 10 ^ high >> 14 ^ high >> 15) & 1) << 15
        high = half[3]
        half[2] = y >> 1 | (high & 1) << 15
        half[3] = high >> 1 | ((y ^ y >> 10 ^ high >> 14 ^ high >> 15) & 1) << 15
        if not cells[cell]:
            return cell
    return 0
