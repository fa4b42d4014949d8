"""Builds Qt's enums quickly.

PySide makes some 3,000 members as the app starts, and `enum` checks each for mistakes that Qt's cannot have.
Adding them directly leans on `enum`'s insides, so it is done only where a sample comes out the same both ways.
"""

from enum import Enum, EnumType, IntEnum
from typing import Any

plain_create = EnumType._create_  # type: ignore[attr-defined]

_SAMPLE = [("First", 2), ("Second", 1), ("Alias", 2), ("Negative", -1)]
_TAKEN_NAMES = {name for base in IntEnum.__mro__ for name in vars(base)} | {"mro"}


def speed_up() -> None:
    if all(map(_comes_out_the_same, (Enum, IntEnum))):
        EnumType._create_ = quick_create  # type: ignore[attr-defined]


def quick_create(base: Any, title: str, names: Any, **options: Any) -> Any:
    if base not in (Enum, IntEnum) or options.get("type") or not _are_plain_pairs(names):
        return plain_create(base, title, names, **options)
    made = plain_create(base, title, names[:1], **options)
    by_name, by_value, in_order = made._member_map_, made._value2member_map_, made._member_names_
    values = getattr(made, "_hashable_values_", [])  # kept by later Pythons
    for name, value in names[1:]:
        if value not in by_value:
            member = by_value[value] = int.__new__(made, value) if base is IntEnum else object.__new__(made)
            vars(member).update(_value_=value, _name_=name, __objclass__=made, _sort_order_=len(in_order))
            in_order.append(name)
            values.append(value)
        by_name[name] = by_value[value]
        type.__setattr__(made, name, by_value[value])
    return made


def contents(made: Any) -> dict[str, str]:
    """All that an enum and its members hold, for comparing two."""
    held = {**vars(made), "members": [sorted(vars(member).items()) for member in made]}
    return {name: repr(value) for name, value in held.items()}


def _are_plain_pairs(names: Any) -> bool:
    match names:
        case [(str(), int()), *_]:
            values = dict(names)
            plain = all(type(value) is int and name[:1] != "_" for name, value in names)
            return plain and len(values) == len(names) and _TAKEN_NAMES.isdisjoint(values)
    return False


def _comes_out_the_same(base: type[Enum]) -> bool:
    try:
        quick, plain = (
            create(base, "Sample", _SAMPLE, module=__name__) for create in (quick_create, plain_create)
        )
    except (AttributeError, TypeError):
        return False
    return contents(quick) == contents(plain)
