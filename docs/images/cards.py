"""Draws setup's test cards, on a module that it first guesses wrongly. Run by `make pictures`."""

from pathlib import Path

from PIL import Image

from pico_snake.panels.picture import picture_of
from pico_snake.setup import cards
from pico_snake.setup.draft import Draft
from pico_snake.setup.modules import modules
from pico_snake.setup.probe import Probe
from setup.breadboard import Breadboard
from setup.parts import usual

GAP = 12

parts = usual("1.8-green-tab", first_column="bottom", first_row="left", bgr=True)
desk = Breadboard(parts)
probe = Probe(desk.connect)
guessed = Draft.of_module(next(each for each in modules() if "1.8" in each.name), parts.wires)
turned = guessed.changed(mirror_x=False, mirror_y=True, bgr=True)
steps = (
    (guessed, cards.arrows),
    (turned, cards.edges),
    (turned.changed(x_offset=1, y_offset=2), cards.finished),
)
width, height = desk.panel.width + GAP, desk.panel.height + GAP
sheet = Image.new("RGB", (len(steps) * width + GAP, height + GAP), "#555")
for number, (draft, card) in enumerate(steps):
    probe.show(draft, card(draft))
    sheet.paste(picture_of(desk.panel), (GAP + number * width, GAP))
sheet.save(Path(__file__).with_name("test-cards.png"))
