"""Draws a legend for the window: keys as keycaps, and the board's buttons as discs."""

import pygame

from pico_snake.fronts.keys import ARROWS, Legend

_ROW = 34
_CAP = 24
_PART_GAP = 5
_ENTRY_GAP = 24
# For each kind of part: its ink, its face, and the radius of its corners.
_STYLES = {
    "word": ((168, 176, 196), (0, 0, 0, 0), 0),
    "key": ((240, 243, 250), (62, 69, 88), 5),
    "button": ((13, 40, 24), (95, 224, 122), _CAP // 2),
}
_DEGREES = dict(zip(ARROWS.values(), (0, 90, 180, 270), strict=True))


def draw_legend(legend: Legend, font: pygame.font.Font, printed: dict[str, str]) -> pygame.Surface:
    """`printed` renames the keys that bear other letters on this keyboard."""

    def draw_part(kind: str, text: str) -> pygame.Surface:
        ink, face, radius = _STYLES[kind]
        text = printed.get(text, text) if kind == "key" else text
        label = _arrow(text, ink) if text in _DEGREES else font.render(text, True, ink)
        width = max(_CAP, label.width + 12) if radius else label.width + 2
        part = pygame.Surface((width, _CAP), pygame.SRCALPHA)
        pygame.draw.rect(part, face, part.get_rect(), border_radius=radius)
        part.blit(label, label.get_rect(center=part.get_rect().center))
        return part

    rows = [
        _in_a_row(
            [_in_a_row([draw_part(*p) for p in entry], _PART_GAP) for entry in row], _ENTRY_GAP
        )
        for row in legend
    ]
    size = (max(row.width for row in rows), len(rows) * _ROW + _ROW // 4)
    drawn = pygame.Surface(size, pygame.SRCALPHA)
    drawn.blits([(row, ((drawn.width - row.width) // 2, n * _ROW)) for n, row in enumerate(rows)])
    return drawn


def _arrow(text: str, ink: tuple[int, ...]) -> pygame.Surface:
    """pygame's font has none."""
    up = pygame.Surface((11, 11), pygame.SRCALPHA)
    pygame.draw.polygon(up, ink, [(5, 1), (10, 9), (0, 9)])
    return pygame.transform.rotate(up, _DEGREES[text])


def _in_a_row(pieces: list[pygame.Surface], gap: int) -> pygame.Surface:
    row = pygame.Surface((sum(piece.width + gap for piece in pieces) - gap, _CAP), pygame.SRCALPHA)
    left = 0
    for piece in pieces:
        row.blit(piece, (left, 0))
        left += piece.width + gap
    return row
