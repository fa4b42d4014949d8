"""Writing a whole file so that a power cut leaves either the old one or the new one."""

import errno
import os
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform == "darwin":
    import fcntl

_OWNER_ONLY = 0o600


@contextmanager
def replacing(target: Path, as_private_as: Path | None = None) -> Iterator[Path]:
    """Yields a draft to write. It takes the target's place once it is complete and on the disk.

    A symbolic link is followed, and stays a link. The file gets the permissions of `as_private_as`, if that is
    given, and otherwise keeps its own. With neither, only its owner can read it.
    """
    target = Path(os.path.realpath(target))
    draft = target.with_name(f".{target.name}.part")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(_OWNER_ONLY)  # An OSError names its cause, where SQLite would say only "unable to open".
        yield draft
        with suppress(OSError):  # The model may be missing, and some file systems have no permissions.
            draft.chmod(stat.S_IMODE((as_private_as or target).stat().st_mode) | _OWNER_ONLY)
        _sync(draft, os.O_RDWR)
        draft.replace(target)
        sync_directory(target.parent)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


def copy_file(source: Path, target: Path) -> None:
    with replacing(target, as_private_as=source) as draft:
        shutil.copyfile(source, draft)


def make_directory(directory: Path) -> None:
    """Creates it, and any missing parent, and waits until the disk has their names."""
    if not directory.is_dir() and directory != directory.parent:
        make_directory(directory.parent)
        directory.mkdir(exist_ok=True)
        sync_directory(directory.parent)


def sync_directory(directory: Path) -> None:
    """Waits until the disk has the directory's new and removed names. Python cannot ask that of Windows."""
    if sys.platform == "win32":
        return
    try:
        _sync(directory, os.O_RDONLY)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP, errno.EACCES):  # Some file systems refuse to.
            raise


def _sync(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            with suppress(OSError):  # There, fsync leaves the data in the drive's own cache.
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)
