"""How the fields of a class become the keys of a JSON object, and back."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

ALWAYS = object()  # as a key's default: no value equals it, so the key is always written


def _same(value: Any) -> Any:
    return value


class Key(NamedTuple):
    """How one field is stored."""

    name: str
    default: object  # a value equal to this is left out
    load: Callable[[Any], Any] = _same
    dump: Callable[[Any], Any] = _same


class Shape:
    """How one class is stored: a key for each of its fields."""

    def __init__(self, build: Callable[..., Any], **keys: Key) -> None:
        self.build = build
        self.keys = keys
        self._fields = {key.name: (field, key.load) for field, key in keys.items()}

    def dump(self, record: object) -> dict[str, Any]:
        return {
            key.name: key.dump(value)
            for field, key in self.keys.items()
            if (value := getattr(record, field)) != key.default
        }

    def load(self, data: Mapping[str, Any]) -> Any:
        found = ((*self._fields[name], value) for name, value in data.items())
        return self.build(**{field: load(value) for field, load, value in found})
