"""From the clauses of a line to entries, each read against the table as the one before has left it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import takewhile
from typing import cast

from referee.core.cards import cards_in
from referee.core.entries import ALL, BillEntry, DealEntry, Entry, MoneyEntry, MoveEntry, SeatEntry
from referee.core.money import LIMIT, decimal
from referee.core.verbs import Subject, Takes, Verb
from referee.core.words import listed, quote
from referee.engine.night import Seat
from referee.engine.player import Player
from referee.notation.speech import phrases  # noqa: F401 - they add themselves to the grammar
from referee.notation.speech.absent import absent_regulars
from referee.notation.speech.errors import DoesNotFit, NotTableTalk, Unclear
from referee.notation.speech.grammar import Clause, Form, Parser, Reading, common_words
from referee.notation.speech.patterns import Utterance
from referee.notation.speech.people import Names, Party, Who
from referee.notation.speech.rounds import around
from referee.notation.speech.scene import Scene
from referee.notation.speech.subjects import Subjects
from referee.notation.speech.unknown_clauses import call_in_mid_hand, not_a_rule, unknown_clause

MAX_WORDS = 120

_ABOVE_ZERO = (Takes.MONEY, Takes.BLIND, Takes.COLLECTION, Takes.BUY_IN, Takes.PAYMENT, Takes.BILL)
_OPPOSITES = {Verb.IN: Verb.OUT, Verb.OUT: Verb.IN}
_GROUPS = (Party.EVERYONE, Party.THE_REST)
_NEGATIONS = re.compile(r"not|never|cannot|\w+n't")
_PAST_MOVES = frozenset("checked called raised folded drew took stood mucked showed turned opened".split())


def translate(text: str, scene: Scene) -> Iterator[Entry]:
    """Yield the entries that some table talk means. Each must be entered before the next is asked for."""
    first, _, rest = text.partition(" ")
    allow = first.lower() == Verb.ALLOW and not scene.night.named(first)
    text = rest if allow else text
    said = scene.hear(text, common_words())
    if len(said.keys) > MAX_WORDS:
        raise NotTableTalk(f"Table talk takes up to {MAX_WORDS} words at a time.")
    for name in absent_regulars(text, scene):
        yield SeatEntry(Verb.SEAT, names=(name,), visiting=True)
        said = scene.hear(text, common_words())
    clauses = Parser(said).clauses()
    if not clauses:
        raise call_in_mid_hand(said) or unknown_clause(said) or NotTableTalk(_why_not(said), _everyday_words(said))
    for entry in Translation(said, clauses, scene).entries():
        _check_amount(entry)
        yield replace(entry, allow=allow)


def _check_amount(entry: Entry) -> None:
    if not isinstance(entry, MoveEntry | MoneyEntry | BillEntry):
        return
    if entry.amount == 0 and entry.verb.usage.takes in _ABOVE_ZERO:
        raise Unclear(f"`{entry.verb}` takes an amount above zero.", rule="amount")
    if entry.amount and abs(entry.amount) > LIMIT:
        raise Unclear(
            f"{quote(decimal(entry.amount))} is past the limit of {LIMIT // 100:,} on any amount.", rule="limit"
        )


def _everyday_words(said: Utterance) -> set[str]:
    """Return the words that nobody meant as a player's name."""
    return {key for at, key in enumerate(said.keys) if key in said.common_words or said.read("title", at)}


def _why_not(said: Utterance) -> str:
    if "?" in said.keys:
        return "A question is never recorded."
    if said.between_hands and ("poker" in said.keys or said.ends("(let 's|lets) play", 0)):
        return "`games` lists the games, and `hand other NAME` records any other."
    if any(_NEGATIONS.fullmatch(key) for key in said.keys):
        return "Say what happens, and not what does not."
    return "Say a move as it happens, as in `Bob folds`." if _PAST_MOVES.intersection(said.keys) else ""


class Translation:
    def __init__(self, said: Utterance, clauses: list[Clause], scene: Scene) -> None:
        self.said = said
        self.scene = scene
        self.waiting = _with_echoes_filled(clauses)
        self.subjects = Subjects(said, scene)
        self.call: DealEntry | None = None  # if the last entry dealt a hand
        self.in_any_order = False  # the line has spoken of several at once, so it no longer follows the turn
        self.asked_by: object = None  # what took the last player's move
        self.answered: list[str] = []  # whose moves it has taken on this line
        self.rest_has_moved = False

    def entries(self) -> Iterator[Entry]:
        while self.waiting:
            as_said = self.waiting.pop(0)
            clause = as_said._replace(who=self.subjects.of(as_said))
            names = clause.names
            if len(names) > 1 and clause.is_round and self.scene.engine.play:
                self.waiting[:0] = [clause.said_of(name) for name in names]
                self.in_any_order = True
            else:
                yield from self._those_before(clause)
                yield from self._say_and_remember(clause, by_speaker=as_said.who == Who(Party.SPEAKER))

    def _say_and_remember(self, clause: Clause, *, by_speaker: bool) -> Iterator[Entry]:
        """Yield a clause's entries, and remember whom it was about.

        Later clauses lean on this one, for "she", "and pays" and "the rest".
        """
        play, names = self.scene.engine.play, clause.names
        mechanic = play.mechanic if play and clause.is_move else None
        has_the_turn = self.scene.player(None) if clause.is_move and not clause.who else None
        movers = (has_the_turn.name,) if has_the_turn else names
        for entry in self._say(clause):
            self._check_after_a_call(clause, entry)
            yield entry
            self.call = entry if isinstance(entry, DealEntry) else None
        if self.asked_by and self.asked_by is not mechanic:
            self.answered = []
        self.asked_by = mechanic
        self.answered += movers
        self.subjects.remember(clause, movers, by_speaker=by_speaker)

    # Just after a call

    def _check_after_a_call(self, clause: Clause, entry: Entry) -> None:
        """Refuse a second game, and a card that may be half of a rule, as in "stud, queen of spades"."""
        if self.call and entry.verb is Verb.HAND:
            advice = f"Call one, or say what {quote(self._words(clause))} does, as in `deuces wild`."
            raise Unclear("That calls two games.", advice, rule="game")
        is_in_words = not cards_in(self.said.key(clause.start))
        if entry.verb is Verb.CARDS and is_in_words and (refusal := self._as_part_of_the_call(clause)):
            raise refusal

    def _as_part_of_the_call(self, clause: Clause) -> Unclear | None:
        """Return the refusal of a clause that names nobody, and is in the same sentence as a call."""
        hand = self.scene.engine.hand
        if not (self.call and hand) or clause.names or clause.who or self.said.key(clause.start - 1) == ".":
            return None
        return not_a_rule(self.said, clause.start, hand.title)

    # Several at once

    def _following(self) -> list[Clause]:
        """The clauses to come that belong to the same round of answers."""
        return list(takewhile(lambda clause: clause.is_round and clause.who is not None, self.waiting))

    def _those_before(self, clause: Clause) -> Iterator[Entry]:
        """Yield the moves of those whose turns come first.

        In "Dee calls, the rest fold", the folds come first. Nothing moves unless the line speaks for that player.
        """
        if not (clause.is_round and clause.who and clause.who.names and (play := self.scene.engine.play)):
            return
        mechanic, player = play.mechanic, self.scene.player(clause.who.names[0])
        while player and player.live and not play.hand.ending and play.mechanic is mechanic:
            first, following = play.turn.player, self._following()
            the_rest = next((each for each in following if each.who and each.who.party is Party.THE_REST), None)
            of_several = self.in_any_order or the_rest or any(len(each.names) > 1 for each in following)
            if first is None or play.turn.asks(player) or not of_several:
                return
            entries = self._own_move(first)
            if entries is None and the_rest:
                entries = self._say(the_rest.said_of(first.name))
                self.rest_has_moved = True
            if entries is None:
                return
            self.answered.append(first.name)
            yield from entries
            if play.hand is self.scene.engine.finished:  # their folds have left this player nothing to do
                raise self._does_not_fit(clause)

    def _own_move(self, player: Player) -> Iterator[Entry] | None:
        """Take a player's move out of the clauses to come, if one of them has it."""
        for at, clause in enumerate(self._following()):
            if clause.who and player.name in clause.who.names:
                others = tuple(name for name in clause.who.names if name != player.name)
                self.waiting[at : at + 1] = [clause.said_of(*others)] if others else []
                return self._say(clause.said_of(player.name))
        return None

    def _for_the_group(self, reading: Reading, who: Who) -> Iterator[Entry]:
        scene, play = self.scene, self.scene.engine.play
        is_the_rest = who.party is Party.THE_REST
        if is_the_rest and self.asked_by and self.asked_by is not (play and play.mechanic):
            if self.rest_has_moved:
                return
            raise DoesNotFit  # the round ended with nobody left
        if play is None:
            raise DoesNotFit

        def move(player: Player) -> Entry:
            entry = self._meaning(reading, player)
            return _opposite(entry) if player.name in who.but else entry

        if not is_the_rest:
            yield from around(scene, move, all_alike=not who.but)
            return
        others_speak = any(each.names for each in self._following())
        yield from around(
            scene,
            move,
            all_alike=not (who.but or others_speak),
            own_move=self._own_move,
            spoken_for=self.subjects.mentioned,
            answered=() if play.round else self.answered,
        )

    # One clause

    def _say(self, clause: Clause) -> Iterator[Entry]:
        """Yield the entries of the one reading that fits the table now. Nothing is entered while they are tried."""
        fitting: dict[Entry | None, Iterator[Entry]] = {}  # by its first entry, the rest of each reading
        refusals: list[NotTableTalk | Unclear] = []
        for reading in clause.readings:
            try:
                entries = self._entries_of(reading, clause.who)
                fitting.setdefault(next(entries, None), entries)
            except DoesNotFit:
                continue
            except (NotTableTalk, Unclear) as refusal:
                refusals.append(refusal)
        if len(fitting) > 1:
            either = listed((quote(self.scene.short_form(entry)) if entry else "nothing" for entry in fitting), "or")
            raise Unclear(f"{quote(self._words(clause))} could be {either}.", "Type the one that you mean.")
        if refusals:
            raise refusals[0]
        if not fitting:
            raise self._does_not_fit(clause)
        first, rest = fitting.popitem()
        if first:
            yield first
        try:
            yield from rest
        except DoesNotFit:
            raise self._does_not_fit(clause) from None

    def _does_not_fit(self, clause: Clause) -> Unclear:
        if refusal := self._as_part_of_the_call(clause):
            return refusal
        return Unclear(f"{quote(self._words(clause))} does not fit now.", self.scene.waiting())

    def _entries_of(self, reading: Reading, who: Who | None) -> Iterator[Entry]:
        scene, form = self.scene, reading.phrase.form
        if form is Form.STATEMENT:
            meant = cast(Entry | Iterable[Entry], reading.phrase.meaning(scene, **reading.slots))
            yield from [meant] if isinstance(meant, Entry) else meant
        elif form in (Form.MOVE, Form.ROUND):
            yield from self._moves_of(reading, who)
        elif who == Who(Party.EVERYONE) and form is Form.EACH:
            entry = self._meaning(reading, None, said_of=ALL)
            if entry.verb.usage.subject not in (Subject.TURN_OR_ALL, Subject.PLAYER_OR_ALL):
                raise Unclear(f"`{entry.verb}` is for one player at a time.", "Name each player.")
            yield entry
        else:
            names = self._each_of(who) if who else ()
            if not names or (len(names) > 1 and form is not Form.EACH):
                raise DoesNotFit
            for name in names:
                yield self._meaning(reading, scene.seat(name), said_of=name)

    def _moves_of(self, reading: Reading, who: Who | None) -> Iterator[Entry]:
        if who is None:
            yield self._meaning(reading, self.scene.player(None))
        elif who.party in _GROUPS and reading.phrase.form is Form.ROUND:
            yield from self._for_the_group(reading, who)
        elif len(who.names) == 1:
            yield self._meaning(reading, self.scene.player(who.names[0]), said_of=who.names[0])
        else:
            raise DoesNotFit

    def _meaning(self, reading: Reading, subject: Player | Seat | None, said_of: str = "") -> Entry:
        """Return the entry of a phrase that has a subject, with the player who was named, if any."""
        entry = cast(Entry, reading.phrase.meaning(self.scene, subject, **reading.slots))
        return replace(entry, player=self.scene.id(said_of)) if said_of else entry

    def _each_of(self, who: Who) -> Names:
        if who.party not in _GROUPS:
            return who.names
        left_out = who.but or (self.subjects.mentioned if who.party is Party.THE_REST else ())
        if not left_out:
            return ()
        return tuple(name for name in self.scene.present() if name not in left_out)

    def _words(self, clause: Clause) -> str:
        return self.said.text(clause.start, clause.end)


def _opposite(entry: Entry) -> Entry:
    """Return what "everyone but Cy" leaves for Cy. Only in and out have one other answer."""
    if entry.verb not in _OPPOSITES:
        raise Unclear("That leaves a player's move unsaid.", "Say it too, as in `Cy folds, the rest call`.")
    return MoveEntry(_OPPOSITES[entry.verb])


def _with_echoes_filled(clauses: list[Clause]) -> list[Clause]:
    """Give "so does Cy" and "Bob 17" the readings of the clause before."""
    filled: list[Clause] = []
    for clause in clauses:
        readings = [reading for reading in clause.readings if reading.phrase.form is not Form.ECHO]
        for echo in (reading for reading in clause.readings if reading.phrase.form is Form.ECHO):
            forms = (Form.EACH,) if echo.slots else (Form.EACH, Form.ROUND)
            readings += [
                before._replace(slots=before.slots | echo.slots)
                for before in (filled[-1].readings if filled else ())
                if before.phrase.form in forms and echo.slots.keys() <= before.slots.keys()
            ]
        if not readings:
            raise NotTableTalk
        filled.append(clause._replace(readings=tuple(readings)))
    return filled
