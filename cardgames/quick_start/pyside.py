"""Imports PySide without the work that it does for features we do not use."""

import builtins
import sys
from copy import copy
from importlib.util import find_spec, module_from_spec
from typing import Any

from cardgames.quick_start import enums

# PySide compiles this package from source at every launch, but needs it only to put a function's signature in
# an error message. Deferring it leans on PySide's insides, so other releases than these load the slow way.
SIGNATURES = "shibokensupport.signature"
TRIED_RELEASES = {(6, 12)}
_DEFERRED = ("errorhandler", "layout", "mapping", "parser", "lib.enum_sig", "lib.pyi_generator", "lib.tool")


def load() -> None:
    enums.speed_up()
    plain_import = builtins.__import__

    def watchful_import(name: str, *args: Any, **keywords: Any) -> Any:
        if name == SIGNATURES:  # its modules can be found only now, while PySide starts
            builtins.__import__ = plain_import
            if getattr(sys.modules.get("PySide6"), "__version_info__", ())[:2] in TRIED_RELEASES:
                for module in _DEFERRED:
                    _load_on_first_use(f"{SIGNATURES}.{module}")
        return plain_import(name, *args, **keywords)

    builtins.__import__ = watchful_import
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        # This also undoes PySide's own hook, which reads every later module's source for `__feature__`.
        builtins.__import__ = plain_import


def _load_on_first_use(name: str) -> None:
    """importlib's LazyLoader will not do: PySide renames each module's spec, which would load it."""
    spec = find_spec(name)
    if spec is None or spec.loader is None:
        return
    loader, module = spec.loader, module_from_spec(copy(spec))

    def load_and_get(attribute: str) -> Any:
        if attribute.startswith("__"):  # `inspect` asks every module for these
            raise AttributeError(attribute)
        if vars(module).pop("__getattr__", None):
            module.__spec__ = spec
            loader.exec_module(module)
        return getattr(module, attribute)

    vars(module)["__getattr__"] = load_and_get
    if name.endswith(".mapping"):
        # PySide's C code takes this from the dictionary, and aborts if it is not there.
        vars(module)["update_mapping"] = lambda: load_and_get("update_mapping")()
    sys.modules[name] = module
