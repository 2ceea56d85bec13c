"""Adding events to a session, each with its postings, checkpoints and rules."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from sqlalchemy import Table, bindparam, select

from referee.core.verbs import CORRECTIONS
from referee.journal.archive import BATCH, RULES_BODY, Stored
from referee.journal.chain import digest, link, marks
from referee.journal.codec import IN_CHIPS, dump, dump_entry, dump_night, dump_text
from referee.journal.journal import Insert, Row
from referee.journal.schema import BOOKED, EVENT, GAME, RULES
from referee.rulebook.rules import Rules
from referee.table.record import Event

_BOOKED_NAMES = [table.name for table in BOOKED]
_GAME_NAMES = select(GAME.c.name).where(GAME.c.session == bindparam("id"))


def append(
    stored: Stored, insert: Insert, events: Sequence[Event], progress: Callable[[int], None] | None = None
) -> Stored:
    """Call it inside the transaction that found `stored` to be the latest. `progress` is told the events done."""
    writer = _RowWriter(stored)
    for at in range(0, len(events), BATCH):
        for event in events[at : at + BATCH]:
            writer.write(event)
        for table, rows in writer.rows.items():
            insert(table, rows)
            rows.clear()
        if progress:
            progress(min(at + BATCH, len(events)))
    return stored._replace(last=stored.last + len(events), seal=writer.seal)


class _RowWriter:
    def __init__(self, stored: Stored) -> None:
        self.journal, self.id, self.seal = stored.journal, stored.id, stored.seal
        self.rows: dict[Table, list[Row]] = {table: [] for table in (RULES, EVENT, *BOOKED)}  # parents first
        self.games = {name for (name,) in self.journal.rows(_GAME_NAMES, id=self.id)}
        self.digests: set[str] = set()

    def write(self, event: Event) -> None:
        key = (self.id, event.number)
        moved = [*(("", *each) for each in event.postings), *((IN_CHIPS, *each) for each in event.chips)]
        postings = [
            (*key, place, entry, hand, unit + kind.value, dump_text(payer), dump_text(payee), amount)
            for place, (unit, entry, hand, kind, payer, payee, amount) in enumerate(moved, 1)
        ]
        checkpoints = [
            (*key, hand, dump_text(game), anchor, after, dump_night(night))
            for hand, game, anchor, after, night in event.checkpoints
        ]
        dealt = [(dump_text(rules.game.key), self._keep(rules)) for rules in event.rules]
        games = sorted((*key, name, rules) for name, rules in dict(dealt).items() if name not in self.games)
        self.games.update(name for name, _ in dealt)
        booked: tuple[list[Row], ...] = (postings, checkpoints, games)
        row = (
            *key,
            event.line,
            event.time and event.time.isoformat(),
            dump_text(event.text),
            dump_entry(event.entry),
            event.by and dump_text(event.by),
            event.closed,
            int(event.entry.verb in CORRECTIONS),
            " ".join(rules for _, rules in dealt),
            marks(_BOOKED_NAMES, booked),
        )
        self.seal = link(self.seal, row, booked)
        self.rows[EVENT].append((*row, self.seal))
        for table, rows in zip(BOOKED, booked, strict=True):
            self.rows[table] += rows

    def _keep(self, rules: Rules) -> str:
        key, body = _rules_row(rules)
        if key not in self.digests and not self.journal.rows(RULES_BODY, digest=key):
            self.rows[RULES].append((key, body))
        self.digests.add(key)
        return key


@lru_cache(maxsize=256)
def _rules_row(rules: Rules) -> tuple[str, str]:
    body = dump(rules.record())
    return digest(body), body
