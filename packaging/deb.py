"""Makes a Debian package of the Linux bundle."""

import gzip
import hashlib
import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from string import Template

import icons
from contents import ROOT

from cardgames import __version__
from cardgames.system.paths import RESOURCES

TEMPLATES = ROOT / "packaging" / "linux"
APP = Path("usr/lib/cardgames")


def can_build() -> bool:
    """dpkg-shlibdeps can name a library's package only where dpkg installed the library."""
    return bool(shutil.which("dpkg-shlibdeps")) and Path("/etc/debian_version").exists()


def build(bundle: Path, work: Path, dist: Path) -> Path:
    shutil.rmtree(work, ignore_errors=True)
    tree = work / "debian" / "cardgames"  # where dpkg-shlibdeps looks for a package's own libraries
    lay_out(bundle, tree)
    architecture = _output(["dpkg", "--print-architecture"], work)
    files = list(_files(tree))
    control = _filled(
        "control",
        architecture=architecture,
        kilobytes=sum(file.stat().st_size // 1024 + 1 for file in files),
        linked=_linked_packages(tree, work),
    )
    sums = (f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(tree)}\n" for file in files)
    _write(tree / "DEBIAN" / "md5sums", "".join(sums).encode())
    _write(tree / "DEBIAN" / "control", control)
    _set_modes(tree)
    package = dist / f"cardgames_{__version__}_{architecture}.deb"
    _output(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, package], work)
    return package


def lay_out(bundle: Path, tree: Path) -> None:
    """Put every file where it is to be installed. dpkg's triggers refresh the menus and the icon cache."""
    shutil.copytree(bundle, tree / APP, symlinks=True)
    shared = {
        "applications/cardgames.desktop": (RESOURCES / "cardgames.desktop").read_bytes(),
        "doc/cardgames/changelog.gz": _compressed(_filled("changelog")),
        "doc/cardgames/copyright": _filled("copyright", licence=(ROOT / "LICENSE").read_text("utf-8")),
        "icons/hicolor/scalable/apps/cardgames.svg": icons.SVG.read_bytes(),
        **{f"icons/hicolor/{size}x{size}/apps/cardgames.png": icons.png(size) for size in icons.SIZES},
        "lintian/overrides/cardgames": (TEMPLATES / "lintian-overrides").read_bytes(),
        "man/man6/cardgames.6.gz": _compressed(_filled("cardgames.6")),
        "metainfo/org.example.cardgames.metainfo.xml": _filled("metainfo.xml"),
    }
    for name, content in shared.items():
        _write(tree / "usr/share" / name, content)
    (tree / "usr/share/doc/cardgames/licences").symlink_to("../../../lib/cardgames/licences")
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/cardgames").symlink_to("../lib/cardgames/cardgames")


def _linked_packages(tree: Path, work: Path) -> str:
    """The packages, with their least versions, of the system libraries that the bundle's binaries link to."""
    (tree / "DEBIAN").mkdir()
    (work / "debian" / "control").write_text("Source: cardgames\n\nPackage: cardgames\nArchitecture: any\n")
    binaries = [file for file in _files(tree / APP) if _is_binary(file)]
    private = sorted({f"-l{file.parent}" for file in binaries})
    answer = _output(["dpkg-shlibdeps", "-O", "--warnings=0", *private, *binaries], work)
    return answer.removeprefix("shlibs:Depends=")


def _set_modes(tree: Path) -> None:
    """Whatever the builder's umask is. Only the program itself is executable."""
    for path in (tree, *tree.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == tree / APP / "cardgames" else 0o644)


def _filled(template: str, **fields: object) -> bytes:
    built = datetime.fromtimestamp(int(os.environ.get("SOURCE_DATE_EPOCH", time.time())), UTC)
    fields |= {"version": __version__, "day": built.date(), "moment": format_datetime(built)}
    return Template((TEMPLATES / template).read_text("utf-8")).substitute(fields).encode()


def _files(directory: Path) -> Iterator[Path]:
    return (path for path in sorted(directory.rglob("*")) if path.is_file() and not path.is_symlink())


def _is_binary(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(4) == b"\x7fELF"


def _compressed(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def _write(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


def _output(command: list[str | Path], directory: Path) -> str:
    return subprocess.check_output(command, cwd=directory, text=True).strip()
