"""The one way that a module is loaded late: when it is first named as an attribute of its package."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType


def modules_of(package: str) -> Callable[[str], ModuleType]:
    """For the package's `__getattr__`. It lists the modules under `TYPE_CHECKING`, so that mypy knows them."""

    def load(name: str) -> ModuleType:
        if not find_spec(f"{package}.{name}"):
            raise AttributeError(name)
        return import_module(f"{package}.{name}")

    return load
