"""The pages of `run --html` and `tournament --html`: what they hold, and how Chromium shows it."""

import numpy as np
import pytest

from fronts.conftest import chromium  # noqa: F401 - a fixture
from pico_snake.build.art.pictures import CLEAR
from pico_snake.headless.games import best_pilot, opponents, play, winner
from pico_snake.replay import art, pages
from pico_snake.replay.recording import Recording
from snake.core.field import EDGE
from snake.core.modes import custom
from snake.ui.draw import palette, themes
from support import sloppy_class
from support.bot_files import EXAMPLE, command, written
from support.games import MODE_NAMED, level_game, new_game
from support.replay_pages import data_in, games_in, unpacked

MARKUP = "</script><!--<img src=x onerror=alert(1)>$data"
TALKS = f"""ways = list("EWN")
def pick():
    return ways.pop()
def steer(game):
    print({MARKUP!r}, game.head)
    return pick() if ways else int({MARKUP!r})
"""


@pytest.fixture
def visit(chromium):  # noqa: F811
    """Any error, dialog or request for something else fails the test."""
    problems = []

    def visit(file, width=1280, height=720):
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": height})
        for event in ("pageerror", "dialog", "console"):
            page.on(event, problems.append)
        page.on("request", lambda sent: sent.url == file.as_uri() or problems.append(sent.url))
        page.goto(file.as_uri())
        page.wait_for_selector("main")
        return page

    with chromium.new_context(offline=True) as context:
        yield visit
    assert not problems


def test_the_page_takes_the_games_own_sprites_and_colours(monkeypatch):
    game = new_game(MODE_NAMED["CLASSIC"], 8, 8, 0)
    before = art.for_game(game)
    drawn = art.sheet.pictures(art.CELL)
    drawn["HEADS"][0] = np.full_like(drawn["HEADS"][0], CLEAR)
    monkeypatch.setattr(art.sheet, "pictures", lambda _size: drawn)
    assert art.for_game(game)["sheet"] != before["sheet"]
    pink = palette.Theme("PINK", "", SNAKE=0xFF00FF)
    monkeypatch.setattr(themes, "WORLD_THEMES", (pink,))
    assert art.for_game(game)["colours"]["snake"] == "#ff00ff"


def test_a_page_keeps_only_the_end_of_a_flood_of_output(tmp_path, capsys):
    source = (
        "import os\ndef steer(game):\n    print(os.urandom(99999).hex(), 'end')\n    return 'N'"
    )
    page = tmp_path / "table.html"
    command(
        capsys,
        "tournament",
        *written(tmp_path, loud=source),
        "--grid",
        "8x8",
        "--games",
        1,
        "--html",
        page,
    )
    [game] = unpacked(data_in(page)["fixtures"][1]["recorded"])
    [(frame, text)] = game["snakes"][0]["printed"].items()
    assert (frame, len(text), text[-4:]) == ("4", 1000, "end\n")
    assert page.stat().st_size < 60_000


def test_markup_is_kept_out_of_the_file(tmp_path, capsys):
    page = tmp_path / "game.html"
    command(capsys, "run", "--grid", "8x8", "--bot", *written(tmp_path, mine=TALKS), "--html", page)
    assert games_in(page)[0]["snakes"][0]["printed"]["0"] == MARKUP + " (4, 4)\n"
    (tmp_path / "mine.py").write_text(f"{MARKUP}\n")
    (tmp_path / "$data&lt;.txt").touch()
    command(capsys, "tournament", tmp_path, "--grid", "8x8", "--games", 1, "--html", page)
    assert "$data&lt;.txt" in data_in(page)["leftOut"][0]
    assert page.read_text(encoding="utf-8").count("</script>") == 2


# The cells of every frame, as the page would draw them.
READ_FRAMES = """async () => {
  const source = document.querySelector("script[type=module]").textContent;
  const run = new (async () => {}).constructor(source + "; return new Recording(games[0])");
  const game = await run();
  return Array.from({ length: game.last + 1 }, (_, frame) => [
    ...game.thingsAt(frame), ...game.snakes.flatMap((snake) => snake.at(frame).body),
  ]);
}"""


@pytest.mark.long
@pytest.mark.parametrize(
    "new",
    [
        lambda: new_game(MODE_NAMED["CALCULATOR"], 8, 8, 1),
        lambda: new_game(custom(True, True, True, True, False, True), 12, 10, 1),
        lambda: level_game(30, (18, 16)),
    ],
    ids=["calculator", "mixed duel", "level"],
)
def test_every_frame_is_the_field_as_it_was(new, visit, tmp_path):
    game, fields = new(), []
    pilots = [best_pilot(game), *opponents(game)]
    recording = Recording(0, pilots)

    def watch():
        recording.add_move()
        cells = enumerate(game.field.cells)
        fields.append({cell: tile for cell, tile in cells if tile not in (0, EDGE)})

    play(game, pilots, watch)
    names = ["one", "two"][: len(pilots)]
    pages.write_game(tmp_path / "game.html", game, recording.finish(names, winner(game)))
    frames = visit(tmp_path / "game.html").evaluate(READ_FRAMES)
    assert len(fields) > 20
    assert [{cell: tile for cell, tile in frame if tile} for frame in frames][
        : len(fields)
    ] == fields


@pytest.mark.long
def test_a_game_opens_on_its_death_and_can_be_gone_through(visit, tmp_path, capsys):
    file = tmp_path / "game.html"
    command(capsys, "run", "--grid", "8x8", "--bot", *written(tmp_path, mine=TALKS), "--html", file)
    page = visit(file)

    def shows(move, *texts):
        page.get_by_text(f"Move {move} of 4").wait_for()
        notes = page.inner_text("aside")
        assert all(text in notes for text in texts), notes
        return page.evaluate("document.querySelector('canvas').toDataURL()")

    death = shows(4, "mine.py stopped with an error", f"{MARKUP} (2, 3)", "line 6", "ValueError")
    page.get_by_role("button", name="Back").click()
    before = shows(3, '"E" is the way back, so it goes straight on', f"{MARKUP} (3, 3)")
    assert "ValueError" not in page.inner_text("aside")
    page.get_by_role("button", name="Step").click()
    assert shows(4) == death != before
    page.get_by_role("slider").fill("0")
    shows(1, '"N"', "(4, 4), length 3")
    page.keyboard.press("ArrowRight")
    shows(2, '"W"')

    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3600)
    page.get_by_role("button", name="Play").click()
    page.clock.run_for(130)
    page.keyboard.press("Space")
    page.clock.run_for(1000)
    assert shows(3) == before
    page.get_by_role("button", name="Play").click()
    page.clock.run_for(1000)
    assert shows(4) == death


@pytest.mark.long
def test_a_tournament_fits_a_projector_and_leads_to_every_game(visit, tmp_path, capsys):
    sloppy_class.write(tmp_path)
    for stuck in ("eli.py", "fay.py"):
        (tmp_path / stuck).write_text(TALKS)
    (tmp_path / "dev.py").rename(tmp_path / "&lt;b&gt;dev.py")
    file = tmp_path / "table.html"
    out, _ = command(capsys, "tournament", tmp_path, "--mode", "duel", "--games", 1, "--html", file)
    for size in ((1920, 1080), (1024, 768), (1280, 720)):
        page = visit(file, *size)
        assert page.locator("main").evaluate("main => main.scrollHeight <= main.clientHeight")
    points = [line.split()[-1] for line in out.splitlines()[1:]]
    assert page.locator("a .points").all_inner_texts() == points
    assert "errors 100%" in page.locator("a.row", has_text="&lt;b&gt;dev").inner_text()

    row = page.locator("a.row", has_text="hana")
    won, drew, lost = map(int, row.locator(".record").inner_text().split("-"))
    row.click()
    page.wait_for_selector(".chip")
    chips = page.locator(".chip").all_inner_texts()
    assert [chips.count(letter) for letter in "WDL"] == [won, drew, lost]
    page.locator(".line", has_text="v eli").locator(".chip").last.click()
    assert page.inner_text(".verdict").endswith("hana wins")
    assert MARKUP in page.inner_text("aside")
    page.go_back()
    page.get_by_role("link", name="Table").click()

    best = page.locator("a.row:not(.built-in) .name")
    page.wait_for_selector("a.row")
    one, two = best.all_inner_texts()[:2]
    page.clock.install()
    page.get_by_role("link", name=f"The final: {one} v {two}").click()
    for number in (1, 2):
        page.get_by_text(f"Game {number} of 2").wait_for()
        page.clock.run_for(120_000)
    page.get_by_text("The final is drawn").wait_for()  # the best two are the same bot


@pytest.mark.long
def test_the_final_of_a_game_for_one_is_side_by_side(visit, tmp_path, capsys):
    file = tmp_path / "table.html"
    bots = (EXAMPLE, *written(tmp_path, mine=TALKS))
    command(capsys, "tournament", *bots, "--grid", "8x8", "--games", 2, "--html", file)
    page = visit(file)
    page.get_by_role("link", name="The final: greedy v mine").click()
    page.wait_for_selector("canvas")
    assert page.locator("canvas").count() == 2
    page.get_by_role("link", name="Result").click()
    assert " ".join(page.inner_text(".cup").split()) == "greedy wins the final greedy 2 : 0 mine"
