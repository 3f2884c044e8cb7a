"""The adventure's map: a world at a time, with its levels along a path."""

from snake import art, icons
from snake.board import CELL, LINE_HEIGHT, MONOCHROME, SCALE, WIDTH
from snake.core.compat import TYPE_CHECKING
from snake.core.field import EAST, SOUTH
from snake.core.level import FINISH_MEDAL, GEM_MEDAL, PAR_MEDAL
from snake.lettering import CLOCK_SIGN, FOOD_SIGN, GEM_SIGN
from snake.levels import LEVELS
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
    from snake.core.saves import Saves
    from snake.ui.screens.ports import Flow

WORLDS = ("THE MEADOW", "THE TOMB", "THE NIGHT WOOD", "THE ICE CAVES", "THE VOLCANO", "YOUR LEVELS")
YOUR_WORLD = len(WORLDS) - 1
MEDALS = (FINISH_MEDAL, GEM_MEDAL, PAR_MEDAL)

_STOP_WIDTH = 2 * ADVANCE + (3 if HAS_ICONS else 1) * SCALE
_STOP_HEIGHT = TEXT_HEIGHT + 7 * SCALE


def is_open(saves: "Saves", place: int) -> bool:
    """Finishing a level opens the next. The player's own are all open."""
    level = LEVELS[place]
    if not place or level.world == YOUR_WORLD:
        return True
    return bool(saves.medals(LEVELS[place - 1].name) or saves.medals(level.name))


class Adventure(Page):
    repeats = True

    def __init__(self, flow: "Flow") -> None:
        super().__init__(flow)
        self.place = place_of(self.settings.level, LEVELS)  # len(LEVELS) stands for the way back
        self._stops: dict[int, tuple[int, bool]] = {}  # of this world: medals, and if it is open

    def enter(self) -> None:
        level = LEVELS[self.place]
        self.flow.canvas.use(theme_of(self.settings, level))
        self._stops = {
            place: (self.saves.medals(LEVELS[place].name), is_open(self.saves, place))
            for place in range(len(LEVELS))
            if LEVELS[place].world == level.world
        }
        super().enter()

    def footer(self) -> str:
        if not self._stops[self.place][1]:
            return f"FINISH {self.place} FIRST"
        return hint("{ok}:PLAY  {back}:BACK" if HAS_BACK_KEY else "{ok}:PLAY {up} AT 1:BACK")

    def act(self, meaning: int) -> None:
        place = self.place + (1 if meaning == EAST or meaning == SOUTH else -1)
        if meaning == CONFIRM:
            if self._stops[self.place][1]:
                self.flow.start_level(LEVELS[self.place])
        elif meaning == BACK or (place < 0 and not HAS_BACK_KEY):
            self.flow.home()
        else:
            self.place = place % len(LEVELS)
            self.refresh() if self.place in self._stops else self.enter()

    def rows(self) -> "list[Row]":
        level = LEVELS[self.place]
        top = heading(WORLDS[level.world])
        below = [self._details(level)] if IS_ROOMY else [self._goals(level)]
        below.insert(0, line(level.name, INK, LINE_HEIGHT))
        return [top, self._map(BODY_HEIGHT - sum([row.height for row in below + [top]]))] + below

    def _map(self, height: int) -> Row:
        row = Row(height, GROUND)
        places = sorted(self._stops)
        pitch = WIDTH // max(6, len(places))
        swing = min(pitch // 2, (height - _STOP_HEIGHT) // 3)
        x, y = (WIDTH - pitch * (len(places) - 1)) // 2, height // 2
        for place in places:
            swing = -swing
            if place != places[-1]:
                row.box(x, y + swing - SCALE // 2, pitch, SCALE, FRAME)
                row.box(x + pitch - SCALE // 2, y - abs(swing), SCALE, 2 * abs(swing), FRAME)
            if abs(swing) >= CELL and not MONOCHROME:
                wall = art.WALLS[LEVELS[place].world % len(art.WALLS)]
                row.sprite(wall, x - pitch // 4, y - swing * 3 // 2, scale=1)
            self._add_stop(row, place, x, y + swing)
            if place == self.place and abs(swing) >= 8 * SCALE:
                row.sprite(icons.HEAD, x, y + swing - _STOP_HEIGHT // 2 - 3 * SCALE)
            x += pitch
        return row

    def _add_stop(self, row: Row, place: int, x: int, y: int) -> None:
        medals, opened = self._stops[place]
        selected = place == self.place
        left, top = x - _STOP_WIDTH // 2, y - _STOP_HEIGHT // 2
        rim = 2 * SCALE if selected else 1
        rim_slot = PAPER if selected else FRAME
        row.box(left - rim, top - rim, _STOP_WIDTH + 2 * rim, _STOP_HEIGHT + 2 * rim, rim_slot)
        row.box(left, top, _STOP_WIDTH, _STOP_HEIGHT, ACCENT if selected else PAPER)
        slot = ON_ACCENT if selected else INK
        if opened:
            row.label(str(place + 1), x, top + 2 * SCALE + TEXT_HEIGHT // 2, slot)
        elif HAS_ICONS and not selected:
            row.sprite(icons.LOCK, x, y)
        else:
            row.label("?", x, y, slot)
        for at in range(len(MEDALS)):
            if medals & MEDALS[at]:
                pip = x + (3 * at - 4) * SCALE, top + _STOP_HEIGHT - 3 * SCALE
                row.box(pip[0], pip[1], 2 * SCALE, 2 * SCALE, ON_ACCENT if selected else GOLD)

    def _goal_texts(self, level: "Level") -> "list[tuple[str, int]]":
        medals = self._stops[self.place][0]
        texts = (f"{FOOD_SIGN}{level.goal}", GEM_SIGN, f"{CLOCK_SIGN}{level.par}")
        return [(text, GOLD if medals & medal else FAINT) for text, medal in zip(texts, MEDALS)]

    def _goals(self, level: "Level") -> Row:
        row = Row(LINE_HEIGHT)
        x = WIDTH // 4
        for text, slot in self._goal_texts(level):
            row.label(text, x, LINE_HEIGHT // 2, slot)
            x += WIDTH // 4
        return row

    def _details(self, level: "Level") -> Row:
        row = Row(LINE_HEIGHT * 7 // 2)
        add_thumbnail(row, level, WIDTH // 4, row.height // 2, row.height, WIDTH // 2)
        medals = self._stops[self.place][0]
        texts = (f"EAT {level.goal}", "THE GEM", f"PAR {level.par}")
        y = row.height // 2 - LINE_HEIGHT
        for icon, text, medal in zip((icons.FLAG, icons.GEM, icons.CLOCK), texts, MEDALS):
            row.sprite(icon, WIDTH // 2 + 5 * SCALE, y)
            x = WIDTH // 2 + 12 * SCALE + len(text) * ADVANCE // 2
            row.label(text, x, y, GOLD if medals & medal else FAINT)
            y += LINE_HEIGHT
        return row
