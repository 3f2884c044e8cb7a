"""What a cell looks like, from the game's state alone."""

from snake import art
from snake.art import INSET
from snake.board import CELL, COLS, FIELD_LEFT, FIELD_TOP, ROWS
from snake.core.compat import const, ptr8, ptr16, viper
from snake.core.field import BODY, FOOD, NORTH, RIVAL_BODY, STRAIGHT, WALL, WEST
from snake.core.game import Game
from snake.ui.blocks import draw_sprite
from snake.ui.canvas import Canvas
from snake.ui.slots import DOT, FRUIT, GROUND, RIVAL, SNAKE

FIELD_BOTTOM = FIELD_TOP + ROWS * CELL
INNER = CELL - 2 * INSET
_STRIDE = COLS + 2
_DEAD_EYES = const(4)


class Painter:
    def __init__(self, canvas: Canvas, game: Game, blocks: bool) -> None:
        self.canvas = canvas
        self.field = game.field
        self.cells = game.field.cells
        self.snakes = game.snakes
        self.top = FIELD_BOTTOM - game.field.rows * CELL
        self.blocks = blocks
        self.offset = CELL  # how many pixels of the last move are shown
        self.before = 0  # how many were, a frame ago; negative if that was in the move before
        self.tint = 0  # if set, the palette slot that a snake takes once the game is over
        self._send = canvas.display.send

    @viper
    def slide(self, pixels: memoryview, cell: int, way: int, distance: int, reach: int) -> None:
        """Send a ready picture of a cell's inside, moved `distance` and lengthened by `reach`."""
        row = cell // _STRIDE
        x = FIELD_LEFT + INSET + (cell - row * _STRIDE - 1) * CELL
        y = int(self.top) + INSET + (row - 1) * CELL
        if way == NORTH or way == WEST:
            distance = 0 - distance - reach
        send = self._send
        if way & 1:
            send(x + distance, y, INNER + reach, INNER, pixels)
        else:
            send(x, y + distance, INNER, INNER + reach, pixels)

    @viper
    def paint(self, cell: int) -> None:
        canvas = self.canvas
        fill = canvas.fill_tile
        palette = canvas.palette
        offset = int(self.offset)
        found = ptr8(self.cells)[cell]
        fill(0, 0, CELL, CELL, ptr16(palette)[GROUND])
        if INSET:
            fill(0, 0, 1, 1, ptr16(palette)[DOT])

        if offset < art.TRAIL_GONE:
            for snake in self.snakes:
                if cell == int(snake.vacated):
                    trail = int(snake.trail)
                    shape = art.TRAILS + offset * 2
                    draw_sprite(
                        fill,
                        palette,
                        shape,
                        trail,
                        0,
                        RIVAL if trail >= RIVAL_BODY else SNAKE,
                        0,
                        0,
                    )

        if found >= BODY:
            self._draw_snake(cell, found, offset)
        elif found == WALL:
            draw_sprite(fill, palette, art.BRICK, 0, 0, FRUIT, 0, 0)
        elif offset < CELL and self.field.changes and self.field.is_new(cell):
            # What has just come pops up, and what has just gone leaves sparks.
            shape = art.ITEMS + (found - FOOD >> 4) * 3 + offset * 3 // CELL
            draw_sprite(
                fill,
                palette,
                shape if found else art.SPARKS + offset * 4 // CELL,
                0,
                0,
                FRUIT,
                0,
                0,
            )
        elif found:
            draw_sprite(fill, palette, art.ITEMS + (found - FOOD >> 4) * 3 + 2, 0, 0, FRUIT, 0, 0)

        row = cell // _STRIDE
        x = FIELD_LEFT + (cell - row * _STRIDE - 1) * CELL
        self._send(x, int(self.top) + (row - 1) * CELL, CELL, CELL, canvas.tile)

    @viper
    def _draw_snake(self, cell: int, found: int, offset: int) -> None:
        fill = self.canvas.fill_tile
        palette = self.canvas.palette
        snake = self.snakes[1 if found >= RIVAL_BODY else 0]
        tint = int(self.tint)
        slot = tint if tint else RIVAL if found >= RIVAL_BODY else SNAKE
        eyes_at = CELL  # out of sight
        if cell == int(snake.head):
            eyes_at = offset - CELL
            shape = art.HEADS + offset
            meal = int(snake.found)
            if offset < CELL and FOOD <= meal < WALL:
                shrinking = art.ITEMS + (meal - FOOD >> 4) * 3 + 2 - offset * 3 // CELL
                draw_sprite(fill, palette, shrinking, 0, 0, FRUIT, 0, 0)
                if offset > INSET:
                    draw_sprite(fill, palette, art.SPARKS + offset * 4 // CELL, 0, 0, FRUIT, 0, 0)
        elif offset < art.NECK_SETTLED and cell == int(snake.neck):
            eyes_at = offset
            shape = art.NECKS + offset * 2
        elif cell == int(snake.tail):
            shape = art.TAILS + (offset if snake.vacated else CELL) * 2
        else:
            shape = art.NECKS + CELL * 2
        if self.blocks:
            draw_sprite(fill, palette, art.SEGMENTS + (0 if eyes_at else 1), 0, 0, slot, 0, 0)
        else:
            draw_sprite(fill, palette, shape, found, 0, slot, 0, 0)
        if eyes_at < CELL:
            look = _DEAD_EYES if tint and snake.fate else (ptr8(snake.turns)[0] - found) & 3
            draw_sprite(fill, palette, art.EYES + look, (found & 3) * STRAIGHT, eyes_at, slot, 0, 0)
