"""The rules of the Custom mode, under a picture of the mix."""

from snake import icons
from snake.board import BANNER_HEIGHT
from snake.ui.draw.banners import maze_banner, scene_banner
from snake.ui.draw.palette import RIVAL
from snake.ui.draw.rows import Row
from snake.ui.screens.choices import RIVALS, maze_of, mazes_for, mix_of
from snake.ui.screens.items import Choice, Item, switch
from snake.ui.screens.menu import Submenu


class Custom(Submenu):
    def header(self) -> "list[Row]":
        mode = mix_of(self.settings)
        maze = maze_of(self.settings, mode) if self.selected().label == "MAZE" else None
        return [maze_banner(BANNER_HEIGHT, maze) if maze else scene_banner(BANNER_HEIGHT, mode)]

    def items(self) -> "list[Item]":
        settings = self.settings
        mazes = tuple(maze.name for maze in mazes_for(mix_of(settings)))
        return [
            switch("WRAP", icons.WRAP, settings, "custom_wraps", "THE EDGES JOIN UP"),
            Choice("MAZE", icons.MAZE, settings, "custom_maze", ("",) + mazes, ("NONE",) + mazes),
            switch("BONUS", icons.STAR, settings, "custom_bonus", "EVERY FIFTH FOOD"),
            switch("BLOCKS", icons.BLOCK, settings, "custom_blocks", "FOOD ADDS A BLOCK"),
            switch("PORTALS", icons.PORTAL, settings, "custom_portals", "IN ONE, OUT OTHER"),
            Choice(
                "RIVAL",
                icons.HEAD,
                settings,
                "custom_rival",
                ("",) + RIVALS,
                ("NONE",) + RIVALS,
                icon_slot=RIVAL,
            ),
        ] + self.way_back()
