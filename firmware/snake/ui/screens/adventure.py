"""The adventure's map: a world at a time, with its levels along a path."""

from snake import art, icons
from snake.board import LINE_HEIGHT, SCALE, WIDTH
from snake.core.compat import TYPE_CHECKING, const
from snake.core.field import EAST, SOUTH
from snake.lettering import CLOCK_SIGN, FOOD_SIGN, GEM_SIGN
from snake.levels import LEVELS, load_level
from snake.ui.draw.banners import add_thumbnail
from snake.ui.draw.palette import ACCENT, FAINT, FRAME, GOLD, GROUND, INK, ON_ACCENT, PAPER
from snake.ui.draw.rows import Row, line
from snake.ui.draw.text import ADVANCE, TEXT_HEIGHT
from snake.ui.screens.choices import place_of, theme_of
from snake.ui.screens.items import HAS_ICONS
from snake.ui.screens.keys import BACK, CONFIRM, HAS_BACK_KEY, hint
from snake.ui.screens.page import BODY_HEIGHT, IS_ROOMY, Page, heading

if TYPE_CHECKING:
    from snake.core.level import Level
    from snake.ui.screens.ports import Flow

_WORLDS = (
    "THE MEADOW",
    "THE TOMB",
    "THE NIGHT WOOD",
    "THE ICE CAVES",
    "THE VOLCANO",
    "YOUR LEVELS",
)
_LEVELS_A_WORLD = const(6)
BUILT_IN_LEVELS = const(30)
MEDAL_SIGNS = FOOD_SIGN + GEM_SIGN + CLOCK_SIGN  # in the order of the medals' bits

_STOP_WIDTH = 2 * ADVANCE + (3 if HAS_ICONS else 1) * SCALE
_STOP_HEIGHT = TEXT_HEIGHT + 7 * SCALE


class Adventure(Page):
    repeats = True

    def __init__(self, flow: "Flow") -> None:
        super().__init__(flow)
        self.place = place_of(self.settings.level, LEVELS)

    def enter(self) -> None:
        first = self.place - self.place % _LEVELS_A_WORLD
        self._world = min(first, BUILT_IN_LEVELS) // _LEVELS_A_WORLD
        self._places = range(first, min(first + _LEVELS_A_WORLD, len(LEVELS)))
        self._medals = {
            place: self.saves.medals(LEVELS[place])
            for place in range(first - 1, self._places[-1] + 1)
        }
        self.flow.canvas.use(theme_of(self.settings, self._world))
        super().enter()

    def _is_open(self, place: int) -> bool:
        """Finishing a level opens the next. The player's own are all open."""
        return not 0 < place < BUILT_IN_LEVELS or self._medals[place - 1] + self._medals[place] > 0

    def footer(self) -> str:
        if not self._is_open(self.place):
            return f"FINISH {self.place} FIRST"
        if self._medals[self.place]:
            return f"BEST: {self.saves.fewest_moves(LEVELS[self.place])} MOVES"
        return hint("{ok}:PLAY  {back}:BACK" if HAS_BACK_KEY else "{ok}:PLAY  {up}:BACK")

    def act(self, meaning: int) -> None:
        place = self.place + (1 if meaning == EAST or meaning == SOUTH else -1)
        if meaning == CONFIRM:
            if self._is_open(self.place):
                self.flow.play_level(self.place)
        elif meaning == BACK or (place < 0 and not HAS_BACK_KEY):
            self.flow.home()
        else:
            self.place = place % len(LEVELS)
            if self.place in self._places:
                self.refresh()
            else:
                self.enter()

    def rows(self) -> "list[Row]":
        level = load_level(self.place)
        top, goals = heading(_WORLDS[self._world]), self._goals(level)
        height = BODY_HEIGHT - top.height - LINE_HEIGHT - goals.height
        return [top, self._map(height), line(level.name, INK, LINE_HEIGHT), goals]

    def _map(self, height: int) -> Row:
        row = Row(height, GROUND)
        pitch = WIDTH // _LEVELS_A_WORLD
        swing = min(pitch // 2, (height - _STOP_HEIGHT) // 3)
        x, y = (WIDTH - pitch * (len(self._places) - 1)) // 2, height // 2
        for place in self._places:
            swing = -swing
            if place != self._places[-1]:
                row.box(x, y + swing, pitch, SCALE, FRAME)
                row.box(x + pitch, y - abs(swing), SCALE, 2 * abs(swing), FRAME)
            if IS_ROOMY:
                wall = art.WALLS[self._world % len(art.WALLS)]
                row.sprite(wall, x - pitch // 4, y - swing * 3 // 2, scale=1)
            self._add_stop(row, place, x, y + swing)
            x += pitch
        return row

    def _add_stop(self, row: Row, place: int, x: int, y: int) -> None:
        selected = place == self.place
        left, top = x - _STOP_WIDTH // 2, y - _STOP_HEIGHT // 2
        rim, slot = (2 * SCALE, PAPER) if selected else (1, FRAME)
        row.box(left - rim, top - rim, _STOP_WIDTH + 2 * rim, _STOP_HEIGHT + 2 * rim, slot)
        row.box(left, top, _STOP_WIDTH, _STOP_HEIGHT, ACCENT if selected else PAPER)
        if selected and IS_ROOMY:
            row.sprite(icons.HEAD, x, top - 4 * SCALE)
        if HAS_ICONS and not (selected or self._is_open(place)):
            row.sprite(icons.LOCK, x, y)
        else:
            label = str(place + 1) if self._is_open(place) else "?"
            row.label(label, x, top + 2 * SCALE + TEXT_HEIGHT // 2, ON_ACCENT if selected else INK)
        for medal in range(len(MEDAL_SIGNS)):
            if self._medals[place] >> medal & 1:
                left, slot = x + (3 * medal - 4) * SCALE, ON_ACCENT if selected else GOLD
                row.box(left, top + _STOP_HEIGHT - 3 * SCALE, 2 * SCALE, 2 * SCALE, slot)

    def _goals(self, level: "Level") -> Row:
        """What each medal asks for: in a line, or where there is room beside a picture."""
        row = Row(LINE_HEIGHT * 7 // 2 if IS_ROOMY else LINE_HEIGHT)
        texts = (str(level.goal), "", str(level.par))
        if IS_ROOMY:
            add_thumbnail(row, level, WIDTH // 4, WIDTH // 2)
            texts = (f" EAT {level.goal}", " THE GEM", f" PAR {level.par}")
        for medal in range(len(MEDAL_SIGNS)):
            text = MEDAL_SIGNS[medal] + texts[medal]
            x = (WIDTH + len(text) * ADVANCE) // 2 if IS_ROOMY else (medal + 1) * WIDTH // 4
            y = row.height // 2 + (medal - 1) * LINE_HEIGHT * IS_ROOMY
            row.label(text, x, y, GOLD if self._medals[self.place] >> medal & 1 else FAINT)
        return row
