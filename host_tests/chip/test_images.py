"""Which images the tests run, and what a run says when it cannot have them."""

import subprocess
import sys
from pathlib import Path

import pytest

from pico_snake import paths
from pico_snake.emulator.images import IMAGES, find_image
from pico_snake.flash.images import IMAGE_VARIABLE, OLDEST_VERSION, PICO, Image
from support.chip import REQUIRE_CHIP

pytestmark = pytest.mark.long

# The newest image is at hand, and no other can be downloaded.
TWO_TESTS = """
from pathlib import Path
from pico_snake.errors import UserError
from support import chip

def find_image(name):
    if name != "newest":
        raise UserError("cannot download it")
    return Path("NEWEST-v9.uf2")

chip.find_image = find_image

def test_newest(): chip.image()
def test_oldest(): chip.image("oldest")
"""


def test_with_an_empty_cache_each_name_downloads_its_own_image(tmp_path, monkeypatch):
    monkeypatch.delenv(IMAGE_VARIABLE, raising=False)
    monkeypatch.setattr(paths, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(Image, "fetch", lambda image: image.path)
    files = {name: find_image(name).name for name in IMAGES}
    assert files["oldest"].endswith("-v{}.{}.0.uf2".format(*OLDEST_VERSION))
    assert files["newest"] == PICO.image.name
    assert files["pico-w"].startswith("RPI_PICO_W-")
    assert files["pico2"].startswith("RPI_PICO2-")


@pytest.mark.parametrize(
    ("required", "options", "status", "outcome"),
    [("", ["-n", "2"], 0, "1 passed, 1 skipped"), ("1", [], 1, "1 failed, 1 passed")],
)
def test_a_run_ends_by_saying_what_ran(tmp_path, monkeypatch, required, options, status, outcome):
    tests = Path(__file__).parent.parent
    (tmp_path / "test_two.py").write_text(TWO_TESTS)
    (tmp_path / "conftest.py").write_text((tests / "conftest.py").read_text())
    monkeypatch.setenv(REQUIRE_CHIP, required)
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)  # It could name this very test.
    command = [sys.executable, "-m", "pytest", "-q", "-c", tests.parent / "pyproject.toml"]
    run = subprocess.run([*command, *options, tmp_path], capture_output=True, text=True)
    *_, runtimes, closing = run.stdout.splitlines()
    assert (run.returncode, outcome in closing) == (status, True)
    assert "no oldest image: cannot download it" in run.stdout
    assert runtimes.startswith("Ran with CPython 3.")
    assert runtimes.endswith(", NEWEST-v9; NOT with the oldest image")
