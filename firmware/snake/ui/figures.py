"""Moving a snake on screen, by sending only its two ends.

Composing a cell takes twice as long as sending it. So each end has a ready picture that is sent
again a little further on, and `Painter.paint` is left the corners, meals and wraps.
"""

from array import array

from framebuf import RGB565, FrameBuffer

from snake import art
from snake.board import CELL
from snake.core.compat import TYPE_CHECKING, ptr8, viper
from snake.core.field import BODY, EAST, SOUTH, STRAIGHT
from snake.core.snake import Snake
from snake.ui.blocks import draw_sprite
from snake.ui.painter import INNER, Painter
from snake.ui.slots import GROUND, RIVAL, SNAKE

if TYPE_CHECKING:
    from snake.ui.blocks import Fill


class Figure:
    def __init__(self, painter: Painter, snake: Snake) -> None:
        self._painter = painter
        self._slide = painter.slide
        self._snake = snake
        self._cells = painter.cells
        # In the Blocks look, the head's picture takes in the neck, and the tail's is bare ground.
        long = INNER + (CELL if painter.blocks else 0)
        self._head = memoryview(array("H", bytes(2 * INNER * long)))
        self._fill_head = (
            FrameBuffer(self._head, INNER, long, RGB565).fill_rect,
            FrameBuffer(self._head, long, INNER, RGB565).fill_rect,
        )
        self._tail = memoryview(array("H", bytes(2 * INNER * INNER)))
        self._fill_tail = FrameBuffer(self._tail, INNER, INNER, RGB565).fill_rect
        self._wipe(self._fill_tail)
        self._head_pose = self._tail_pose = -1
        self._head_slides = self._tail_slides = False

    def _wipe(self, fill: "Fill") -> None:
        fill(0, 0, 2 * CELL, 2 * CELL, self._painter.canvas.palette[GROUND])

    def _draw(self, fill: "Fill", shape: int, facing: int, x: int = 0, y: int = 0) -> None:
        slot = SNAKE if self._snake.kind == BODY else RIVAL
        palette = self._painter.canvas.palette
        draw_sprite(fill, palette, shape, facing * STRAIGHT, 0, slot, x - art.INSET, y - art.INSET)

    def _pose_head(self, pose: int) -> None:
        """`pose` is the heading, and above it the way that the snake will go next."""
        self._head_pose = pose
        way = pose & 3
        fill = self._fill_head[way & 1]
        self._wipe(fill)
        x = y = 0
        if self._painter.blocks:
            x = CELL if way == EAST else 0
            y = CELL if way == SOUTH else 0
            self._draw(fill, art.SEGMENTS + 1, 0, x, y)
            self._draw(
                fill, art.SEGMENTS, 0, CELL - x if way & 1 else 0, 0 if way & 1 else CELL - y
            )
        else:
            self._draw(fill, art.HEADS + CELL, way)
        self._draw(fill, art.EYES + ((pose >> 2) - way & 3), way, x, y)

    def paint_front(self) -> None:
        self._painter.paint(self._snake.head)
        self._painter.paint(self._snake.neck)

    @viper
    def jump(self) -> None:
        """Show a whole move in the Blocks look."""
        snake = self._snake
        slide = self._slide
        cell = int(snake.vacated)
        if cell and not ptr8(self._cells)[cell]:  # a head may have taken it already
            slide(self._tail, cell, 0, 0, 0)
        if snake.eventful:
            self.paint_front()
        else:
            way = int(snake.heading)
            pose = ptr8(snake.turns)[0] << 2 | way
            if pose != int(self._head_pose):
                self._pose_head(pose)
            slide(self._head, snake.neck, way, 0, CELL)

    def end_glide(self) -> None:
        """Complete those cells of the last move that the next one will not send."""
        painter, snake = self._painter, self._snake
        if snake.eventful:
            painter.paint(snake.head)
        if painter.before < art.NECK_SETTLED:
            painter.paint(snake.neck)
        if snake.vacated and painter.before < art.TRAIL_GONE:
            painter.paint(snake.vacated)

    def begin_glide(self) -> None:
        """An end can slide if it is passing straight from one cell into the one beside it."""
        snake, field = self._snake, self._painter.field
        way = snake.heading
        self._head_slides = not snake.eventful and field.cells[snake.neck] & 15 == way * STRAIGHT
        way = snake.trail & 3
        self._tail_slides = (
            not field.cells[snake.vacated]
            and snake.trail & 15 == field.cells[snake.tail] & 15 == way * STRAIGHT
            and snake.vacated + field.offsets[way] == snake.tail
        )
        if self._tail_slides and way != self._tail_pose:
            self._tail_pose = way
            self._wipe(self._fill_tail)
            self._draw(self._fill_tail, art.TAILS + CELL * 2, way)

    def glide(self) -> None:
        painter, snake = self._painter, self._snake
        short = painter.offset - painter.before <= art.SLIDE
        if short and self._head_slides:
            if snake.turns[0] << 2 | snake.heading != self._head_pose:
                self._pose_head(snake.turns[0] << 2 | snake.heading)
            self._slide(self._head, snake.neck, snake.heading, painter.offset, 0)
        else:
            if painter.offset > art.INSET:  # before that, the nose is not yet in the cell
                painter.paint(snake.head)
            if painter.before < art.NECK_SETTLED:
                painter.paint(snake.neck)
        if short and self._tail_slides:
            self._slide(self._tail, snake.vacated, self._tail_pose, painter.offset, 0)
        elif snake.vacated:
            painter.paint(snake.tail)
            if painter.before < art.TRAIL_GONE:
                painter.paint(snake.vacated)
        elif painter.before < 0:
            painter.paint(snake.tail)  # growth holds it where the last move left it
