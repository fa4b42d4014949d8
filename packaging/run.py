"""Plays, tests or packages Cardgames from a checkout, after setting up whatever is missing.

    python3 packaging/run.py play [cardgames arguments]
    python3 packaging/run.py test [pytest arguments]
    python3 packaging/run.py lint
    python3 packaging/run.py package

Python packages go into .venv in the checkout. pytest runs in the checkout's top directory.
"""

import sys

# An old Python must get as far as this line, so the file keeps to the syntax of Python 3.6.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Cardgames needs Python 3.11 or later, and this is Python {sys.version.split()[0]}.")

import ctypes
import hashlib
import os
import platform
import shutil
import subprocess
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from cardgames import preflight  # noqa: E402

FONT_PACKAGE = "fonts-dejavu-core"
LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy", "cardgames", "packaging"])


class SetUpError(Exception):
    """What went wrong and what to do about it, in words for the person at the terminal."""


class Environment:
    """A project's .venv, and a note in it of what was installed there."""

    def __init__(self, project: Path) -> None:
        self.project = project
        self.directory = project / ".venv"
        self.python = self.directory / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        self._note = self.directory / "installed.txt"

    def prepare(self, *extras: str) -> None:
        """Make sure of the project and these extras, as pyproject.toml now describes them."""
        # The place counts too: a checkout that has moved is installed under its old path.
        recipe = os.fsencode(self.project) + (self.project / "pyproject.toml").read_bytes()
        wanted = {f"{part} {hashlib.sha256(recipe).hexdigest()}" for part in ("project", *extras)}
        if not self._is_usable():
            self._create()
        installed = set(self._note.read_text().splitlines()) if self._note.exists() else set()
        if wanted <= installed:
            return
        say(f"Installing Python packages into {self.directory}")
        target = f".[{','.join(extras)}]" if extras else "."
        install = [
            str(self.python),
            "-m",
            "pip",
            "install",
            "--disable-pip-version-check",
            "--editable",
            target,
        ]
        if not succeeds(install, cwd=self.project):
            raise SetUpError("pip could not install what Cardgames needs. Its reasons are above.")
        self._note.write_text("\n".join(sorted(wanted | installed if wanted & installed else wanted)))

    def _is_usable(self) -> bool:
        """False after an interrupted set-up, or once the Python that it was made from has been replaced."""
        return succeeds([str(self.python), "-I", "-c", "import pip"], quietly=True)

    def _create(self) -> None:
        say(f"Creating {self.directory}")
        venv.create(self.directory, clear=True, symlinks=sys.platform != "win32")
        own_pip = [str(self.python), "-m", "ensurepip"]
        # Debian and Ubuntu ship ensurepip apart from Python, but the system's pip can stand in.
        borrowed_pip = [sys.executable, "-m", "pip", "--python", str(self.python), "install", "pip"]
        if succeeds(own_pip, quietly=True) or succeeds(borrowed_pip, quietly=True):
            return
        package = f"python3.{sys.version_info.minor}-venv"
        if not (install_system_packages([package]) and succeeds(own_pip)):
            raise SetUpError(
                f"Could not put pip into {self.directory}. On Debian and Ubuntu, install {package}."
            )


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(command: list[str], cwd: Path | None = None, quietly: bool = False) -> bool:
    """Run a step of the set-up. Its output goes to standard error, to leave standard output to the app."""
    output = subprocess.DEVNULL if quietly else 2
    try:
        return subprocess.call(command, cwd=cwd, stdout=output, stderr=output) == 0
    except OSError:
        return False


def prepare_system(platforms: list[str]) -> str | None:
    """Install what Qt needs of the system, where we can. Returns what is still missing, in words."""
    if sys.platform != "linux":
        return None
    missing = missing_from_system(platforms)
    if missing and install_system_packages(list(missing.values())):
        missing = missing_from_system(platforms)
    return preflight.describe(missing) if missing else None


def missing_from_system(platforms: list[str]) -> dict[str, str]:
    return preflight.missing_libraries(platforms) | ({} if has_font() else {"a font": FONT_PACKAGE})


def has_font() -> bool:
    try:
        fontconfig = ctypes.CDLL("libfontconfig.so.1")
    except OSError:
        return False
    fontconfig.FcInitLoadConfigAndFonts.restype = ctypes.c_void_p
    fontconfig.FcConfigGetFonts.restype = ctypes.POINTER(ctypes.c_int)  # a font set begins with its count
    fonts = fontconfig.FcConfigGetFonts(ctypes.c_void_p(fontconfig.FcInitLoadConfigAndFonts()), 0)
    return bool(fonts and fonts[0])


def install_system_packages(packages: list[str]) -> bool:
    """On Debian and its family: install them, with the user's consent unless we are root."""
    if not is_debian_like():
        return False
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    if as_root and not agrees(f"Cardgames needs {', '.join(packages)}. Install with sudo apt-get?"):
        return False
    say(f"Installing {', '.join(packages)}")
    apt_get = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-q"]
    succeeds([*apt_get, "update"])  # one unreachable source fails this, yet need not stop the install
    return succeeds([*apt_get, "install", "--yes", "--no-install-recommends", *map(current_name, packages)])


def is_debian_like() -> bool:
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return False
    family = {release["ID"], *release.get("ID_LIKE", "").split()}
    return bool(family & {"debian", "ubuntu"} and shutil.which("apt-get"))


def current_name(package: str) -> str:
    """Debian 13 and Ubuntu 24.04 added `t64` to the names of some libraries."""
    known = subprocess.run(["apt-cache", "pkgnames", package], capture_output=True, text=True).stdout.split()
    return f"{package}t64" if f"{package}t64" in known else package


def agrees(question: str) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def play(environment: Environment, arguments: list[str]) -> int:
    # What is still missing need not stop us: some commands use no Qt, and the app checks for itself.
    missing = prepare_system(preflight.platforms())
    environment.prepare()
    if missing:
        say(missing)
    return subprocess.call([environment.python, "-P", "-m", "cardgames", *arguments])


def test(environment: Environment, arguments: list[str]) -> int:
    missing = prepare_system(["offscreen"])
    if missing:
        raise SetUpError(missing)
    environment.prepare("test")
    return subprocess.call([environment.python, "-m", "pytest", *arguments], cwd=environment.project)


def lint(environment: Environment) -> int:
    environment.prepare("lint")
    codes = [subprocess.call([environment.python, "-m", *tool], cwd=environment.project) for tool in LINTERS]
    return int(any(codes))


def package(environment: Environment) -> int:
    # A .deb's dependencies are read from the libraries that its binaries find here.
    missing = prepare_system([preflight.X11, preflight.WAYLAND])
    if missing:
        raise SetUpError(missing)
    tools = missing_build_tools()
    if tools and not install_system_packages(tools):
        raise SetUpError(f"Building the packages needs {', '.join(tools)}.")
    environment.prepare("package")
    return subprocess.call([environment.python, environment.project / "packaging" / "package.py"])


def missing_build_tools() -> list[str]:
    if sys.platform != "linux":
        return []
    found = {"binutils": bool(shutil.which("objdump")), "patchelf": bool(shutil.which("patchelf"))}
    if is_debian_like():
        found["dpkg-dev"] = bool(shutil.which("dpkg-shlibdeps"))
        # Debian's own Python keeps the library that PyInstaller bundles in another package.
        if sys.base_prefix == "/usr":
            library = Path(*map(sysconfig.get_config_var, ("LIBDIR", "INSTSONAME")))
            found[f"libpython3.{sys.version_info.minor}"] = library.exists()
    return [package for package, present in found.items() if not present]


def main(arguments: list[str]) -> int:
    environment = Environment(ROOT)
    try:
        if arguments[:1] == ["play"]:
            return play(environment, arguments[1:])
        if arguments[:1] == ["test"]:
            return test(environment, arguments[1:])
        if arguments == ["lint"]:
            return lint(environment)
        if arguments == ["package"]:
            return package(environment)
    except (SetUpError, OSError) as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        return 130
    say(__doc__)
    return 0 if arguments in (["-h"], ["--help"]) else 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
