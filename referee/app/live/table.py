"""A session with its keys and what each screen shows. Nothing here knows HTTP, and one thread at a time uses it."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from datetime import UTC, datetime

from referee.app import secrecy
from referee.app.cautions import Caution, about_money, large_amount
from referee.app.live import phones
from referee.app.live.buttons import Button, to_json
from referee.app.live.debts import OldDebts
from referee.app.live.fixes import missing_answer
from referee.app.live.keys import KeyFile, Keys
from referee.app.live.screens import Room, screens
from referee.app.live.story import RecentPlay, ruling_data, taken_back
from referee.app.live.taps import Requests, still_holds, table_at
from referee.app.opening import START_ANYWAY, reopened, unfinished
from referee.app.recording import asked_by
from referee.core.errors import Illegal, Unreadable
from referee.core.verbs import CORRECTIONS
from referee.core.words import quote
from referee.engine.rulings import Ruling
from referee.journal.journal import Journal
from referee.journal.last_house import last_house
from referee.journal.session import Moved, Session
from referee.journal.tonight import IDLE
from referee.ledger.regulars import rename_notices
from referee.table import history
from referee.table.senders import NotYourMove, Sender
from referee.table.table import Table
from referee.table.view import DEALER, ROOM, Viewer
from referee.table.view.odds import Asked, OddsView, asked_for_the_room


class Conflict(Illegal):
    """Someone else got there first."""


class Doubted(Illegal):
    """A line that may be a slip, and is not recorded until its sender says which was meant."""

    def __init__(self, caution: Caution) -> None:
        super().__init__(caution.doubt, "Nothing is recorded yet.", rule="amount")
        self.replies = caution.replies


class Unconfirmed(Illegal):
    """An action that is not taken until the dealer presses `anyway`."""

    def __init__(self, doubt: str, question: str, anyway: Button) -> None:
        super().__init__(doubt, question, rule="session")
        self.anyway = anyway


class LiveTable:
    """`keys`, `views` and `odds_wanted` are replaced whole and never changed, so other threads may read them."""

    def __init__(self, journal: Journal, name: str, *, pinned: bool = False) -> None:
        """A table that is `pinned` stays with this session, since a console or a script is using it too."""
        self.journal = journal
        self.pinned = pinned
        self._key_file = KeyFile(journal.path)
        session = Session.open(journal, name)
        self._serve(session, self._key_file.load(session))

    def _serve(self, session: Session, keys: Keys, house: str = "") -> None:
        self.session, self.keys, self._house = session, keys, house
        self.dealers_session = session  # or an earlier night, while one is reopened. Other screens never see that.
        self._requests = defaultdict[int, Requests](Requests)  # by the session's id
        self._requests[session.id].catch_up(session.record)  # now, so that the first tap does not wait for it
        self._replaying: int | None = None
        self._debts = OldDebts(session)
        self._read_debts()
        self._odds: dict[Hashable, OddsView] = {}  # for the last position that was worked out
        self._draw()

    def session_of(self, viewer: Viewer) -> Session:
        return self.dealers_session if viewer.is_dealer else self.session

    def _room_of(self, viewer: Viewer) -> Room:
        session = self.session_of(viewer)
        if session is self.session:
            return self._room()
        return Room(session.name, four_color=self.keys.four_color, tonight=self.session.name, level=_level(session))

    def _room(self) -> Room:
        claimed = tuple(seat for seat in self.keys.seats if seat in self.session.names)
        last = self.session.table.time
        stale = last is not None and datetime.now(UTC) - last > IDLE and not self.pinned
        room = Room(self.session.name, claimed, self.keys.four_color, self._replaying, stale, self._house)
        return room._replace(old_debts=self._debts.words, level=_level(self.session))

    def _read_debts(self) -> None:
        if self.keys.seats:  # only a phone shows them
            self._debts.catch_up()

    def _draw(self) -> None:
        table, room = self.session.table, self._room()
        asked = asked_for_the_room(table.engine)
        self._odds = {position: odds for position, odds in self._odds.items() if asked and position == asked.position}
        odds = self._odds.get(asked.position) if asked else None
        self.odds_wanted = None if odds else asked
        drawn = screens(table, room, (DEALER, ROOM, *map(Viewer, room.claimed)), odds)
        if self.dealers_session is not self.session:
            drawn |= screens(self.dealers_session.table, self._room_of(DEALER), [DEALER])
        self.views = {viewer: to_json(view) for viewer, view in drawn.items()}
        self._drawn_at, self._drawn_for = self.session.seal, (self.dealers_session.seal, room)

    def refresh(self) -> None:
        """Take in whatever the console, or any other program, has entered."""
        self.session.catch_up()
        if self.dealers_session is not self.session:
            self.dealers_session.catch_up()
        self._read_debts()
        self._draw_changes()

    def _draw_changes(self) -> None:
        if self.session.seal != self._drawn_at:
            self._replaying = None  # play goes on, and the room must see it
        if self.session.seal != self._drawn_at or (self.dealers_session.seal, self._room()) != self._drawn_for:
            self._draw()

    def show_odds(self, asked: Asked, odds: OddsView) -> None:
        """They take a moment, so they are worked out elsewhere. Any that come too late are dropped."""
        self._odds = {asked.position: odds}
        self._draw()

    # Lines

    def enter(self, viewer: Viewer, line: str, after: int, request: str, *, cautious: bool = False) -> bytes:
        """Record a line, and give its rulings and the view once it is on the disk.

        If `cautious`, a line that looks like a slip is refused with the replies that its sender may give.
        """
        session = self.session_of(viewer)
        while True:
            self.refresh()
            if first := self._requests[session.id].line_of(Sender(viewer.seat, request), session.record):
                return self._answer_again(viewer, first)
            if not still_holds(session, after, line, viewer.seat):
                raise Conflict("The table has moved on, so that was not recorded.", "Look again first.", rule="moved")
            text, sender = line, Sender(None, request)
            if viewer.seat:
                text, sender = phones.checked(session.table, viewer.seat, line, request)
            if cautious:
                self._check_for_a_slip(viewer, line)
            seated = list(session.table.names.values())
            try:
                rulings = session.enter(text, if_unchanged=True, sender=sender)
            except Moved:  # another program wrote in that very instant
                continue
            except Illegal:
                if isinstance(sender, phones.Vouched):  # the reason would quote what was entered since
                    raise NotYourMove(phones.TOO_LATE) from None
                raise
            self._draw_changes()
            notices = rename_notices(session, seated, on_a_page=True) if viewer.is_dealer else []
            return _answer(session.table, rulings, viewer, self.views.get(viewer, b"null"), notices)

    def _check_for_a_slip(self, viewer: Viewer, line: str) -> None:
        session, caution = self.session_of(viewer), None
        if viewer.is_dealer:
            caution = about_money(session, line) or missing_answer(session, line)
        elif ";" not in line:  # earlier entries would be tried as the dealer's, and tell what only the referee knows
            caution = large_amount(session, line)
        if caution:
            raise Doubted(caution)

    def is_question(self, line: str) -> bool:
        self.refresh()
        return asked_by(self.dealers_session, line, also=("help",)) is not None

    def _answer_again(self, viewer: Viewer, first: int) -> bytes:
        """The line is played over on the table as it then stood, and nothing is stored."""
        session = self.session_of(viewer)
        event, table = session.record.event(first), table_at(session, first - 1)
        sender = Sender(viewer.seat, event.entry.request)
        if viewer.seat and event.entry.verb in CORRECTIONS:
            sender = phones.Vouched(*sender)
        rulings = table.enter(event.text, event.time, sender=sender)
        view = screens(table, self._room_of(viewer)._replace(replaying=None), [viewer])[viewer]
        return _answer(table, rulings, viewer, to_json(view))

    def flag(self, seat: str, number: int) -> None:
        """Put a player's doubt about an entry on the record, once."""
        self.refresh()
        events = RecentPlay.of(self.session.table).events
        if not any(event.number == number and not phones.flagged(event) for event in events):
            raise Illegal("Only an entry of the latest hand can be flagged.", "Tell the dealer.", rule="phone")
        if not any(event.entry.phone == seat and phones.flagged(event) == number for event in events):
            self.session.enter(phones.flag(self.session.names[seat], number), sender=phones.Vouched(seat))
            self._draw_changes()

    # Keys

    def claim(self, name: str, id: str = "") -> str:
        """Return the seat's key. A claim that is repeated with the same secret `id` gets the same key."""
        self.refresh()
        seat = self.session.table.engine.night.named(name.strip())
        if seat is None or seat.visitor:
            raise Unreadable(f"Nobody called {quote(name)} is seated.", "Ask the dealer for a seat.", rule="name")
        key = self.keys.for_claim(seat.id, id)
        if self.keys.seats.get(seat.id, key) != key:
            raise Conflict(f"{seat.name}'s seat is on another phone.", "The dealer can release it.", rule="seat")
        self._keep(self.keys._replace(seats=self.keys.seats | {seat.id: key}))
        return key

    def release(self, seat: str) -> None:
        self._keep(self.keys._replace(seats={id: key for id, key in self.keys.seats.items() if id != seat}))

    def use_four_colors(self, wanted: bool) -> None:
        self._keep(self.keys._replace(four_color=wanted))

    def _keep(self, keys: Keys) -> None:
        self.keys = self._key_file.save(self.session, keys)
        self._read_debts()
        self._draw()

    # The dealer's own

    def replay(self, until: int | None) -> None:
        """Show the room the table as it stood at this entry, or with None, as it stands."""
        self.refresh()
        if until is not None:
            self._check_is_tonight("The TV replays only tonight's hands.")
            secrecy.check_unsealed(self.session, "A replay")
            replay = history.replay(self.session.table, until=until)
            if not any(each.recorded.number == until for each in replay.taken):
                raise replay.obstacle or Illegal(f"Entry {until} was struck.", "Pick another.", rule="correction")
        self._replaying = until
        self._draw()

    def reopen(self, name: str) -> None:
        """Put an earlier night on the dealer's screen alone, or with no name, go back to tonight."""
        self.dealers_session = reopened(self.session, name) if name else self.session
        self._replaying = None
        self._draw()

    def _check_is_tonight(self, cause: str) -> None:
        if self.dealers_session is not self.session:
            raise Illegal(cause, "Go back to tonight first.", rule="session")

    def start_night(self, name: str | None, *, sure: bool = False) -> None:
        """Start a session under the last night's house. The dealer and the TV follow, and phones pick seats again."""
        if self.pinned:
            advice = "Stop it, and run `referee new` first."
            raise Illegal(f"This server was started for session {self.session.name}.", advice, rule="session")
        self.refresh()
        self._check_is_tonight("An earlier night is open.")
        trouble = unfinished(self.session)
        if trouble and not sure:
            anyway = Button("Start it anyway", action="night", fields={"name": name or "", "sure": "yes"})
            raise Unconfirmed(trouble, START_ANYWAY, anyway)
        kept = last_house(self.journal)
        session = Session.create(self.journal, name, kept.house)
        self._serve(session, self._key_file.save(session, self.keys._replace(seats={})), kept.words)


def _level(session: Session) -> int:
    tournament = session.table.engine.night.tournament
    return tournament.clock.read(tournament.structure, datetime.now(UTC)).at if tournament else 0


def _answer(table: Table, rulings: list[Ruling], viewer: Viewer, view: bytes, notices: Sequence[str] = ()) -> bytes:
    said = [ruling_data(ruling) for ruling in rulings]
    last = table.record.event(len(table.record)) if rulings else None
    if last and last.entry.verb in CORRECTIONS and viewer.seat:
        said[0] = taken_back(last.number, table.names[viewer.seat])
    told = b',"notices":%b' % to_json([{"text": text} for text in notices]) if notices else b""
    return b'{"rulings":%b,"view":%b%b}' % (to_json(said), view, told)
