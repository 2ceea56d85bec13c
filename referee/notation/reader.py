"""A typed line to entries."""

import re
from collections.abc import Callable, Iterator, Sequence

from referee.core.entries import ALL, BANK, CORRECTIONS, Entry
from referee.core.errors import Unreadable
from referee.core.files import plain
from referee.core.words import nearest, quote
from referee.engine.night import Seat
from referee.notation import names
from referee.notation.arguments import Arguments
from referee.notation.scanner import Scanner, Word, card_groups, not_a_card
from referee.notation.times import STAMP
from referee.notation.vocabulary import FOR_ALL, NEED_A_NAME, NOBODYS, RUN_ON, TAKE_CARDS, TWO_WORDS, VERBS, reads_as
from referee.rulebook.book import Rulebook

MAX_LINE = 4000

_NOT_ONE_LINE = re.compile("[\r\n\ud800-\udfff]")


def split_line(line: str) -> tuple[str | None, str]:
    """A line's time, if it has one, and the rest."""
    stamp = STAMP.match(line, 0, 100)
    rest = (line[stamp.end() :].removeprefix(" ") if stamp else line).rstrip("\r\n")
    if len(rest) > MAX_LINE:
        raise Unreadable(f"That line is past the limit of {MAX_LINE:,} characters.", "Split it up.", rule="limit")
    if found := _NOT_ONE_LINE.search(rest):
        if found[0] in "\r\n":
            raise Unreadable("That is more than one line.", "Enter one at a time, or join them with `;`.")
        raise Unreadable("That line holds bytes that are not text.", "Type it again, in UTF-8.")
    return stamp[1] if stamp else None, rest


def read_entries(text: str, seats: Callable[[], Sequence[Seat]], book: Rulebook) -> Iterator[Entry]:
    """Each entry is read only after the last was taken, since that may have seated the player whom it names.

    `c*` and `x*` come as the verbs `call*` and `check*`.
    """
    words = Scanner(plain(text))
    while words.next_entry():
        entry = _Reader(words, seats(), book).entry()
        yield entry
        while word := words.peek():
            if entry.verb == "draw" and words.at_number():
                entry = Arguments(words, (), book).read("draw", None)
            elif entry.verb in CORRECTIONS:
                raise Unreadable(
                    f"A correction holds one entry, so {quote(word.text)} is extra.", "Put `;` before another."
                )
            elif VERBS.get(word.key) in RUN_ON:
                words.at += 1
                entry = Arguments(words, (), book).read(VERBS[word.key], None)
            else:
                raise _extra(word, entry, seats())
            yield entry


def _extra(word: Word, entry: Entry, seats: Sequence[Seat]) -> Unreadable:
    if word.key in VERBS or card_groups(word) or names.exactly(word, seats):
        return Unreadable(f"Put `;` before {quote(word.text)}, which starts another entry.")
    if entry.cards:
        return not_a_card(word)
    hint = nearest(word.text, RUN_ON, "Leave it out, or put `;` between entries.")
    return Unreadable(f"{quote(word.text)} makes no sense after `{entry.verb}`.", hint)


class _Reader(Arguments):
    def entry(self, *, correcting: bool = False) -> Entry:
        words = self.words
        allow = bool(not self.starts_with_name() and words.accept("allow"))
        entry = self.winners() or self.said(correcting=correcting)
        return entry._replace(allow=True) if allow else entry

    def winners(self) -> Entry | None:
        """`Ann Bob win`."""
        words = self.words.ahead()
        named = words[:-1]
        if len(named) < 2 or words[-1].key not in ("win", "wins"):
            return None
        if named[0].key in VERBS and not names.exactly(named[0], self.seats):
            return None  # a note or a correction
        if named[1].key in VERBS and not names.exactly(named[1], self.seats):
            return None  # somebody's reason
        self.words.at += len(named) + 1
        named = [word for word in named if word.key not in ("and", "&") or names.exactly(word, self.seats)]
        return Entry("wins", names=tuple(names.require(word, self.seats).id for word in named))

    def said(self, *, correcting: bool) -> Entry:
        player = self.subject()
        word = self.words.peek()
        verb = self.verb(player)
        assert word
        if player and verb in NOBODYS:
            raise Unreadable(f"{quote(word.text)} takes no name before it.")
        if (player == ALL and verb not in FOR_ALL) or (player == BANK and verb != "give"):
            takes = "buyin, owe, away or back" if player == ALL else "give, lend or repay"
            raise Unreadable(f"`{player}` goes only with {takes}.", "Name a player.")
        if player is None and verb in NEED_A_NAME and verb != "trade":
            raise Unreadable(f"Say who, as in `{self.seats[0].name if self.seats else 'Ann'} {verb} ...`.")
        if verb == "allow" or (correcting and (verb in CORRECTIONS or verb.endswith("*"))):
            raise Unreadable(f"{quote(word.text)} cannot stand there.", "Write one plain entry.")
        if verb not in CORRECTIONS or verb == "undo":
            return self.read(verb, player)
        target = self.words.number("an entry's number, which `log` shows")
        return Entry(verb, numbers=(target,), instead=None if verb == "strike" else self.entry(correcting=True))

    def two_word_verb(self) -> str | None:
        keys = tuple(word.key for word in self.words.words[self.words.at : self.words.at + 2])
        return TWO_WORDS.get((keys[0], keys[1])) if len(keys) == 2 else None

    def subject(self) -> str | None:
        word = self.words.peek()
        if word is None or self.two_word_verb():
            return None
        if party := self.words.accept(ALL, BANK):
            return party
        if (word.key in VERBS or card_groups(word)) and not self.starts_with_name():
            return None
        if (seat := names.find(word, self.seats)) is None:
            raise self.unknown(word)
        self.words.at += 1
        return seat.id

    def starts_with_name(self) -> bool:
        """Whether a first word that reads as a verb or a card is the player who is seated under it."""
        word = self.words.peek()
        if not (word and names.exactly(word, self.seats)):
            return False
        _, *rest = self.words.ahead()
        if not rest:
            return False
        if rest[0].key in VERBS:
            # `Pat pat` and `Pat d 3` are the player. `pat d 3` and `pat pat pat` could be a run of entries.
            is_run = VERBS.get(word.key) in RUN_ON and VERBS[rest[0].key] in RUN_ON
            as_seated = any(seat.name == word.text for seat in self.seats)
            repeats = is_run and VERBS[word.key] == VERBS[rest[0].key] and len(rest) > 1
            two_ways = repeats or (is_run and not as_seated and len(rest[0].key) == 1)
        elif card_groups(rest[0]):
            two_ways = bool(card_groups(word)) or VERBS.get(word.key) in TAKE_CARDS
        else:
            return False
        if two_ways:
            plainly = f"`up {word.text} ...`" if card_groups(word) else "`;` between the entries"
            raise Unreadable(
                f"{quote(word.text)} could be the player or {reads_as(word.text)}.",
                f'Write "{word.text}" in quotes for the player, or {plainly} for the other.',
                rule="name",
            )
        return True

    def verb(self, player: str | None) -> str:
        if verb := self.two_word_verb():
            self.words.at += 2
            return verb
        if (word := self.words.peek()) and card_groups(word):
            return "cards"
        word = self.words.word("an entry, such as `call`" if player is None else "what the player does, such as `call`")
        if word.key not in VERBS:
            hint = nearest(word.text, VERBS, "`help` in the console lists the entries.")
            raise Unreadable(f"{quote(word.text)} is not a verb or a card.", hint)
        return VERBS[word.key]

    def unknown(self, word: Word) -> Unreadable:
        seated = [seat.name for seat in self.seats]
        _, following, *_ = *self.words.ahead(), None
        if not word.key or (following and following.key in VERBS and not nearest(word.text, VERBS)):
            return names.not_seated(word, self.seats)
        hint = nearest(word.text, [*VERBS, *seated], "`help` in the console lists the entries.")
        return Unreadable(f"{quote(word.text)} is not a player, a verb or a card.", hint)
