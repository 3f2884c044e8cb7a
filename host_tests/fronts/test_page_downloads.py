""" "Put it on my Pico", and the user's own levels on the boards that they fit."""

import json
import zipfile
from base64 import b64decode

import pytest

from pico_snake import boards, paths
from pico_snake.flash import uf2
from pico_snake.flash.images import MODELS, PICO, PICO_2
from support import chip
from support.browser import DESKTOP, PHONE, build_site
from support.chip_player import ChipPlayer
from support.desk import as_the_boot_rom_writes
from support.player import DEFAULT_BOARD

BOT = paths.FIRMWARE.parent / "docs/examples/greedy.py"
BREADBOARD = "breadboard-st7789"
# 16x12, which is too tall for some grids.
TALL = "goal: 3\n" + "\n".join(
    ["." * 15 + "@", *["." * 16] * 5, "....>" + "." * 11, *["." * 16] * 5]
)


@pytest.fixture
def tall(tmp_path):
    (tmp_path / "tall.txt").write_text(TALL)
    return tmp_path / "tall.txt"


def open_dialog(tab):
    tab.page.click("text=Put it on my Pico")
    return tab.page.locator("dialog")


def download(tab, kind):
    with tab.page.expect_download() as started:
        tab.page.click(f"#{kind}")
    return started.value


def test_a_level_is_offered_on_the_boards_that_it_fits(tmp_path, tall, capsys):
    site = build_site(tmp_path / "site", "--level", tall, names=[DEFAULT_BOARD, "thumby"])
    said = capsys.readouterr().out
    assert "tall.txt does not fit thumby" in said
    assert "no UF2: cannot download" in said
    fitting, small = json.loads((site / "boards.json").read_text())
    assert (fitting["lacks"], small["lacks"]) == ([], ["tall.txt"])
    for board in (fitting, small):
        levels = json.loads((site / board["file"]).read_text())["files"]["snake/levels.txt"]
        assert (b"TALL" in b64decode(levels)) == (board is fitting)


def test_a_level_that_does_not_fit_the_first_board_is_refused(tmp_path, tall, capsys):
    build_site(tmp_path / "site", "--board", "thumby", "--level", tall, names=["thumby"], status=1)
    assert "tall.txt" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


@pytest.mark.long
def test_the_downloaded_uf2_plays_on_both_chips(new_tab, site, site_folder, tall):
    chip.require_node()
    micropython = {PICO: uf2.read(chip.image()), PICO_2: uf2.read(chip.image("pico2"))}
    options = ("--level", tall, "--bot", BOT)
    build_site(site_folder / "full", *options, names=[DEFAULT_BOARD], micropython=micropython)
    tab = new_tab(PHONE)
    tab.page.goto(site + "full/")
    open_dialog(tab.wait_for_boot())
    warning = tab.page.locator(".warning")
    assert "replaces everything" in warning.inner_text()
    assert warning.bounding_box()["y"] < tab.page.locator("#uf2").bounding_box()["y"]
    file = download(tab, "uf2")
    assert file.suggested_filename == f"pico-snake-{DEFAULT_BOARD}.uf2"
    for model in (MODELS["pico-w"], PICO_2):
        flash = as_the_boot_rom_writes(file.path().read_bytes(), bytes(model.flash_size))
        with ChipPlayer(boards.load(DEFAULT_BOARD), flash) as player:
            player.wait_for_title().choose("PLAY").tap("up", then_ms=600)
            assert "RESUME" in player.do("confirm").selected
            assert player.opened_saves().load_game().game.moves > 1
            assert b"TALL" in player.files()["snake/levels.txt"]
            assert "snake/extras/bots/greedy.py" in player.files()
            assert player.console == ""


@pytest.mark.long
def test_without_images_the_zip_and_the_wiring_are_still_offered(visit):
    tab = visit(PHONE, f"?board={BREADBOARD}")
    assert "built without" in open_dialog(tab).inner_text()
    assert not tab.page.is_visible("#uf2")
    tab.page.wait_for_function("document.getElementById('wiring-picture').naturalWidth", polling=20)
    with zipfile.ZipFile(download(tab, "zip").path()) as archive:
        names = archive.namelist()
    assert ("play_snake.py" in names, "main.py" in names) == (True, False)


@pytest.mark.long
def test_the_dialog_pauses_the_game_and_keeps_the_keys_until_it_closes(visit):
    tab = visit(DESKTOP)
    tab.type("Enter", "ArrowUp")
    assert not open_dialog(tab).locator("#wiring").is_visible()
    tab.run(5)
    paused = tab.picture()
    assert "RESUME" in " ".join(tab.text(boards.load(DEFAULT_BOARD)))
    tab.type("ArrowDown", "Escape")
    assert (tab.picture(), tab.page.is_visible("dialog")) == (paused, False)
    tab.type("Enter")
    assert (tab.picture() != paused, tab.page.is_visible("dialog")) == (True, False)


@pytest.mark.long
def test_a_damaged_download_is_never_saved(visit, site, site_folder):
    tab = visit(DESKTOP)
    cut = (site_folder / "zip-0.bin").read_bytes()[:-9]
    tab.page.route(site + "zip-0.bin", lambda route: route.fulfill(body=cut))
    open_dialog(tab).locator("#zip").click()
    tab.page.wait_for_function("document.getElementById('zip-problem').textContent", polling=20)
    assert "missing or damaged" in tab.page.inner_text("#zip-problem")
