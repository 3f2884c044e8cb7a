"""The adventure's map: a world at a time, with its levels along a path."""

from snake import art, icons
from snake.board import LINE_HEIGHT, SCALE, WIDTH
from snake.core.field import EAST, SOUTH
from snake.lettering import STAR_SIGN
from snake.levels import LEVELS, MAZES, load_with_thumbnail
from snake.ui.draw.banners import add_thumbnail
from snake.ui.draw.palette import ACCENT, FAINT, FRAME, GOLD, GROUND, INK, ON_ACCENT, PAPER
from snake.ui.draw.rows import Row, line
from snake.ui.draw.text import ADVANCE, TEXT_HEIGHT
from snake.ui.screens import worlds
from snake.ui.screens.choices import place_of, theme_of
from snake.ui.screens.flow import Flow
from snake.ui.screens.items import HAS_ICONS
from snake.ui.screens.keys import BACK, CONFIRM, HAS_BACK_KEY, hint
from snake.ui.screens.page import BODY_HEIGHT, IS_ROOMY, Page, heading
from snake.ui.screens.worlds import BUILT_IN, MEDAL_SIGNS, MEDALS_FOR_A_SECRET, SECRET, STOPS

_STOP_WIDTH = 2 * ADVANCE + (3 if HAS_ICONS else 1) * SCALE
_STOP_HEIGHT = TEXT_HEIGHT + 7 * SCALE


class Adventure(Page):
    repeats = True

    def __init__(self, flow: Flow) -> None:
        super().__init__(flow)
        self.place = place_of(self.settings.level, LEVELS)

    def enter(self) -> None:
        first = self.place - self.place % STOPS
        self._world = min(first, BUILT_IN) // STOPS
        self._places = range(first, min(first + STOPS, len(LEVELS)))
        places = range(first - 2, self._places[-1] + 1)  # from the level that opens this world
        self._medals = dict(zip(places, self.saves.medals_of([LEVELS[at] for at in places])))
        self._obstacles = {place: self._obstacle(place) for place in self._places}
        self.flow.canvas.use(theme_of(self.settings, self._world))
        self.tune = f"WORLD_{self._world % (BUILT_IN // STOPS) + 1}"
        super().enter()

    def _obstacle(self, place: int) -> str:
        """What keeps a level shut, if anything does. The player's own are all open."""
        if self._medals[place] or not 0 < place < BUILT_IN:
            return ""
        if place % STOPS == SECRET:
            won = worlds.count([self._medals[at] for at in self._places])
            return f"MEDALS {won} OF {MEDALS_FOR_A_SECRET}" if won < MEDALS_FOR_A_SECRET else ""
        before = place - 1 if place % STOPS else place - 2
        return "" if self._medals[before] else f"FINISH {worlds.number_of(before)} FIRST"

    def footer(self) -> str:
        name = LEVELS[self.place]
        if self._medals[self.place]:
            if fewest := self.saves.fewest_moves(name):
                return f"BEST: {fewest} MOVES"
            if fewest := self.saves.fewest_moves(name, ""):  # stored by 2.0.0, with no grid
                return f"OLD BEST: {fewest}"
        keys = "{ok}:PLAY  {back}:BACK" if HAS_BACK_KEY else "{ok}:PLAY  {up}:BACK"
        return self._obstacles[self.place] or hint(keys)

    def act(self, meaning: int) -> None:
        place = self.place + (1 if meaning == EAST or meaning == SOUTH else -1)
        if meaning == CONFIRM:
            if not self._obstacles[self.place]:
                self.flow.play_level(self.place)
        elif meaning == BACK or (place < 0 and not HAS_BACK_KEY):
            self.flow.home()
        else:
            self.place = place % len(LEVELS)
            if self.place in self._places:
                self.refresh()
            else:
                self.flow.show(self)

    def rows(self) -> "list[Row]":
        top = heading(worlds.NAMES[self._world])
        name, goals = LEVELS[self.place], Row(LINE_HEIGHT * 7 // 2 if IS_ROOMY else LINE_HEIGHT)
        if worlds.stop_of(self.place) == SECRET and self._obstacles[self.place]:
            name = "A SECRET LEVEL"
            goals.centre(f"WIN {MEDALS_FOR_A_SECRET} MEDALS HERE", FAINT)
        else:
            self._add_goals(goals)
        height = BODY_HEIGHT - top.height - LINE_HEIGHT - goals.height
        return [top, self._map(height), line(name, INK, LINE_HEIGHT), goals]

    def _map(self, height: int) -> Row:
        row = Row(height, GROUND)
        pitch = WIDTH // STOPS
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
        selected, is_shut = place == self.place, self._obstacles[place]
        left, top = x - _STOP_WIDTH // 2, y - _STOP_HEIGHT // 2
        rim, slot = (2 * SCALE, PAPER) if selected else (1, FRAME)
        row.box(left - rim, top - rim, _STOP_WIDTH + 2 * rim, _STOP_HEIGHT + 2 * rim, slot)
        row.box(left, top, _STOP_WIDTH, _STOP_HEIGHT, ACCENT if selected else PAPER)
        if selected and IS_ROOMY:
            row.sprite(icons.HEAD, x, top - 4 * SCALE)
        is_secret = worlds.stop_of(place) == SECRET
        if HAS_ICONS and is_shut and not (selected or is_secret):
            row.sprite(icons.LOCK, x, y)
        else:
            label = "?" if is_shut else STAR_SIGN if is_secret else str(worlds.number_of(place))
            row.label(label, x, top + 2 * SCALE + TEXT_HEIGHT // 2, ON_ACCENT if selected else INK)
        for medal in range(len(MEDAL_SIGNS)):
            if self._medals[place] >> medal & 1:
                left, slot = x + (3 * medal - 4) * SCALE, ON_ACCENT if selected else GOLD
                row.box(left, top + _STOP_HEIGHT - 3 * SCALE, 2 * SCALE, 2 * SCALE, slot)

    def _add_goals(self, row: Row) -> None:
        """What each medal asks for: in a line, or where there is room beside a picture."""
        level, thumbnail = load_with_thumbnail(len(MAZES) + self.place)
        texts = (str(level.goal), "", str(level.par))
        if IS_ROOMY:
            add_thumbnail(row, thumbnail, WIDTH // 5, WIDTH * 2 // 5)
            texts = (f" EAT {level.goal}", " THE GEM", f" {level.par} MOVES")
        for medal in (0, 1, 2) if level.has_gem else (0, 2):
            text = MEDAL_SIGNS[medal] + texts[medal]
            x = WIDTH * 2 // 5 + len(text) * ADVANCE // 2 if IS_ROOMY else (medal + 1) * WIDTH // 4
            y = row.height // 2 + (medal - 1) * LINE_HEIGHT * IS_ROOMY
            row.label(text, x, y, GOLD if self._medals[self.place] >> medal & 1 else FAINT)
