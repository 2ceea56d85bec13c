"""A form that is answered as it is filled in. The page sends the fields, and gets back what they come to."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from referee.app.live.buttons import Blank, Button
from referee.app.live.panels.blocks import Control
from referee.core.files import plain

_TOUCHED = "touched"  # names each field that was changed, since one that was emptied sends nothing else


class Draft:
    """The blanks of one such form, as they stand."""

    def __init__(self, fields: Mapping[str, list[str]]) -> None:
        self.fields = fields
        self.blanks: list[Blank] = []

    def several(self, blank: Blank) -> tuple[str, ...]:
        """Add a blank of ticks to the form, and return those that are ticked."""
        if self._is_touched(blank):
            given = self.fields.get(blank.name, ())
            blank = replace(blank, ticked=tuple(words for _, words in blank.options if words in given))
        self.blanks.append(blank)
        return blank.ticked

    def one(self, blank: Blank) -> str:
        """Add any other blank to the form, and return what it holds, with any curly quotes made straight."""
        if self._is_touched(blank):
            blank = replace(blank, value=self.fields.get(blank.name, [""])[0])
        self.blanks.append(blank)
        return plain(blank.value)

    def _is_touched(self, blank: Blank) -> bool:
        return blank.name in self.fields or blank.name in self.fields.get(_TOUCHED, ())

    def form(self, main: Button, says: str, *, ready: bool = True, others: Iterable[Button] = ()) -> Control:
        """`says` goes above the `main` button: what it will do, or if the form is not `ready`, why not."""
        if not ready:
            main = replace(main, words=())
        return {"kind": "draft", "blanks": self.blanks, "says": says, "ready": ready, "main": main, "others": [*others]}
