"""A typed line to entries."""

import re
from collections.abc import Callable, Iterator, Sequence

from referee.core.entries import ALL, BANK, Entry
from referee.core.errors import Unreadable
from referee.core.files import plain
from referee.core.postings import KITTY
from referee.core.verbs import CORRECTIONS, Subject, Takes, Verb
from referee.core.words import listed, nearest, quote
from referee.engine.night import Seat
from referee.notation import names
from referee.notation.arguments import Arguments
from referee.notation.scanner import Scanner, Word, card_groups, not_a_card
from referee.notation.times import STAMP
from referee.notation.vocabulary import RESERVED, TWO_WORDS, VERBS, reads_as, runs_on, takes_cards
from referee.rulebook.book import Rulebook

MAX_LINE = 4000

_STANDS_FOR = {
    ALL: (Subject.TURN_OR_ALL, Subject.PLAYER_OR_ALL, Subject.DEBTOR),
    BANK: (Subject.PAYER,),
    KITTY: (Subject.PAYER, Subject.DEBTOR),
}
_NOT_ONE_LINE = re.compile("[\r\n\ud800-\udfff]")


class UnknownWord(Unreadable):
    """What to offer in its place depends on what is legal now, so the table fills in the advice."""

    def __init__(self, word: Word, kinds: str) -> None:
        super().__init__(f"{quote(word.text)} is not {kinds}.")
        self.word = word.text


def split_line(line: str) -> tuple[str | None, str]:
    """A line's time, if it has one, and the rest."""
    stamp = STAMP.match(line, 0, 100)
    rest = (line[stamp.end() :].removeprefix(" ") if stamp else line).rstrip("\r\n")
    if len(rest) > MAX_LINE:
        raise Unreadable(f"That line is past the limit of {MAX_LINE:,} characters.", "Split it up.", rule="limit")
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
    """Each entry is read only after the last was taken, since that may have seated the player whom it names."""
    words = Scanner(plain(text))
    while words.next_entry():
        entry = _Reader(words, seats(), book).entry()
        yield entry
        while word := words.peek():
            if entry.verb is Verb.DRAW and words.at_number():
                entry = Arguments(words, (), book).read(Verb.DRAW, None)
            elif entry.verb in CORRECTIONS:
                raise Unreadable(
                    f"A correction holds one entry, so {quote(word.text)} is extra.", "Put `;` before another."
                )
            elif runs_on(word.key):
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
    hint = "Leave it out, or put `;` between entries."
    return Unreadable(f"{quote(word.text)} makes no sense after `{entry.verb}`.", hint)


def _is_cards(word: Word) -> bool:
    return bool(card_groups(word, jokers=True, ranks=True))


def _is_hand(words: list[Word]) -> bool:
    """Whether these words are cards, and cannot be an amount."""
    return all(map(_is_cards, words)) and (len(words) > 1 or not words[0].key.isdigit())


class _Reader(Arguments):
    def entry(self, *, correcting: bool = False) -> Entry:
        words = self.words
        allow = bool(not self.starts_with_name() and words.accept("allow"))
        only = self.only()
        entry = self.winners() or self.debtors() or self.said(correcting=correcting)
        entry = entry._replace(only=True) if only else entry
        return entry._replace(allow=True) if allow else entry

    def only(self) -> bool:
        keys = [word.key for word in self.words.ahead()[:2]]
        corrects = len(keys) == 2 and VERBS.get(keys[1]) in CORRECTIONS - {Verb.UNDO}
        return corrects and bool(self.words.accept("only"))

    def winners(self) -> Entry | None:
        """`Ann Bob win`."""
        words = self.words.ahead()
        named = words[:-1]
        if len(named) < 2 or words[-1].key not in ("win", "wins"):
            return None
        if self.is_verb(named[0]):
            return None  # a note or a correction
        if self.is_verb(named[1]):
            return None  # somebody's reason
        self.words.at += len(named) + 1
        named = [word for word in named if word.key not in ("and", "&") or names.exactly(word, self.seats)]
        return Entry(Verb.WINS, names=tuple(names.require(word, self.seats).id for word in named))

    def debtors(self) -> Entry | None:
        """`Ann Dee owe Cy 4 wings`."""
        words = self.words.ahead()
        at = next((at for at, word in enumerate(words) if self.is_verb(word) or card_groups(word)), 0)
        if at < 2 or VERBS.get(words[at].key) is not Verb.OWE:
            return None
        named = self.players(until=lambda word: word is words[at])
        self.words.at += 1
        return self.read(Verb.OWE, None)._replace(names=named)

    def is_verb(self, word: Word) -> bool:
        """Whether a word is a verb, and no player's name."""
        if word.key in RESERVED:
            return not names.exactly(word, self.seats)
        return word.key in VERBS and not names.could_mean_a_player(word, self.seats)

    def said(self, *, correcting: bool) -> Entry:
        player = self.subject()
        word = self.words.peek()
        verb = self.verb(player)
        assert word
        self.check_subject(player, verb, word)
        if verb is Verb.ALLOW or (correcting and verb in (*CORRECTIONS, Verb.ALL_CALL, Verb.ALL_CHECK)):
            raise Unreadable(f"{quote(word.text)} cannot stand there.", "Write one plain entry.")
        if verb.usage.takes not in (Takes.ENTRY_NUMBER, Takes.NUMBER_AND_ENTRY):
            return self.read(verb, player)
        target = self.words.number("an entry's number, which `log` shows")
        instead = self.entry(correcting=True) if verb.usage.takes is Takes.NUMBER_AND_ENTRY else None
        return Entry(verb, numbers=(target,), instead=instead)

    def check_subject(self, player: str | None, verb: Verb, word: Word) -> None:
        subject = verb.usage.subject
        if player and subject is Subject.NOBODY:
            raise Unreadable(f"{quote(word.text)} takes no name before it.")
        if player in _STANDS_FOR and subject not in _STANDS_FOR[player]:
            verbs = listed((each for each in Verb if each.usage.subject in _STANDS_FOR[player]), "or")
            raise Unreadable(f"`{player.strip('()')}` goes only with {verbs}.", "Name a player.")
        if player is None and subject not in (Subject.TURN, Subject.TURN_OR_ALL, Subject.NOBODY):
            raise Unreadable(f"Say who, as in `{self.seats[0].name if self.seats else 'Ann'} {verb} ...`.")

    def two_word_verb(self) -> Verb | None:
        keys = tuple(word.key for word in self.words.words[self.words.at : self.words.at + 2])
        return TWO_WORDS.get(keys)

    def subject(self) -> str | None:
        word = self.words.peek()
        if word is None or self.two_word_verb():
            return None
        if party := self.words.accept(ALL, BANK):
            return party
        if self.kitty_pays() and (kitty := self.the_kitty()):
            return kitty
        if (
            _is_cards(word)
            and not card_groups(word)
            and not (self.words.ahead()[1:] and names.could_mean_a_player(word, self.seats))
        ):
            return None
        if (word.key in RESERVED or card_groups(word)) and not self.starts_with_name():
            return None
        if word.key in VERBS and word.key not in RESERVED and not self.gives_way(word):
            return None
        if (seat := names.find(word, self.seats)) is None:
            raise self.unknown(word)
        self.words.at += 1
        return seat.id

    def kitty_pays(self) -> bool:
        keys = [word.key for word in self.words.ahead()[:3] if word.key != "the"]
        return len(keys) > 1 and keys[0] == "kitty" and VERBS.get(keys[1]) in (Verb.GIVE, Verb.OWE)

    def gives_way(self, word: Word) -> bool:
        """Whether a newer verb is here the player whose name it also is. `Kitty calls` is, and `kitty 1` is not."""
        _, *rest = self.words.ahead()
        keys = tuple(each.key for each in rest[:2])
        acts = bool(rest) and (keys[0] in VERBS or keys in TWO_WORDS or bool(card_groups(rest[0])) or _is_hand(rest))
        return acts and names.could_mean_a_player(word, self.seats)

    def starts_with_name(self) -> bool:
        """Whether a first word that reads as a verb or a card is the player who is seated under it."""
        word = self.words.peek()
        if not (word and names.exactly(word, self.seats)):
            return False
        _, *rest = self.words.ahead()
        if not rest:
            return False
        if rest[0].key in RESERVED or (
            rest[0].key in VERBS
            and VERBS[rest[0].key].usage.subject is not Subject.NOBODY
            and not names.could_mean_a_player(rest[0], self.seats)
        ):
            # `Pat pat` and `Pat d 3` are the player. `pat d 3` and `pat pat pat` could be a run of entries.
            is_run = runs_on(word.key) and runs_on(rest[0].key)
            as_seated = any(seat.name == word.text for seat in self.seats)
            repeats = is_run and VERBS[word.key] == VERBS[rest[0].key] and len(rest) > 1
            two_ways = repeats or (is_run and not as_seated and len(rest[0].key) == 1)
        elif card_groups(rest[0]):
            two_ways = bool(card_groups(word)) or (takes_cards(word.key) and word.key in RESERVED)
        elif (
            _is_hand(rest)
            and not (card_groups(word) or takes_cards(word.key))
            and not all(each.key.isdigit() for each in rest)
        ):
            two_ways = False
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

        _, following, *_ = *self.words.ahead(), None
        verb = following and VERBS.get(following.key)
        if not word.key or verb in (Verb.GIVE, Verb.OWE) or (verb and not nearest(word.text, RESERVED)):
            return names.NotSeated(word, self.seats)
        return UnknownWord(word, "a player, a verb or a card")
