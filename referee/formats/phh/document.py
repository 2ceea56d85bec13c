"""A PHH file as TOML: its hands, and the line that each part of one is on."""

import re
from itertools import islice
from typing import Any, NamedTuple

import rtoml  # ten times as fast as tomllib, and it bounds nesting

from referee.core.errors import Refusal, Unreadable
from referee.core.words import printable, quote

_PLAINER = {"recurs": "it is nested too deeply", "overflow": "a number in it is too long"}
_COMMENT_OR_STRING = re.compile(r"""#.*|('''(?s:.*?)'''|"{3}(?s:.*?)"{3}|'[^'\n]*'|"(?:[^"\\\n]|\\.)*")""")
_OPENS_AS_TOML = re.compile(r"""(?:\s*+#.*+)*+\s*+(?:\[|[\w."'-]++[ \t]*+=)""")
_PHH_FIELD = re.compile(r"""(?:variant|actions)["']?[ \t]*+=""")


def looks_like_phh(text: str) -> bool:
    """Whether the text opens as TOML does and no sheet can, and has a field that every hand needs."""
    return bool(_OPENS_AS_TOML.match(text) and _PHH_FIELD.search(text))


class Fault(Exception):
    """A refusal, with the field that it is about and, in an array of strings, which of them."""

    def __init__(self, refusal: Refusal, field: str = "", item: int | None = None, line: int | None = None) -> None:
        self.refusal = refusal
        self.field = field
        self.item = item
        self.line = line


class Section(NamedTuple):
    key: str | None  # of its table; None when the whole file is one hand
    fields: dict[str, Any]

    @property
    def label(self) -> str:
        key = "1" if self.key is None else self.key
        return f"Hand {key if key.isdecimal() and len(key) < 20 else quote(key)}"

    def line_of(self, text: str, fault: Fault) -> int:
        """As near as it can be found: TOML parsers do not keep positions, so it is looked for again."""
        at = 0
        if self.key is not None:
            at = _find(rf"""\[[ \t]*["']?{re.escape(self.key[:200])}["']?[ \t]*\]""", text, at)
        if fault.field in self.fields:
            at = _find(rf"""["']?{fault.field}["']?[ \t]*=""", text, at)
        if fault.item is not None:
            strings = (found for found in _COMMENT_OR_STRING.finditer(text, at) if found[1])
            at = next((found.start() for found in islice(strings, fault.item, None)), at)
        return text.count("\n", 0, at) + 1


def _find(pattern: str, text: str, start: int) -> int:
    found = re.compile(rf"^[ \t]*+{pattern}", re.MULTILINE).search(text, start)
    return found.end() if found else start


def sections(text: str, *, many: bool) -> list[Section]:
    """The hands in a file. What it holds counts for more than its name, since people save either kind as either."""
    data = _parse(text)
    if "variant" in data:
        return [Section(None, data)]
    strays = [key for key, value in data.items() if not isinstance(value, dict)]
    if not many and (strays or not data):
        return [Section(None, data)]
    if strays:
        cause = f"{quote(strays[0])} belongs to no hand. Put each hand under a heading of its own: [1], [2] and so on."
        raise Fault(Unreadable(cause, rule="phh"), line=1)
    return [Section(key, fields) for key, fields in data.items()]


def _parse(text: str) -> dict[str, Any]:
    try:
        return rtoml.loads(text)
    except ValueError as error:
        cause, _, place = str(error).partition(" at line ")
        cause = next((words for clue, words in _PLAINER.items() if clue in cause), printable(cause[:100]))
        message = f"A PHH file is TOML, and this cannot be read as that: {cause}."
        raise Fault(
            Unreadable(message, rule="phh"), line=int(place.split()[0]) if place[:1].isdecimal() else 1
        ) from None
