"""What has happened lately, which a view does not hold: the last rulings, and a kill."""

from typing import Any, NamedTuple

from referee.app import secrecy
from referee.app.live.plain import toggle_in_words
from referee.core.cards import cards_in
from referee.core.entries import Entry, SetEntry
from referee.core.verbs import CORRECTIONS
from referee.engine import facts
from referee.engine.engine import Engine
from referee.engine.phrases import ClockPhrase
from referee.engine.rulings import Outcome, Ruling
from referee.rulebook.book import Rulebook
from referee.table.corrections import announce_money
from referee.table.in_force import in_force_after
from referee.table.playback import EntryOutcome, Playback
from referee.table.record import Event
from referee.table.table import Table

_RULINGS_SHOWN = 12


class RecentPlay(NamedTuple):
    """The last hand dealt and all that has been entered since, played over from the record."""

    taken: list[EntryOutcome]
    engine: Engine
    events: list[Event]  # as they were typed, with any corrections

    @classmethod
    def of(cls, table: Table) -> "RecentPlay":
        start = table.record.checkpoint(max(0, table.engine.night.hands - 1))
        events, playback = table.record.events(start.anchor), Playback(table.book, start, table.record.rules)
        taken, stopped = playback.run(in_force_after(start, events))
        if stopped:  # that hand would now be ruled otherwise, and its money stands as it was booked
            return cls([], table.engine, events)
        return cls(taken, playback.engine, events)

    @property
    def last_line(self) -> list[Event]:
        return [event for event in self.events if event.line == self.events[-1].line]

    @property
    def last_rulings(self) -> list[Ruling]:
        """Those of the last line, secret or not. A correction has none here."""
        if not self.taken:
            return []
        line = self.events[-1].line if self.events else self.taken[-1].recorded.line
        return [ruling for each in self.taken if each.recorded.line == line for ruling in each.outcome.rulings]

    def rulings(self, book: Rulebook) -> list[dict[str, Any]]:
        """The last few that the room has heard, the latest last, with no notation."""
        heard = []
        for each in self.taken[-_RULINGS_SHOWN:]:
            for ruling in secrecy.for_the_room(each.outcome.rulings):
                text = _in_words(ruling, each.recorded.entry, book)
                if text and not isinstance(ruling.phrase, ClockPhrase):
                    heard.append(ruling_data(ruling) | {"text": text, "is_award": isinstance(ruling.fact, facts.Won)})
        return [*heard, *self._correction()][-_RULINGS_SHOWN:]

    def _correction(self) -> list[dict[str, Any]]:
        if not self.events or (event := self.events[-1]).entry.verb not in CORRECTIONS:
            return []
        names, outcome = self.engine.night.names, Outcome(event.number, self.engine.currency)
        if event.entry.phone:
            return [taken_back(event.number, names.get(event.entry.phone, event.entry.phone))]
        outcome.announce("corrected")
        announce_money(event.postings, names, outcome)
        return [ruling_data(ruling) for ruling in outcome.rulings]

    def kill(self) -> dict[str, Any] | None:
        """The card that has just killed a hand, if one has."""
        for ruling in self.last_rulings:
            if isinstance(ruling.fact, facts.KilledByCard) and (cards := cards_in(ruling.fact.card.face)):
                return ruling_data(ruling) | {"card": cards[0], "player": ruling.fact.player}
        return None


def _in_words(ruling: Ruling, entry: Entry, book: Rulebook) -> str:
    if isinstance(entry, SetEntry):
        values = [toggle_in_words(name, value) for name, value in entry.settings]
        ruling = ruling._replace(blanks={"values": values, "game": entry.game and book.named(entry.game).title})
    return ruling.without_notation


def ruling_data(ruling: Ruling) -> dict[str, Any]:
    return {"entry": ruling.entry, "rule": ruling.rule, "text": ruling.text}


def taken_back(entry: int, name: str) -> dict[str, Any]:
    return {"entry": entry, "rule": "undone", "text": f"{name} takes back the last move."}
