"""Getting the right MicroPython onto a Pico, without losing the files that its flash holds.

Each model's image keeps its files at another place. Files that have to move go by way of an archive
on this computer, which is named after the Pico until they are back, so that a pulled cable is
repaired by running the command again.
"""

from collections.abc import Mapping
from dataclasses import replace

from pico_snake.build.record import MAIN
from pico_snake.errors import UserError
from pico_snake.flash import archives, bootsel, rescue, uf2
from pico_snake.flash.backups import BOOT, Backups
from pico_snake.flash.connection import Connection
from pico_snake.flash.image_choice import ImageChoice
from pico_snake.flash.images import Model
from pico_snake.flash.pico_files import PicoFiles, space_for
from pico_snake.flash.rescue import Filesystem
from pico_snake.flash.runtime import Runtime


def set_up(
    pico: Connection, runtime: Runtime, choice: ImageChoice, *, from_bootsel: bool, unlock: bool
) -> Connection:
    """Returns `pico`, or a new connection if it took another image.

    To `unlock` is to move boot.py and main.py away before any image can run them.
    """
    running = runtime.model
    is_mounted, has_files = pico.value("(os.statvfs('/')[2] > 0, bool(os.listdir('/')))")
    # Only our own first image mounts nothing, so that one was left by a pulled cable.
    from_bootsel = from_bootsel or not is_mounted
    if choice.model:
        choice.check_chip(running)
    may_change = from_bootsel or (runtime.is_pico and not running.radio)
    if choice.model not in (None, running) and not may_change:
        print(f"{runtime} stays; to replace it, flash with BOOTSEL held as you plug it in.")
    if not (runtime.is_pico or from_bootsel):
        return pico

    found = rescue.find(pico, running) if from_bootsel or not has_files else []
    if has_files:
        root = Filesystem("", running.filesystem_offset, running.filesystem_size)
        found = [root, *(other for other in found if other.start != root.start)]
    models = {files: files.model(running.family) for files in found}
    for files in found:
        if files.ends_with_flash and not models[files]:
            choice.check_other_board((files.start + files.size) // 2**20)
    # The files that the user goes on with. Any others are left over from earlier firmware.
    current = next(
        (files for files in found if models[files] and (has_files or from_bootsel)), None
    )
    current_model = models[current] if current else None
    model = (choice.model if may_change else None) or current_model or running
    if not choice.allows(model):
        model = running
    image = choice.image(model) if model != running or not is_mounted else None

    for files in found:
        if files != current:
            archive = archives.save(archives.new_path("earlier-firmware"), files.read(pico))
            print(f"Saved the files of the Pico's earlier firmware in {archive}")
    serial_number = pico.value("__import__('machine').unique_id()").hex()
    in_transit = archives.path_of(f"moving-{serial_number}")
    moving = archives.load(in_transit) if in_transit.exists() else {}
    if current and current_model != model:
        moving = current.read(pico) | moving
        _check_room(moving, model)
        print(f"Saved the Pico's files in {archives.save(in_transit, moving)}, to move them.")
    elif current and unlock and not is_mounted:
        _move_start_files_away(pico, current.start - running.filesystem_offset)

    if image:
        pico = bootsel.replace_image(
            pico, image if current_model == model else _erasing(image, model)
        )
    if moving:
        _put_back(PicoFiles(pico), moving)
        copy = in_transit.rename(archives.new_path("moved"))
        print(f"Put the Pico's {len(moving)} files back. Their copy is now {copy}")
    return pico


def _check_room(files: Mapping[str, bytes], model: Model) -> None:
    sizes = {f"root/{path}": len(data) for path, data in files.items()}
    if (lacking := space_for(sizes) - model.filesystem_size) > 0:
        raise UserError(
            f"the Pico's files do not fit beside the MicroPython of a {model.name}; "
            f"delete {lacking // 1024} KB of them and run this again"
        )


def _erasing(image: uf2.Uf2, model: Model) -> uf2.Uf2:
    """With the first two blocks of the filesystem blank, it formats and mounts nothing stale."""
    start = model.filesystem_offset
    blank = dict.fromkeys((start, start + uf2.SECTOR), b"\xff" * uf2.PAGE)
    return replace(image, pages=image.pages | blank)


def _put_back(files: PicoFiles, moving: Mapping[str, bytes]) -> None:
    sizes = files.sizes({path.partition("/")[0] for path in moving})
    files.write_checked({path: data for path, data in moving.items() if not sizes.get(path)})


def _move_start_files_away(pico: Connection, start: int) -> None:
    pico.run(
        f"import rp2, vfs\nvfs.mount(vfs.VfsLfs2(rp2.Flash(start={start}), progsize=256), '/')"
    )
    files = PicoFiles(pico)
    Backups(files).add(files.sizes([BOOT, MAIN]))
