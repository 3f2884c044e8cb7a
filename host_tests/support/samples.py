"""Saves for tests: files that earlier releases wrote, which every release must open, and new ones.

version1-saves.json was recorded from release 1.0.0: its records after a game in every mode, and
games paused in every mode, each with the state that the same further moves led to there.
"""

import json
from pathlib import Path

from snake.core.saves import Saves

RECORDS_FILE = "snake-records.sav"
SETTINGS_FILE = "snake-settings.sav"
PROGRESS_FILE = "snake-progress.sav"
GAME_FILE = "snake-game.sav"

VERSION_1 = json.loads(Path(__file__).with_name("version1-saves.json").read_text())

# Version 1, from a Thumby's 16x8 field.
RECORDS = bytes.fromhex(
    "534e414b01"
    "0008 0300424141 0100414141 0000000000 0000000000 0000000000"
    "0409 0200414141 0000000000 0000000000 0000000000 0000000000"
    "b6aa7fce"
)
SETTINGS = bytes.fromhex("534e414b01 03 06 02 01 01 03 01 01 5a392d 13531ace")
WRAP_GAME = bytes.fromhex(
    "534e414b01"
    "10 08 02 06 00 688cf317 28000000 0500 9b00 0000 8d00 1700 e1fa1273 2a4305af"
    "505050505050505050505050505050505050"
    "500000000000000000000000000000000050"
    "500000000000000000000000000000000050"
    "500000000000006f6f6f6f63000000000050"
    "500000000000000000656564000000000050"
    "500000000000000000000000000000000050"
    "500000000000000000000000000000000050"
    "500000000000000000000000000000200050"
    "500000000000000000000010000000000050"
    "505050505050505050505050505050505050"
    "0800 0500 0000 5100 5200 5300 4100 4000 3f00 3e00 3d00"
    "46ca972a"
)
DUEL_GAME = bytes.fromhex(
    "534e414b01"
    "10 08 06 08 02 ababfd24 0b000000 0200 8200 0000 0000 0000 e1fa1273 2a4305af"
    "505050505050505050505050505050505050"
    "5000006f6f6f6f0000000000000000000050"
    "500000000000000000007f7f7f7300000050"
    "500000000000000000000000000000000050"
    "500000000000000000000000000000000050"
    "500000000000000000000000000000000050"
    "500000000000000000000000000000000050"
    "500000001000000000000000000000000050"
    "500000000000000000000000000000000050"
    "505050505050505050505050505050505050"
    "0400 0100 0000 1800 1700 1600 1500"
    "0400 0100 0000 3100 3000 2f00 2e00"
    "3067c2b6"
)

BOARD = "thumby"
SAVES = {RECORDS_FILE: RECORDS, SETTINGS_FILE: SETTINGS, GAME_FILE: WRAP_GAME}


class Storage(dict):
    """Files by name, with what Saves needs of hw/storage.py."""

    def names(self):
        return list(self)

    def read(self, name, limit):
        return self[name][:limit] if name in self else None

    def replace(self, name, data):
        self[name] = data

    def remove(self, name):
        del self[name]

    def rename(self, old, new):
        self[new] = self.pop(old)


def files_with(match=None, **settings):
    """Today's files for a paused game, if there is one, and these settings."""
    storage = Storage()
    saves = Saves(storage, 0, 0)
    for name, value in settings.items():
        assert hasattr(saves.settings, name), f"there is no setting called {name}"
        setattr(saves.settings, name, value)
    saves.save_settings()
    if match:
        saves.save_game(match)
    return dict(storage)


def opened(files, cols=16, rows=8):
    """What a power-on would find in a copy of these files."""
    return Saves(Storage(files), cols, rows)
