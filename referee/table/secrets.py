"""Which entries hold a secret, and the words that stand in for them. `app/secrecy.py` decides who is told what."""

from dataclasses import replace

from referee.core.entries import CorrectionEntry, Entry, MoveEntry, TournamentEntry, cards_of, unwrapped
from referee.core.money import CHIPS
from referee.core.verbs import ANSWERS, Verb
from referee.engine.hand import Hand
from referee.engine.mechanics.answers import Answers
from referee.engine.mechanics.mechanic import UP_CARDS
from referee.engine.rulings import Ruling
from referee.notation.writer import Names, write_entry, write_name
from referee.rulebook import steps
from referee.rulebook.rules import Rules
from referee.table.in_force import EntryInForce, in_force
from referee.table.record import Event
from referee.table.state import TableState
from referee.table.tournament_terms import in_short


def is_sealed(table: TableState, number: int, entry: Entry) -> bool:
    """Whether an entry is an answer that nobody may hear yet. One that was taken back counts: it hints at the next."""
    play, said = table.engine.play, unwrapped(entry)
    if play is None or number in play.hand.state(Answers).heard:
        return False
    is_answer = said.verb in ANSWERS
    if not play.turn.sealed:
        return is_answer and _will_be_asked_again(table, play.hand, number)
    if said.verb in (Verb.FOLD, Verb.MUCK):  # where every hand may have to be shown, a fold is taken as `out`
        folder = play.players.get(said.player or table.record.event(number).by or "")
        is_answer = folder is None or folder.live
    return is_answer and _is_in_open_hand(table, number)


def sealed_events(table: TableState) -> list[Event]:
    """The events that hold a sealed answer, whether or not it is still in force."""
    events = table.record.events(table.record.checkpoint(table.record.closed).anchor)
    return [event for event in events if is_sealed(table, event.number, event.entry)]


def holds_a_phones_answer(table: TableState) -> bool:
    """Whether an answer is sealed that the dealer never saw. One that was read from a sheet has no `request`."""
    play = table.engine.play
    if not (play and play.turn.sealed):
        return False
    entries = [table.record.event(number).entry for number in play.hand.state(Answers).unheard]
    return any(entry.phone and entry.request for entry in entries)


def is_private(table: TableState, number: int, entry: Entry) -> bool:
    """Whether an entry is kept even from the dealer, who may be playing: a sealed answer, or cards from a phone."""
    hand = table.engine.hand
    if hand is None:  # one that was taken back along with its deal, which may be entered again
        is_secret = unwrapped(entry).verb in ANSWERS or bool(entry.phone and tells_hole_cards(entry, None))
        return is_secret and _is_after_hand(table, table.record.closed, number) and _is_gone(table, number)
    if entry.phone and tells_hole_cards(entry, hand.rules) and _is_in_open_hand(table, number):
        return True
    return is_sealed(table, number, entry)


def is_still_secret(table: TableState, ruling: Ruling) -> bool:
    """Whether a ruling from the record is one that the room may not hear. A sealed answer is so only for a time."""
    if ruling.secret is None or not ruling.secret.sealed:
        return ruling.secret is not None
    hand = table.engine.hand
    return hand is not None and ruling.entry in hand.state(Answers).unheard


def tells_hole_cards(entry: Entry, rules: Rules | None) -> bool:
    """Whether an entry names cards for the referee alone: `holds`, a discard, or a hand compared for a leg."""
    said = unwrapped(entry)
    if said.verb in (Verb.SHOW, *UP_CARDS) and cards_of(said):
        return rules is not None and rules.plan.has(steps.Leg)
    return said.verb is Verb.HOLDS or (said.verb is Verb.DISCARD and bool(cards_of(said)))


def was_amended(table: TableState, event: Event, recorded: EntryInForce) -> bool:
    """Whether to say that an entry was amended. For a secret, that cannot hang on whether the two are the same."""
    if recorded.amended_at is None:
        return False
    is_secret = is_private(table, event.number, event.entry) or tells_hole_cards(event.entry, None)
    return is_secret or recorded.entry not in (event.entry, unwrapped(event.entry))


def words_for_dealer(table: TableState, number: int, entry: Entry, names: Names) -> str:
    """Write an entry in the notation, unless it is private."""
    if is_private(table, number, entry):
        return _stand_in(entry, names, "(sealed)")
    if isinstance(said := unwrapped(entry), TournamentEntry):
        said = in_short(said, table.book.house)
        entry = replace(entry, instead=said) if isinstance(entry, CorrectionEntry) else said
    return write_entry(entry, names, in_chips=counts_chips(table, number, entry))


def counts_chips(table: TableState, number: int, entry: Entry) -> bool:
    """Whether an entry's amount is in tournament chips."""
    said = unwrapped(entry)
    if isinstance(entry, CorrectionEntry):
        number = entry.target
    return (isinstance(said, MoveEntry) or said.verb is Verb.COUNT) and table.engine.night.ran_at(number) is not None


def words_for_room(entry: Entry, names: Names, rules: Rules | None) -> str:
    """Write an entry in the notation, without any cards that it tells the referee alone."""
    if tells_hole_cards(entry, rules):
        return _stand_in(entry, names, "(hole cards)")
    is_a_move = isinstance(unwrapped(entry), MoveEntry)
    return write_entry(entry, names, in_chips=is_a_move and rules is not None and rules.sign == CHIPS)


def words_for_showing(table: TableState, number: int, entry: Entry, rules: Rules | None) -> str:
    """The same for an entry of a hand that may still be waiting for answers."""
    if is_sealed(table, number, entry):
        return _stand_in(entry, table.names, "(sealed)")
    return words_for_room(entry, table.names, rules)


def _stand_in(entry: Entry, names: Names, hidden: str) -> str:
    if isinstance(entry, CorrectionEntry) and entry.instead:
        return f"{entry.verb} {entry.target} {_stand_in(entry.instead, names, hidden)}"
    if entry.player:
        return f"{write_name(names.get(entry.player, entry.player))} {hidden}"
    return hidden


def _will_be_asked_again(table: TableState, hand: Hand, number: int) -> bool:
    """Whether an answer was taken back along with the play that led up to its question."""
    is_ahead = number > max(hand.state(Answers).heard, default=0)
    return is_ahead and _asks_at_once(hand.rules) and _is_in_open_hand(table, number) and _is_gone(table, number)


def _asks_at_once(rules: Rules) -> bool:
    for step in rules.plan.every_step:
        if isinstance(step, steps.Stay | steps.Leg | steps.Declare) and step.at_once:
            return True
    return rules.toggles.declare or rules.plan.has(steps.Auction)


def _is_gone(table: TableState, number: int) -> bool:
    """Whether an entry was undone or struck."""
    record = table.record
    if number > len(record):
        return False
    events = record.events(number, number) + record.corrections_to(number, number)
    return all(each.struck for each in in_force(events) if each.number == number)


def _is_in_open_hand(table: TableState, number: int) -> bool:
    return _is_after_hand(table, table.engine.night.hands - 1, number)


def _is_after_hand(table: TableState, hand: int, number: int) -> bool:
    start = table.record.checkpoint(hand)
    return number >= start.anchor and number != start.after
