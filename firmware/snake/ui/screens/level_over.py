"""The pages after a level, and after the last level of a world."""

from snake import icons
from snake.core.compat import const
from snake.core.game import WON
from snake.core.match import Match
from snake.levels import LEVELS
from snake.ui.draw.palette import FAINT, GOLD
from snake.ui.screens import worlds
from snake.ui.screens.flow import Flow
from snake.ui.screens.items import Item
from snake.ui.screens.result import Result, cause
from snake.ui.screens.worlds import BUILT_IN, MEDALS_FOR_A_SECRET, SECRET, STOPS

_CRASHES_FOR_HELP = const(3)
_MEDALS = (icons.FINISH_MEDAL, icons.GEM_MEDAL, icons.PAR_MEDAL)


class LevelOver(Result):
    def __init__(self, flow: Flow, match: Match) -> None:
        game, level = match.game, match.game.level
        assert level
        super().__init__(flow, [cause("YOU", game.snake), f"ATE {game.eaten} OF {game.goal}"])
        self.match = match
        self._place = LEVELS.index(level.name) if level.name in LEVELS else len(LEVELS)
        self._is_won = game.outcome == WON
        crashes = 0 if self._is_won else flow.crashes.get(level.name, 0) + 1
        flow.crashes[level.name] = crashes
        self._is_stuck = crashes >= _CRASHES_FOR_HELP and not match.is_gentle

        owned = self.saves.medals(level.name) | match.medals()
        signs = [sign if owned >> at & 1 else "-" for at, sign in enumerate(worlds.MEDAL_SIGNS)]
        medals = "MEDALS " + " ".join(signs)
        if not self._is_won:
            self.mourn("OUCH! TRY SLOWER?" if self._is_stuck else "OUCH!")
            self.lines += [medals] if owned else []
            return
        self.celebrate("WELL DONE!")
        self.pictures = [
            (picture, GOLD) if owned >> at & 1 else (icons.NO_MEDAL, FAINT)
            for at, picture in enumerate(_MEDALS)
        ]
        moves = "AT A GENTLE PACE" if match.is_gentle else f"MOVES {game.moves} PAR {level.par}"
        self.lines = [medals, moves]
        following = self._place + 1 + (worlds.stop_of(self._place) == SECRET - 1)
        if following < len(LEVELS) and following != BUILT_IN:
            self.settings.level = LEVELS[following]

    def items(self) -> "list[Item]":
        flow, place, stop = self.flow, self._place, worlds.stop_of(self._place)
        stays_gentle = self.match.is_gentle and not self._is_won
        items = [Item("TRY AGAIN", icons.AGAIN, lambda: self._again(stays_gentle))]
        if self._is_stuck:
            slower = Item("TRY IT SLOWER", icons.SPEED, lambda: self._again(True))
            slower.about = "FIRST MEDAL ONLY"
            items.append(slower)
        elif stays_gentle:
            items.append(Item("FULL PACE", icons.SPEED, lambda: self._again(False)))
        to_map = Item("MAP", icons.FLAG, self.back)
        if not self._is_won:
            return items + [to_map]
        if stop == SECRET - 1:
            onward = Item("ONWARD", icons.PLAY, lambda: flow.open("level_over.WorldOver", place))
        elif stop != SECRET and place + 1 < len(LEVELS):
            onward = Item("NEXT LEVEL", icons.PLAY, lambda: flow.play_level(place + 1))
        else:
            return [to_map] + items
        return [onward] + items + [to_map]

    def _again(self, gentle: bool) -> None:
        level = self.flow.rematch(self.match).game.level
        assert level
        self.flow.begin(self.flow.level_match(level, gentle))

    def back(self) -> None:
        self.flow.to_map()


class WorldOver(Result):
    def __init__(self, flow: Flow, last_place: int) -> None:
        self._secret = secret = last_place + 1
        medals = flow.saves.medals_of(LEVELS[:BUILT_IN])
        won = worlds.count(medals[secret - SECRET : secret])
        self._is_open = won >= MEDALS_FOR_A_SECRET
        news = "A SECRET IS OPEN!" if self._is_open else f"A SECRET AT {MEDALS_FOR_A_SECRET}"
        super().__init__(
            flow, [worlds.NAMES[secret // STOPS], f"MEDALS {won} OF {3 * SECRET}", news]
        )
        self.celebrate(f"WORLD {secret // STOPS + 1} CROSSED!", "WORLD_DONE")
        if secret + 1 == BUILT_IN:
            self.title = "THE END!"
            self.lines[:2] = (
                "ALL WORLDS CROSSED",
                f"MEDALS {worlds.count(medals)} OF {3 * BUILT_IN}",
            )

    def items(self) -> "list[Item]":
        flow, secret = self.flow, self._secret
        items = []
        if secret + 1 < BUILT_IN:
            items.append(Item("NEXT WORLD", icons.PLAY, flow.to_map))
        if self._is_open:
            items.append(Item("SECRET LEVEL", icons.STAR, lambda: flow.play_level(secret)))
        return items + [Item("MAIN MENU", icons.HOME, self.back)]
