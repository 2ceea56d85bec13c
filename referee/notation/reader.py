"""A typed line to entries."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from referee.core.entries import ALL, BANK, AwardEntry, BillEntry, CorrectionEntry, Entry, cards_of
from referee.core.errors import Unreadable
from referee.core.files import plain
from referee.core.postings import KITTY
from referee.core.verbs import ANSWERS, CORRECTIONS, Subject, Takes, Verb
from referee.core.words import listed, nearest, quote
from referee.engine.night import Seat
from referee.notation import names
from referee.notation.arguments import Arguments
from referee.notation.scanner import Scanner, Word, card_groups, card_pair, not_a_card
from referee.notation.times import STAMP
from referee.notation.vocabulary import TWO_WORDS, VERBS, runs_on
from referee.rulebook.book import Rulebook
from referee.rulebook.saving import MAX_DEFINITION
from referee.tournament.structure import MAX_PLAYERS

MAX_LINE = 4000
_MAX_DRAW = MAX_LINE + MAX_PLAYERS * (names.MAX_NAME + 4)  # a stored draw names every player

_NOT_IN_A_CORRECTION = frozenset({*CORRECTIONS, Verb.SAVE, Verb.REMOVE, Verb.ALL_CALL, Verb.ALL_CHECK})
_STANDS_FOR = {
    ALL: (Subject.TURN_OR_ALL, Subject.PLAYER_OR_ALL, Subject.DEBTOR),
    BANK: (Subject.PAYER,),
    KITTY: (Subject.PAYER, Subject.DEBTOR),
}
_NOT_IN_A_CORRECTION = CORRECTIONS | {Verb.SAVE, Verb.ALL_CALL, Verb.ALL_CHECK, Verb.PAID}
_DRAW = re.compile(r"(?:^|; |[0-9] )tables ")
_SAVED_GAME = re.compile(r'save game "[^"]+" "\{')
_NOT_ONE_LINE = re.compile("[\r\n\ud800-\udfff]")


class UnknownWord(Unreadable):
    """A word that is nothing known.

    What to offer in its place depends on what is legal now, so the table fills in the advice.
    """

    def __init__(self, word: Word, kinds: str) -> None:
        super().__init__(f"{quote(word.text)} is not {kinds}.")
        self.word = word.text


def longest(line: str) -> int:
    """Return the limit on a line's length, which is higher for what the table itself writes into one."""
    if _SAVED_GAME.search(line, 0, MAX_LINE):
        return MAX_LINE + 2 * MAX_DEFINITION  # its quotes are doubled
    return _MAX_DRAW if _DRAW.search(line, 0, MAX_LINE) else MAX_LINE


def split_line(line: str) -> tuple[str | None, str]:
    """A line's time, if it has one, and the rest."""
    stamp = STAMP.match(line, 0, 100)
    rest = (line[stamp.end() :].removeprefix(" ") if stamp else line).rstrip("\r\n")
    if len(rest) > MAX_LINE and len(rest) > (limit := longest(rest)):
        raise Unreadable(f"That line is past the limit of {limit:,} characters.", "Split it up.", rule="limit")
    if plain(rest).lstrip().startswith("#|"):
        advice = "They belong at the very top of a sheet, which `referee import` or `referee check` then reads."
        raise Unreadable(
            "A line that starts with `#|` holds house rules, which cannot be used here.", advice, rule="rules_file"
        )
    if found := _NOT_ONE_LINE.search(rest):
        if found[0] in "\r\n":
            raise Unreadable("That is more than one line.", "Enter one at a time, or join them with `;`.")
        raise Unreadable("That line holds bytes that are not text.", "Type it again, in UTF-8.")
    return stamp[1] if stamp else None, rest


def read_entries(text: str, seats: Callable[[], Sequence[Seat]], book: Rulebook) -> Iterator[Entry]:
    """Yield the entries of some notation. Each part is read after the last was taken, since that may seat a player."""
    words = Scanner(plain(text))
    while words.next_entry():
        yield from read_part(words, seats(), book)


def read_part(words: Scanner, seats: Sequence[Seat], book: Rulebook) -> list[Entry]:
    """Read the entries up to the next `;`."""
    return list(_run_of_entries(_Reader(words, seats, book).entry(), words, seats, book))


def _run_of_entries(entry: Entry, words: Scanner, seats: Sequence[Seat], book: Rulebook) -> Iterator[Entry]:
    """An entry that has been read, and those that follow it with no `;`."""
    yield entry
    while word := words.peek():
        if entry.verb is Verb.DRAW and words.at_number():
            entry = Arguments(words, (), book).read(Verb.DRAW, None)
        elif entry.verb in CORRECTIONS:
            raise Unreadable(
                f"A correction holds one entry, so {quote(word.text)} is extra.", "Put `;` before another."
            )
        elif runs_on(word.key):
            _refuse_a_name_in_a_run(words, seats)
            words.at += 1
            entry = Arguments(words, (), book).read(VERBS[word.key], None)
        else:
            raise _extra(word, entry, seats)
        yield entry


def _refuse_a_name_in_a_run(words: Scanner, seats: Sequence[Seat]) -> None:
    """Refuse a verb that may be a player. With Pat seated, `d 3 Pat d 2` is two draws or three."""
    if not names.exactly(words.words[words.at], seats):
        return
    word, *rest = words.ahead()
    if not (rest and runs_on(rest[0].key)):
        return
    is_spelled_out = len(rest[0].key) > 1 and rest[0].key != word.key
    if names.as_seated(word, seats) or is_spelled_out:
        before, after = words.line[: word.start].rstrip(" ,"), words.line[rest[0].start :]
        as_player, as_verb = f'{before}; "{word.text}" {after}', f"{before}; {word.key}; {after}"
        raise names.TwoReadings(word, as_player, as_verb)


def _extra(word: Word, entry: Entry, seats: Sequence[Seat]) -> Unreadable:
    if word.key in VERBS or card_groups(word) or names.exactly(word, seats):
        return Unreadable(f"Put `;` before {quote(word.text)}, which starts another entry.")
    if cards_of(entry):
        return not_a_card(word)
    hint = "Leave it out, or put `;` between entries."
    return Unreadable(f"{quote(word.text)} makes no sense after `{entry.verb}`.", hint)


def _is_cards(word: Word) -> bool:
    return bool(card_groups(word, jokers=True, ranks=True) or card_pair(word))


class _Reader(Arguments):
    """Reads one entry. Any word may be a name, so it first settles whether the entry starts with a player."""

    def entry(self, *, correcting: bool = False) -> Entry:
        return self.entry_as(named=self.starts_with_name(correcting=correcting), correcting=correcting)

    def entry_as(self, *, named: bool, correcting: bool) -> Entry:
        allow = not named and bool(self.words.accept("allow"))
        if allow:
            named = self.starts_with_name(correcting=correcting)
        only = self.only()
        if named and not only:
            entry = self.winners() or self.debtors() or self.said(self.subject(), correcting=correcting)
        else:
            entry = self.said(self.party(), correcting=correcting)
        if only and isinstance(entry, CorrectionEntry):
            entry = replace(entry, only=True)
        return replace(entry, allow=True) if allow else entry

    def starts_with_name(self, *, correcting: bool) -> bool:
        """Whether the first word is a player. One that is also a verb or a card is whichever makes sense."""
        words = self.words.ahead()
        if not words or not words[0].text or words[0].key in (ALL, BANK):
            return False
        word, *rest = words
        if self.kitty_pays():
            return word.key == "kitty" and names.could_mean_a_player(word, self.seats)
        if not (word.key in VERBS or self.two_word_verb() or _is_cards(word)):
            return True
        if not rest or not names.could_mean_a_player(word, self.seats):
            return False
        if _is_cards(word) and not card_groups(word):
            return True  # AJ is a person before it is two ranks
        as_player = self.reading(named=True, correcting=correcting)
        as_word = self.reading(named=False, correcting=correcting)
        is_whole_name = bool(names.exactly(word, self.seats))
        if not as_word:
            return bool(as_player) or (is_whole_name and rest[0].key in VERBS)
        if not as_player or not is_whole_name or as_player == as_word:
            return False
        return self.choose(word, rest)

    def reading(self, *, named: bool, correcting: bool) -> list[Entry]:
        """The entries up to the next `;` if the first word is a player, or is not. None if that makes no sense."""
        words = self.words.copy()
        try:
            entry = _Reader(words, self.seats, self.book).entry_as(named=named, correcting=correcting)
            return list(_run_of_entries(entry, words, (), self.book))
        except Unreadable:
            return []

    def choose(self, word: Word, rest: list[Word]) -> bool:
        """Whether the word is the player, where both readings make sense. If the spelling does not tell, refuse."""
        if all(each.key.isdigit() for each in rest):
            return False  # `kitty 2` is money, and no hand of one rank
        verb, following = VERBS.get(word.key), VERBS.get(rest[0].key)
        is_run = runs_on(word.key) and runs_on(rest[0].key)
        repeats = is_run and verb is following and len(rest) > 1  # `pat pat pat`
        if names.as_seated(word, self.seats) and not card_groups(word) and not repeats:
            return True
        if following and len(rest[0].key) > 1 and not repeats and not {verb, following} <= ANSWERS:
            return True  # `pat calls`
        after = self.words.line[rest[0].start : rest[-1].end]
        raise names.TwoReadings(word, f'"{word.text}" {after}', f'"" {word.text} {after}')

    def only(self) -> bool:
        """Take the `only` that may stand before a correction."""
        keys = [word.key for word in self.words.ahead()[:3] if word.text]
        corrects = len(keys) > 1 and VERBS.get(keys[1]) in CORRECTIONS - {Verb.UNDO}
        return corrects and bool(self.words.accept("only"))

    def winners(self) -> Entry | None:
        """Read several winners, as in `Ann Bob win` or `Ann Bob win low`, or none, as in `nobody wins low`."""
        words = self.words.ahead()
        at = max((at for at, word in enumerate(words) if VERBS.get(word.key) is Verb.WINS), default=0)
        named, has_share = words[:at], at < len(words) - 1
        if has_share and at == 1 and named[0].key == "nobody" and not names.as_seated(named[0], self.seats):
            self.words.at += 2
            return AwardEntry(Verb.WINS, share=self.words.rest_of_entry())
        if len(named) < 2 or (has_share and any(map(self.is_notation, named))):
            return None
        if named[1].key in VERBS and not all(names.could_mean_a_player(word, self.seats) for word in named):
            return None  # somebody's reason
        self.words.at += len(named) + 1
        return AwardEntry(Verb.WINS, players=self.ids_of(named), share=self.words.rest_of_entry())

    def debtors(self) -> Entry | None:
        """Read a bill with several debtors, as in `Ann Dee owe Cy 4 wings`."""
        words = self.words.ahead()
        at = next((at for at, word in enumerate(words) if at and VERBS.get(word.key) is Verb.OWE), 0)
        if at < 2 or any(map(self.is_notation, words[1:at])):
            return None
        debtors = self.ids_of(words[:at])
        self.words.at += at + 1
        return self.owe(BillEntry(Verb.OWE, debtors=debtors))

    def ids_of(self, words: list[Word]) -> tuple[str, ...]:
        return tuple(names.require(word, self.seats).id for word in words if not names.is_and(word, self.seats))

    def is_notation(self, word: Word) -> bool:
        """Whether a word is a verb or a card, and no player's name."""
        return bool(word.key in VERBS or card_groups(word)) and not names.could_mean_a_player(word, self.seats)

    def said(self, player: str | None, *, correcting: bool) -> Entry:
        word = self.words.peek()
        verb = self.verb(player)
        assert word
        self.check_subject(player, verb, word)
        if verb is Verb.ALLOW or (correcting and verb in _NOT_IN_A_CORRECTION):
            raise Unreadable(f"{quote(word.text)} cannot stand there.", "Write one plain entry.")
        if verb.usage.takes not in (Takes.ENTRY_NUMBER, Takes.NUMBER_AND_ENTRY):
            return self.read(verb, player)
        target = self.words.number("an entry's number, which `log` shows")
        instead = self.entry(correcting=True) if verb.usage.takes is Takes.NUMBER_AND_ENTRY else None
        return CorrectionEntry(verb, targets=(target,), instead=instead)

    def check_subject(self, player: str | None, verb: Verb, word: Word) -> None:
        subject = verb.usage.subject
        if player and subject is Subject.NOBODY:
            advice = "For a bill, say `NAME paid 24 for pizza without NAME`." if verb is Verb.PAID else ""
            raise Unreadable(f"{quote(word.text)} takes no name before it.", advice)
        if player in _STANDS_FOR and subject not in _STANDS_FOR[player]:
            verbs = listed((each for each in Verb if each.usage.subject in _STANDS_FOR[player]), "or")
            raise Unreadable(f"`{player.strip('()')}` goes only with {verbs}.", "Name a player.")
        if player is None and subject not in (Subject.TURN, Subject.TURN_OR_ALL, Subject.NOBODY):
            raise Unreadable(f"Say who, as in `{self.seats[0].name if self.seats else 'Ann'} {verb} ...`.")

    def two_word_verb(self) -> Verb | None:
        keys = tuple(word.key for word in self.words.words[self.words.at : self.words.at + 2])
        return TWO_WORDS.get(keys)

    def subject(self) -> str:
        word = self.words.words[self.words.at]
        if (seat := names.find(word, self.seats)) is None:
            raise self.unknown(word)
        self.words.at += 1
        return seat.id

    def party(self) -> str | None:
        """The subject of an entry that starts with no player. `""` says outright that there is none."""
        word = self.words.peek()
        if word and not word.text:
            self.words.at += 1
        elif self.kitty_pays():
            self.words.accept("the")
            self.words.accept("kitty")
            return KITTY
        elif not self.two_word_verb():
            return self.words.accept(ALL, BANK) or None
        return None

    def kitty_pays(self) -> bool:
        keys = [word.key for word in self.words.ahead()[:3] if word.key != "the"]
        return len(keys) > 1 and keys[0] == "kitty" and VERBS.get(keys[1]) in (Verb.GIVE, Verb.OWE)

    def verb(self, player: str | None) -> Verb:
        if verb := self.two_word_verb():
            self.words.at += 2
            return verb
        if (word := self.words.peek()) and _is_cards(word):
            return Verb.CARDS
        word = self.words.word("an entry, such as `call`" if player is None else "what the player does, such as `call`")
        if word.key not in VERBS:
            raise UnknownWord(word, "a verb or a card")
        return VERBS[word.key]

    def unknown(self, word: Word) -> Unreadable:
        following = self.words.ahead()[1:]
        verb = VERBS.get(following[0].key) if following else None
        if not word.key or verb in (Verb.GIVE, Verb.OWE) or (verb and not nearest(word.text, VERBS)):
            return names.NotSeated(word, self.seats)
        return UnknownWord(word, "a player, a verb or a card")
