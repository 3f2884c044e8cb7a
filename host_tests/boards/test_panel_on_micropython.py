from dataclasses import replace

import pytest

from pico_snake import boards, paths
from pico_snake.panels.glass import glass_of
from support import wasm
from support.panel_driver import Driver, picture

REPLAY = """
from panels import make_panel
panel = make_panel(glass)
for data, is_data, now_us in traffic:
    panel.receive(bytes.fromhex(data), is_data, now_us)
result = [panel.showing, panel.pixels.hex()]
"""


@pytest.mark.parametrize("name", ["waveshare-lcd-0.96", "thumby"])
def test_micropython_sees_the_same_mistakes(name):
    traffic = []

    class Recorded(Driver):
        def send(self, data, is_data):
            traffic.append((data.hex(), is_data, self.now_us))
            super().send(data, is_data)

    board = boards.load(name)
    wrong = replace(board.display, x_offset=0, mirror_x=False, invert=not board.display.invert)
    seen = Recorded(board, wrong).start().draw(picture(wrong))
    files = {f"panels/{path.name}": path.read_bytes() for path in paths.PACKAGE.glob("panels/*.py")}
    assert wasm.run(REPLAY, files, glass=glass_of(board), traffic=traffic) == [True, seen.hex()]
