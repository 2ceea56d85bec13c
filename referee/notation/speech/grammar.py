"""Phrases, and how a line is cut into them.

A phrase is some patterns and a function that returns the entries for them. The modules in `phrases/` hold them all.
Every word of a line must belong to a phrase. That is what keeps out chatter, questions, "not" and "would have".
"""

from collections.abc import Callable, Iterator, Mapping
from enum import Enum, auto
from functools import cache, partial
from typing import NamedTuple, TypeVar

from referee.core.entries import Entry, MoveEntry
from referee.core.verbs import Verb
from referee.core.words import quote
from referee.engine.player import Player
from referee.notation.speech import amounts, cards, people
from referee.notation.speech.errors import Unclear
from referee.notation.speech.patterns import Found, Slots, Utterance, words_in
from referee.notation.speech.people import Party, Who
from referee.notation.speech.scene import Scene
from referee.notation.vocabulary import VERBS

Meaning = TypeVar("Meaning", bound=Callable[..., object])

_THE_ROOM = "guys|folks|boys|fellas|gents|gentlemen|gang"
_FILLER = f"(,|.|and|then|but|so|now|ok|okay|alright|alrighty|all right|um|uh|well|{_THE_ROOM})"
_ASIDES = "[that 's] too rich for (me|my blood) | what the (heck|hell) | let 's see | here we go"
_BREAKS = {"", *words_in(_FILLER), ",", "."} - {"all"}
_BEFORE_THE_VERB = "[,] [who] [also|just|then|now]"
_AFTER_A_MOVE = "[too|also|as well|again]"
# With no name and no pause before them, only these start a phrase. So "drop in" is not two answers.
_RUN_ON = frozenset("check call fold bet raise draw x c f b r d flop turn river".split())
_NOUNS = "dog cat man dollar dollars buck bucks cents money"
_ANSWERS = frozenset("in out hi lo high low both pat".split())


class Form(Enum):
    MOVE = auto()  # one player's, or with no name the move of whoever has the turn: `meaning(scene, player, ...)`
    ROUND = auto()  # the same, and several may make it in one breath, in any order
    PERSONAL = auto()  # about a player, and takes no turn: `meaning(scene, seat, ...)`
    EACH = auto()  # the same, and said of several it holds for each. For everyone, `seat` is None
    ECHO = auto()  # repeats the phrase before it for another player: "so does Cy"
    STATEMENT = auto()  # has no subject, and gives whole entries: `meaning(scene, ...)`


class Phrase(NamedTuple):
    form: Form
    patterns: tuple[str, ...]
    meaning: Callable[..., object]
    any_regular: bool = False  # it may name those who are not seated tonight
    in_tournament: bool = False  # it is heard only while one runs, so its words keep their meaning in a cash game


class Reading(NamedTuple):
    phrase: Phrase
    slots: Slots


class Clause(NamedTuple):
    """Some words of the line, and each thing that they could mean. The table decides which."""

    who: Who | None
    readings: tuple[Reading, ...]
    start: int
    end: int

    def has(self, *forms: Form) -> bool:
        return any(reading.phrase.form in forms for reading in self.readings)

    @property
    def is_move(self) -> bool:
        return self.has(Form.MOVE, Form.ROUND)

    @property
    def is_round(self) -> bool:
        return self.has(Form.ROUND)

    @property
    def names(self) -> people.Names:
        """The players whom it is about."""
        return self.who.names if self.who else tuple(names_in(self.readings[0]))

    def said_of(self, *names: str) -> "Clause":
        return self._replace(who=Who(Party.NAMED, names))


PHRASES: list[Phrase] = []


def phrase(
    form: Form, *patterns: str, any_regular: bool = False, in_tournament: bool = False
) -> Callable[[Meaning], Meaning]:
    """Add the decorated function to the grammar.

    The subject comes before a pattern, unless the words are matched by a `<who>` within it.
    """

    def register(meaning: Meaning) -> Meaning:
        PHRASES.append(Phrase(form, patterns, meaning, any_regular, in_tournament))
        return meaning

    return register


def phrase_table(form: Form, rows: Mapping[str, Entry | Callable[..., object]]) -> None:
    """Add phrases to the grammar: each pattern, with the entry that it always stands for, or its meaning."""
    for pattern, meaning in rows.items():
        PHRASES.append(Phrase(form, (pattern,), partial(_always, meaning) if isinstance(meaning, Entry) else meaning))


def _always(entry: Entry, /, *_: object, **__: object) -> Entry:
    return entry


def if_offered(verb: Verb, entry: Entry | None = None) -> Callable[..., Entry]:
    """Return the meaning of words that fit only while a move is offered: that move, or else `entry`."""

    def meaning(scene: Scene, player: Player | None = None, **_: object) -> Entry:
        scene.need(player, verb)
        return entry or MoveEntry(verb)

    return meaning


@cache
def common_words() -> frozenset[str]:
    """Return every word that table talk knows."""
    patterns = " ".join(pattern for each in PHRASES for pattern in each.patterns)
    spoken = words_in(f"{patterns} {people.WORDS} {_FILLER} {_BEFORE_THE_VERB} {people.SMALL_TALK} {_NOUNS}")
    return frozenset({*spoken, *VERBS, *cards.WORDS, *amounts.NUMBERS})


class Parser:
    def __init__(self, said: Utterance) -> None:
        self.said = said
        self._from: dict[int, list[Clause] | None] = {len(said.keys): []}
        self._passed_over: list[Clause] = []  # that would also have led to the end of the line

    def clauses(self) -> list[Clause] | None:
        """Cut the line into clauses. Each clause is the longest after which the rest of the line can be read."""
        if any(people.reads_two_ways(self.said, at) for at in range(len(self.said.keys))):
            return None
        clauses = self._rest(0)
        for clause in clauses or ():
            self._check_names(clause)
        return clauses

    def _rest(self, at: int) -> list[Clause] | None:
        """The clauses from here to the end of the line, if all of it can be read."""
        if at in self._from:
            return self._from[at]
        ways = []
        for clause in self._at(at):
            rest = self._rest(clause.end)
            if rest is not None:
                ways.append([clause, *rest])
        self._passed_over += [way[0] for way in ways[1:]]
        after_fillers = map(self._rest, self.said.ends(f"{_FILLER}|{_ASIDES}", at))
        ways += [rest for rest in after_fillers if rest is not None]
        self._from[at] = ways[0] if ways else None
        return self._from[at]

    def _at(self, at: int) -> list[Clause]:
        found: dict[tuple[int, Who | None], list[Reading]] = {}
        for who, reading, end in self._readings(at):
            is_aside = who is not None and who.party is Party.SPEAKER and self.said.key(end) not in _BREAKS
            if not is_aside and reading not in found.setdefault((end, who), []):  # "I bet Bob folds" is no bet
                found[end, who].append(reading)
        clauses = [Clause(who, tuple(readings), at, end) for (end, who), readings in found.items()]
        first = self.said.names.get((self.said.key(at),))

        def preference(clause: Clause) -> tuple[int, bool, bool]:
            """The longest. Then one in which a player's name is that player, and then one that has no subject."""
            return -clause.end, first not in _names_in(clause), clause.readings[0].phrase.form is not Form.STATEMENT

        return sorted(clauses, key=preference)

    def _readings(self, at: int) -> Iterator[tuple[Who | None, Reading, int]]:
        """Each phrase that could start here, with its subject and its end."""
        subjects, unnamed = list(self._subjects(at)), self._may_start_unnamed(at)
        if not (subjects or unnamed):
            return
        for each in PHRASES:
            if each.in_tournament and not self.said.in_tournament:
                continue
            if each.form is Form.STATEMENT:
                yield from ((None, Reading(each, slots), end) for slots, end in self._matches(each, at))
                continue
            for subject, start in subjects:
                for slots, end in self._matches(each, start):
                    if "who" not in slots:
                        yield from self._endings(subject, Reading(each, slots), end)
            for slots, end in self._matches(each, at):
                if "who" in slots or unnamed:
                    others = {name: value for name, value in slots.items() if name != "who"}
                    yield from self._endings(slots.get("who"), Reading(each, others), end)

    def _matches(self, phrase: Phrase, at: int) -> Found[Slots]:
        for pattern in phrase.patterns:
            yield from self.said.match(pattern, at)

    def _endings(self, who: Who | None, reading: Reading, at: int) -> Iterator[tuple[Who | None, Reading, int]]:
        """Find where a phrase may end.

        In "everyone calls but Cy, who folds", Cy starts the next clause, and "everyone" is the rest.
        """
        said = self.said
        yield from ((who, reading, end) for end in said.ends(_AFTER_A_MOVE, at))
        if who != Who(Party.EVERYONE):
            return
        for start in said.ends(people.EXCEPT, at):
            if left_out := said.read("players", start):
                yield from ((Who(Party.EVERYONE, but=names), reading, end) for names, end in left_out)
                all_of_them, _ = left_out[-1]
                yield Who(Party.THE_REST, but=all_of_them), reading, start

    def _subjects(self, at: int) -> Iterator[tuple[Who | None, int]]:
        """Each subject, and where its verb starts. Only a name may have a pause after it."""
        for who, end in self.said.read("who", at):
            if who.names or self.said.key(end) != ",":
                yield from ((who, start) for start in self.said.ends(_BEFORE_THE_VERB, end))

    def _may_start_unnamed(self, at: int) -> bool:
        before, word = self.said.key(at - 1), self.said.key(at)
        return before in _BREAKS or word in _RUN_ON or {before, word} <= _ANSWERS

    def _check_names(self, clause: Clause) -> None:
        """Refuse a word that may or may not be a player.

        With Jack at the table, "Jack ten of spades" is one card or two.
        """
        said, named = self.said, _names_in(clause)
        slots = clause.readings[0].slots
        objects = {*slots.get("without", ()), slots.get("other")}
        for at in range(clause.start, clause.end):
            text = said.tokens[at].text
            is_unsure = text in said.names.values() and text not in objects
            if is_unsure and (said.read("rank", at) or said.key(at) in _ANSWERS):
                rivals = [other for other in self._passed_over if (other.start, other.end) == (at, clause.end)]
                if text in named:
                    two_ways = any(text not in _names_in(other) for other in rivals)
                else:
                    as_name = [other for other in self._at(at) if text in _names_in(other)]
                    two_ways = any(self._rest(other.end) is not None for other in as_name)
                if two_ways:
                    advice = "Say it with a verb, or type the short form."
                    raise Unclear(f"{quote(text)} could be the player or not.", advice, rule="name")


def _names_in(clause: Clause) -> list[str]:
    return [*(clause.who.names if clause.who else ()), *names_in(clause.readings[0])]


def names_in(reading: Reading) -> list[str]:
    """The players whom a phrase's own slots name."""
    names = [*reading.slots.get("players", ()), *reading.slots.get("newcomers", ())]
    if "player" in reading.slots:
        names.insert(0, reading.slots["player"])
    return names
