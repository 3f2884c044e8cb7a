"""A Pico's files as a dictionary, for tests that need no chip."""

from pico_snake.build.record import Record, sha256
from pico_snake.flash.installation import PARTIAL_FILE, Installation, read_record
from pico_snake.flash.pico_files import PicoFiles, folders_of


class CablePulledError(Exception):
    pass


class MemoryFiles(PicoFiles):
    """The cable is pulled after `steps` changes."""

    def __init__(self, contents, steps=-1, free=10**6):
        self.contents, self.steps, self.free = contents, steps, free
        self.written = []

    def _step(self):
        self.steps -= 1
        if self.steps == -1:
            raise CablePulledError

    def sizes(self, places):
        return {
            path: len(data)
            for path, data in self.contents.items()
            if {path, *folders_of(path)} & set(places)
        }

    def digests(self, paths):
        return {path: sha256(self.contents[path]) for path in paths}

    def free_bytes(self):
        return self.free

    def read(self, path):
        return self.contents[path]

    def write(self, path, data, sent=None):
        self._step()
        assert not self.contents.keys() & folders_of(path), "a file is in the way of a folder"
        self.contents[path] = b""
        self._step()
        self.contents[path] = data
        self.written.append(path)

    def rename(self, old, new):
        self._step()
        self.contents[new] = self.contents.pop(old)
        self.written.append(new)

    def remove(self, paths):
        for path in paths:
            self._step()
            del self.contents[path]

    def prune(self, folder):
        """A dictionary has no empty folders."""


def installation_on(files):
    return Installation(files, read_record(files))


def install(contents, game, keep_main=False, other_form=None, **options):
    """Returns the paths that were written, in order."""
    files = MemoryFiles(contents, **options)
    installation_on(files).install(Record("sprig", keep_main=keep_main), game, other_form or {})
    return [path for path in files.written if path != PARTIAL_FILE]


def uninstall(contents, **options):
    installation_on(MemoryFiles(contents, **options)).uninstall()
