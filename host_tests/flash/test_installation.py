"""Which files are copied, moved and removed, with the cable pulled at every step."""

import itertools
import textwrap

import pytest

from flash.memory_files import CablePulledError, MemoryFiles, install, uninstall
from pico_snake import paths
from pico_snake.build.record import RECORD_FILE, Record
from pico_snake.errors import UserError
from pico_snake.flash.installation import Installation

pytestmark = pytest.mark.usefixtures("desk")

LAUNCHER = b"from snake.app import main\n\nmain()\n"
OLD = {
    "main.py": LAUNCHER + b"# old",
    "snake/app.mpy": b"old app",
    "snake/same.mpy": b"same",
    "snake/gone/stale.mpy": b"stale",
}
NEW = {
    "main.py": LAUNCHER,
    "snake/app.mpy": b"new app",
    "snake/same.mpy": b"same",
    "snake/ui/added.mpy": b"added",
}
SOURCE = {path.replace(".mpy", ".py"): data for path, data in NEW.items()}
THEIRS = {
    "main.py": b"# Pico Snake game, my own\nimport snake",
    "boot.py": b"import wifi",
    "snake.py": b"their game",
    "snake/__init__.py": b"would run when ours is imported",
    "snake/app.py": b"would be imported before ours",
    "snake/same.mpy": b"has the name of one of ours",
    "snake/app/map.txt": b"a folder would be imported before ours too",
    "snake/ui": b"a file where we need a folder",
    "snake/levels.mpy": b"in nobody's way",
    "lib/wifi.py": b"a library",
    "snake-records.sav": b"a save",
}
INDENTED = textwrap.indent((paths.FIRMWARE / "main.py").read_text("utf-8"), "    ").encode()
MENU = b"while True:\n    if input():\n        from snake.app import main\n        main()"


def installed(game, over, **options):
    contents = dict(over)
    install(contents, game, **options)
    return contents


def without_record(contents):
    return {path: data for path, data in contents.items() if path != RECORD_FILE}


def after_each_cable_pull(before, action):
    for steps in itertools.count():
        contents = dict(before)
        try:
            action(contents, steps=steps)
        except CablePulledError:
            yield contents
        else:
            assert steps > 5
            return


def test_their_files_are_kept_and_come_back():
    contents = installed(NEW, THEIRS)
    assert NEW.items() <= contents.items()
    assert not contents.keys() & {
        "boot.py",
        "snake/app.py",
        "snake/app/map.txt",
        "snake/__init__.py",
    }
    for untouched in ("snake.py", "snake/levels.mpy", "lib/wifi.py", "snake-records.sav"):
        assert contents[untouched] == THEIRS[untouched]
    uninstall(contents)
    assert contents == THEIRS


def test_an_update_copies_what_changed_and_removes_only_our_stale_files():
    others = {"snake-records.sav": b"a save", "snake/gone/theirs.mpy": b"theirs"}
    contents = installed(OLD, {}) | others
    written = install(contents, NEW)
    assert written == [RECORD_FILE, "snake/app.mpy", "snake/ui/added.mpy", "main.py"]
    assert without_record(contents) == NEW | others


def test_nothing_is_written_when_nothing_changed():
    assert install(installed(NEW, THEIRS), NEW) == []


@pytest.mark.parametrize("path", ["snake/app.mpy", "snake/same.mpy", "snake/gone/stale.mpy"])
def test_an_edited_file_is_backed_up_and_never_comes_back(path, capsys):
    backup = {f"before-snake/1-edited/{path}": b"edited"}
    contents = installed(OLD, {}) | {path: b"edited"}
    assert without_record(installed(NEW, contents)) == NEW | backup
    assert f"Moved your edited {path} to before-snake/1-edited/" in capsys.readouterr().out
    uninstall(contents)
    uninstall(contents)
    assert contents == backup


@pytest.mark.parametrize(("before", "after"), [(SOURCE, NEW), (NEW, SOURCE)])
def test_switching_between_source_and_compiled_leaves_nothing_behind(before, after):
    assert without_record(installed(after, installed(before, {}))) == after
    # Nor after the one was copied by hand over the other, which replaces the record.
    both = installed(before, {}) | installed(after, {})
    assert without_record(installed(after, both, other_form=before)) == after


def test_a_build_copied_by_hand_is_updated_in_place():
    by_hand = OLD | {RECORD_FILE: Record("sprig").listing(OLD).encode()}
    assert without_record(installed(NEW, by_hand)) == NEW
    assert install(dict(NEW), NEW) == [RECORD_FILE]


def test_a_second_main_py_does_not_replace_the_first_backup(capsys):
    contents = installed(NEW, {"main.py": b"first"}) | {"main.py": b"second"}
    install(contents, NEW)
    uninstall(contents)
    assert contents == {"main.py": b"second", "before-snake/1/main.py": b"first"}
    assert "before-snake/1/main.py is still on the Pico" in capsys.readouterr().out


@pytest.mark.parametrize("flashed_again", [True, False])
@pytest.mark.parametrize(
    "edited",
    [
        b"print('mine')\n" + LAUNCHER,
        LAUNCHER + b"print('mine')",
        b"\xef\xbb\xbf" + LAUNCHER.replace(b"\n", b"\r\n"),
        b"try:\r\n    from snake.app import main\r\nfinally: pass",
        b"import sys\ntry:  # to see why\n\tfrom snake.app import main\n\tmain()\nexcept: pass",
        b"try:\n 1\n while True:\n  import gc, snake.app\n  snake.app.main()\nfinally: 0",
        b"if __name__ == '__main__':\n    from snake import app\n    app.main()",
        b"try:\n from snake.app import main\n  main()",
        b"try:\n" + INDENTED + b"\nexcept Exception as error:\n    print(error)",
        b"if Pin(15).value():\n" + INDENTED,
        b"def play():\n" + INDENTED + b"\nplay()",
    ],
)
def test_the_original_main_py_comes_back_after_ours_was_edited(edited, flashed_again):
    contents = installed(OLD, {"main.py": MENU}) | {"main.py": edited}
    if flashed_again:
        install(contents, NEW)
    uninstall(contents)
    assert contents == {"main.py": MENU, "before-snake/2/main.py": edited}


@pytest.mark.parametrize("since", [b"second", MENU, b"# from snake.app import main", b"\0\xff"])
def test_uninstall_leaves_a_main_py_written_since(since):
    contents = installed(NEW, {"main.py": b"first"}) | {"main.py": since}
    uninstall(contents)
    assert contents == {"main.py": since, "before-snake/1/main.py": b"first"}


def test_uninstall_changes_nothing_where_the_game_never_was(capsys):
    contents = dict(THEIRS)
    uninstall(contents)
    assert contents == THEIRS
    assert "not on this Pico" in capsys.readouterr().out


@pytest.mark.parametrize("main", [MENU, LAUNCHER + b"menu()"])
def test_keep_main_there_and_back(main):
    theirs = {"main.py": main, "boot.py": b"import wifi"}
    contents = installed(NEW, theirs, keep_main=True)
    assert without_record(contents) == NEW | theirs
    assert install(contents, NEW, keep_main=True) == []
    install(contents, NEW)
    assert contents["main.py"] == LAUNCHER
    install(contents, NEW, keep_main=True)
    assert without_record(contents) == NEW | theirs
    uninstall(contents)
    assert contents == theirs


def test_keep_main_says_that_their_snake_py_is_hidden(capsys):
    installed(NEW, THEIRS, keep_main=True)
    assert "hides your snake.py" in capsys.readouterr().out


def test_keep_main_starts_the_game_until_there_is_a_main_py_to_keep():
    contents = installed(OLD, {}, keep_main=True)
    assert installed(NEW, contents, keep_main=True)["main.py"] == LAUNCHER
    assert installed(NEW, contents | {"main.py": MENU}, keep_main=True)["main.py"] == MENU


@pytest.mark.parametrize(
    "record",
    [
        b"",
        b"\xff",
        b"[]",
        b'{"board": "x", "digests": []}',
        b'{"board": "x", "main_sha256": "", "modules": ["boot.py", "snake.py", 1]}',
    ],
)
def test_a_damaged_record_costs_no_file(record):
    contents = installed(NEW, THEIRS | {RECORD_FILE: record})
    uninstall(contents)
    assert contents == THEIRS


@pytest.mark.parametrize("keep_main", [False, True])
@pytest.mark.parametrize("before", [None, OLD, SOURCE], ids=["first", "update", "from source"])
def test_a_cable_pulled_during_install(before, keep_main):
    start = installed(before, THEIRS, keep_main=keep_main) if before else THEIRS
    for contents in after_each_cable_pull(
        start, lambda files, steps: install(files, NEW, keep_main=keep_main, steps=steps)
    ):
        starter = "snake/app.mpy" if keep_main else "main.py"
        if contents.get(starter) in (OLD[starter], NEW[starter]):
            whole = [{**game, "main.py": contents["main.py"]} for game in (OLD, NEW, SOURCE)]
            assert any(game.items() <= contents.items() for game in whole), "a mixture would run"
        abandoned = dict(contents)
        uninstall(abandoned)
        assert abandoned == THEIRS
        install(contents, NEW, keep_main=keep_main)
        assert contents == installed(NEW, start, keep_main=keep_main) or not before
        uninstall(contents)
        assert contents == THEIRS


def test_a_cable_pulled_during_uninstall():
    for contents in after_each_cable_pull(installed(NEW, THEIRS), uninstall):
        uninstall(contents)
        assert contents == THEIRS


def test_a_full_filesystem_is_refused_before_any_change():
    contents = dict(THEIRS)
    with pytest.raises(UserError, match=r"too full; delete \d+ KB"):
        install(contents, NEW, free=8192)
    assert contents == THEIRS


def test_a_file_damaged_on_its_way_keeps_the_game_from_starting():
    class Damaging(MemoryFiles):
        def write(self, path, data, sent=None):
            super().write(path, data.replace(b"app", b"apq") if path.endswith("mpy") else data)

    contents = {}
    with pytest.raises(UserError, match="damaged"):
        Installation(Damaging(contents), None).install(Record("sprig"), NEW, {})
    assert "main.py" not in contents
    assert without_record(installed(NEW, contents)) == NEW
