"""A line to its entries. This is the one place that chooses between the notation and table talk."""

from collections.abc import Callable, Iterator

from referee.core.entries import AwardEntry, Entry, MoneyEntry
from referee.core.errors import Illegal, Refusal, Unreadable
from referee.core.files import plain
from referee.core.verbs import CORRECTIONS, Role, Verb
from referee.core.words import quote
from referee.engine.engine import Engine
from referee.engine.mechanics.asking import share_called
from referee.engine.night import Night, no_tournament
from referee.notation.reader import UnknownWord
from referee.notation.remembering import ParsedPart, Part, PartReader, parts_of
from referee.notation.speech.errors import NotTableTalk
from referee.notation.speech.idioms import is_idiom
from referee.notation.suggestions import suggestion
from referee.notation.visitors import Regulars, seat_visitors

_TOURNAMENT_WORDS = frozenset(verb for verb in Verb if verb.usage.role is Role.TOURNAMENT) - {Verb.TOURNAMENT}


class LineParser:
    """Parses one line. Between semicolons, what the notation can read is notation, and the rest is table talk.

    `speaker` is the id of the seat whose phone sent the line.
    """

    def __init__(self, engine: Callable[[], Engine], parts: PartReader, regular: Regulars, speaker: str | None) -> None:
        self.short_forms: list[str] = []  # the line so far, with its table talk as notation
        self.has_talk = False
        self.is_verbatim = True  # the line's own words read as all of its entries
        self._engine = engine
        self._parts = parts
        self._book = parts.book
        self._regular = regular
        self._speaker = speaker
        self._finished_before = engine().finished
        self._is_correcting = False

    def entries(self, line: str) -> Iterator[Entry]:
        """Yield the line's entries. Each must be entered before the next is asked for, since it changes the table."""
        for part in parts_of(plain(line)):
            if part.settles:
                for entry in seat_visitors(part.text, lambda: self._engine().night.seats, self._book, self._regular):
                    self.is_verbatim = False
                    yield entry
            try:
                typed = self._as_notation(part)
            except Refusal as refusal:
                yield from self._as_talk(part.text, refusal)
            else:
                self.short_forms.append(typed.text)
                yield from typed.entries
                if typed.ends_line:
                    return

    def _as_notation(self, part: Part) -> ParsedPart:
        engine = self._engine()
        reading = self._parts.read(part, engine)
        first, text = reading.entries[0], part.text
        if isinstance(first, AwardEntry) and first.share and not self._is_correcting:
            share_called(engine.hand, first.share)  # any other words after `wins` may be table talk
        if is_idiom(first, text, engine):
            raise Unreadable(f"{quote(text)} has two readings here.", engine.play.waiting() if engine.play else "")
        if first.verb in _TOURNAMENT_WORDS and not self._is_correcting and _is_about_cash(first, engine.night):
            raise no_tournament(engine.night)  # so that table talk may have it
        if first.verb in CORRECTIONS and first.verb is not Verb.UNDO:
            self._is_correcting = True
        return reading

    def _as_talk(self, text: str, refusal: Refusal) -> Iterator[Entry]:
        """Yield what the text means as table talk. If it is none, the notation's refusal stands."""
        from referee.notation.speech.scene import Scene  # most commands never need the grammar, so it loads here
        from referee.notation.speech.translation import translate

        if isinstance(refusal, Illegal) and refusal.rule == "modifier":
            raise refusal
        self.has_talk, self.is_verbatim = True, False
        scene = Scene(self._engine, self._book, self._speaker, self._finished_before, self._regular)
        try:
            if self._is_correcting:  # the table is not read again until the corrections end
                raise NotTableTalk("Put table talk on a line after the correction.")
            for entry in translate(text, scene):
                self.short_forms.append(scene.short_form(entry))
                yield entry
            if not self.short_forms:  # such as "third street" alone
                raise NotTableTalk
        except NotTableTalk as unheard:
            if isinstance(refusal, UnknownWord):
                refusal.advice = suggestion(refusal.word, text, self._engine(), self._book)
            raise unheard.or_else(refusal) from None


def _is_about_cash(entry: Entry, night: Night) -> bool:
    """Say whether a tournament's word was said in a cash game, where "Bob rebuys" is a buy-in."""
    if night.running:
        return False
    has_an_amount = isinstance(entry, MoneyEntry) and entry.amount is not None
    return has_an_amount or not night.just_finished
