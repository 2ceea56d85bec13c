"""What a dealer says along with a game: its wilds, its split, its stakes and any of its own toggles."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from referee.core.cards import JOKER
from referee.notation.speech.amounts import Spoken
from referee.notation.speech.cards import BOTH_JOKERS, Cards
from referee.notation.speech.clauses import Clause
from referee.notation.speech.errors import Unclear
from referee.notation.speech.patterns import IS, Found, Utterance, slot
from referee.notation.speech.people import Names
from referee.rulebook.kinds import AMOUNTS, FLAG
from referee.rulebook.toggles import Toggle


class Stakes(NamedTuple):
    """Two amounts, which the game and its betting make blinds or bets."""

    small: Spoken
    big: Spoken


class OwnWilds(Enum):
    """What becomes of a game's own wild cards when the dealer names others."""

    UNSAID = auto()
    KEPT = auto()  # "deuces wild too"
    DROPPED = auto()  # "deuces wild instead"


@dataclass
class Terms:
    """All that was said, before the game's own rules are taken into account."""

    settings: dict[str, str | Spoken] = field(default_factory=dict)
    wilds: list[str] = field(default_factory=list)
    own_wilds: OwnWilds = OwnWilds.UNSAID
    stakes: Stakes | None = None
    blinds: Stakes | None = None
    clauses: list[Clause] = field(default_factory=list)
    qualifier: str = ""
    dealer: str = ""
    without: Names = ()
    joining: Names = ()

    @property
    def names_a_modifier(self) -> bool:
        return any(heard.by_name for clause in self.clauses for heard in clause)

    def set(self, /, **values: str | Spoken) -> None:
        for name, value in values.items():
            if self.settings.setdefault(name, value) != value:
                raise Unclear(f"That gives `{name}` two values.", "Keep one of them.", rule="key")

    def make_wild(self, wilds: Cards, own: OwnWilds) -> None:
        """A joker that is called wild has to be in the deck."""
        if JOKER in wilds or BOTH_JOKERS in wilds:
            self.set(jokers="2" if BOTH_JOKERS in wilds else "1", joker="wild")
        self.wilds += [word for word in wilds if word not in (JOKER, BOTH_JOKERS)]
        if own is not OwnWilds.UNSAID:
            self.own_wilds = own

    def add(self, clause: Clause) -> None:
        self.clauses.append(clause)

    def note(self, **values: object) -> None:
        """Fill in fields that may be said only once."""
        for name, value in values.items():
            if getattr(self, name) not in (None, "", (), value):
                raise Unclear(f"That gives the {name} twice.", "Keep one of them.", rule="key")
            setattr(self, name, value)


Term = Callable[[Terms], None]


def _sets(**values: str | Spoken) -> Term:
    return lambda terms: terms.set(**values)


def _notes(**values: object) -> Term:
    return lambda terms: terms.note(**values)


def _wild(wilds: Cards, own: OwnWilds = OwnWilds.UNSAID) -> Term:
    return lambda terms: terms.make_wild(wilds, own)


def _also_wild(wilds: Cards) -> Term:
    return _wild(wilds, OwnWilds.KEPT)


def _only_wild(wilds: Cards) -> Term:
    return _wild(wilds, OwnWilds.DROPPED)


@slot
def stakes(said: Utterance, at: int) -> Found[Stakes]:
    """Of "one two", "1/2" or "nickel dime". In "25/50 cents" the one unit serves for both."""
    for slots, end in said.match("<small:amount> [/|and|,] <big:amount>", at):
        small, big = slots["small"], slots["big"]
        if len(small.readings) > 1 and len(big.readings) == 1:
            fitting = [cents for cents in small.readings if cents <= big.readings[0] <= 5 * cents]
            small = small._replace(readings=tuple(fitting) or small.readings)
        if min(small.readings) <= max(big.readings):
            yield Stakes(small, big), end


@slot
def setting(said: Utterance, at: int) -> Found[tuple[str, str]]:
    name, equals, _ = said.key(at).partition("=")
    if equals:
        yield (name, said.tokens[at].text.partition("=")[2]), at + 1


_WAYS = ("high", "hi", "low", "lo")
_SUITS = ("spade", "heart", "diamond", "club")
_WILD = f"[{IS}] [all] wild"
_AS_A_BUG = "[only] [good|wild] [only] for aces [,] straights [,] [and|or] flushes"
_HIGH_LOW = "(hi-lo|(high|hi) [and|/] (low|lo))"
_BEST_LOW = "(is [the] (best|perfect|nut) [low]|is low|low)"
_SITS_OUT = "(sit(s|ting)|sitting) (out|this (one|hand) out)"
JOINING = "[,|.] [and|but] [with|w /|played|playing|at|plus]"
DEALS = f"(deal(s|ing)|dealing|'s deal|[{IS} up|'s turn] to deal|{IS} [the] dealer|has the (deal|button))"
_TERMS: dict[str, Callable[..., Term | None]] = {
    f"<wilds> {_WILD} | wild [card(s)] [{IS}|,] <wilds> | wilds [are|,] <wilds>": _wild,
    f"<wilds> ({_WILD} (too|also|as well)|[{IS}] also wild) | (plus|also) <wilds> {_WILD}": _also_wild,
    f"(only|just) <wilds> {_WILD} | <wilds> {_WILD} instead": _only_wild,
    f"(nothing|none) [{IS}] wild | no (wilds|wild card(s))": lambda: _only_wild(("none",)),
    f"{_HIGH_LOW} [split [the pot]] | split pot": lambda: _sets(split="high_low"),
    "(high|hi) [hand] only | [straight|for] high | [best] high [hand] wins": lambda: _sets(split="high"),
    "(low|lo) [hand] only | for low | lowball | low ball | [best] (low|lowest) [hand] wins": lambda: _sets(split="low"),
    "<rank> or (better|lower) [[for] low] | [an|a] <rank> [low] qualifier": lambda rank: _notes(qualifier=rank),
    "no qualifier": lambda: _sets(low_qualifier="none"),
    f"[a|the] (wheel|bicycle) {_BEST_LOW}": lambda: _sets(low="ace_to_five"),
    f"[a] (six four|6 4|64) {_BEST_LOW}": lambda: _sets(low="ace_to_six"),
    f"[a] (seven five|7 5|75) {_BEST_LOW}": lambda: _sets(low="deuce_to_seven"),
    "ace [to] (five|5) [low]": lambda: _sets(low="ace_to_five"),
    "ace [to] (six|6) [low]": lambda: _sets(low="ace_to_six"),
    "(deuce|two|2) [to] (seven|7) [low]": lambda: _sets(low="deuce_to_seven"),
    "[a|we] (declare|declaration(s)|declared) [at the end]": lambda: _sets(declare="yes"),
    "[the] cards speak": lambda: _sets(declare="no"),
    "no limit | nl | nolimit": lambda: _sets(betting="no_limit"),
    "pot limit | pl": lambda: _sets(betting="pot_limit"),
    "[fixed] limit": lambda: _sets(betting="fixed"),
    "spread [limit]": lambda: _sets(betting="spread"),
    "[a] <amount> (limit|max|maximum) [bet] | bet(s) up to <amount>": lambda amount: _sets(max_bet=amount),
    f"[the] (limit {IS}|max [{IS}|of]|maximum [bet] [{IS}|of]) <amount>": lambda amount: _sets(max_bet=amount),
    f"[a] <amount> (min|minimum) [bet] | [the] minimum [bet] [{IS}|of] <amount>": lambda amount: _sets(min_bet=amount),
    "<least:amount> to <most:amount> [spread] [limit|bets|betting]": lambda least, most: _sets(
        betting="spread", min_bet=least, max_bet=most
    ),
    "<count> raise(s) [max|maximum|limit|cap] | (max|maximum) [of] <count> raises": lambda count: _sets(
        max_raises=str(count)
    ),
    "no (check [and] raising|check and raise|sandbagging)": lambda: _sets(check_raise="no"),
    "check [and] (raise|raising) [is] (fine|ok|okay|allowed|legal)": lambda: _sets(check_raise="yes"),
    "no raises | no raising": lambda: _sets(max_raises="0"),
    "no antes": lambda: _sets(ante="0"),
    "no blind(s)": lambda: _sets(small_blind="0", big_blind="0"),
    "[you can] (draw|take) (four|4) [cards] (with|to|on) an ace | (four|4) with an ace": lambda: _sets(
        ace_draws_four="yes"
    ),
    "(five|5) of a kind ((beats|tops) (a (royal [flush]|straight flush)|everything)|is (best|high))": lambda: _sets(
        five_of_a_kind="yes", natural_royal_wins="no"
    ),
    "[a] natural royal [flush] (beats|tops) ((five|5) of a kind|everything)": lambda: _sets(natural_royal_wins="yes"),
    "unlimited raises | no (limit|cap) on raises": lambda: _sets(max_raises="none"),
    "<amount> (to (play|ante|get in)|antes) | for [a] <amount> ante": lambda amount: _sets(ante=amount),
    "([everyone|everybody] ante(s) [up]|antes are) <amount> [each|apiece]": lambda amount: _sets(ante=amount),
    "<stakes> [stakes]": lambda stakes: _notes(stakes=stakes),
    "<stakes> blinds | [the] blinds [are|of|at|,] <stakes>": lambda stakes: _notes(blinds=stakes),
    f"dealer [is] <player> | <player> {DEALS} | dealt by <player>": lambda player: _notes(dealer=player),
    f"without <players> | (deal|leave) <players> out | <players> ({_SITS_OUT}|{IS} out)": lambda players: _notes(
        without=players
    ),
    "(with|plus|including) <players> | deal <players> in": lambda players: _notes(joining=players),
    "[a|the|one] joker": lambda: _sets(jokers="1"),
    "[the|both] jokers": lambda: _sets(jokers="2"),
    "no joker(s)": lambda: _sets(jokers="0"),
    f"[a|the] bug | [the] joker [{IS}] ([as] [a|the] bug|{_AS_A_BUG})": lambda: _sets(jokers="1", joker="bug"),
    "<setting>": lambda setting: _sets(**dict([setting])),
}


def _toggle_terms(said: Utterance, at: int, toggles: Mapping[str, Toggle]) -> Found[Term]:
    """Any toggle, said by its name: "love thy neighbor", "no check raise", "dime ante", "match cap five dollars"."""
    for name, toggle in toggles.items():
        words, kind = name.replace("_", " "), toggle.kind
        if words.split()[0] not in said.keys:
            continue
        named = f"[the] {words} [{IS}|of|at|,]"
        rules: dict[str, Callable[..., str | Spoken | None]] = {}
        if kind is FLAG:
            rules = {f"{words} [[is] allowed]": lambda: "yes", f"(no|without) {words}": lambda: "no"}
        elif kind.money:
            rules[f"{named} <amount> | [a] <amount> {words}"] = lambda amount: amount
            if kind is not AMOUNTS:  # with none of those given seat by seat, the usual ones are still posted
                rules[f"no {words}"] = partial(str, "none" if "none" in kind.suggestions else "0")
        elif kind.span:
            rules[f"{named} <number> | <number> {words}"] = lambda number: str(number)
        if kind is not FLAG:
            rules |= {f"{named} {word.replace('_', ' ')}": partial(str, word) for word in kind.suggestions}
        yield from ((_sets(**{name: value}), end) for value, end in said.apply(rules, at))


def terms_from(said: Utterance, at: int, toggles: Mapping[str, Toggle]) -> Found[tuple[Term, ...]]:
    """One term or more, with whatever joins them in speech."""

    def plain(start: int) -> Found[Term]:
        if start and any(said.match("wild for (high|low)", start - 1)):
            return  # that limits the wild cards, and does not say who wins
        for term, end in said.apply(_TERMS, start):
            if not (
                said.key(end - 1) in _WAYS and said.key(end).removesuffix("s") in _SUITS
            ):  # "high spade" is one card
                yield term, end
        yield from _toggle_terms(said, start, toggles)

    def one(start: int) -> Found[Term]:
        """Words that toggles can say, such as "high low declare", need no modifier."""
        yield from plain(start)
        for clause, end in said.read("clause", start):
            if all(end != last for _, last in said.several(plain, JOINING, start)):
                yield partial(Terms.add, clause=clause), end

    return said.several(one, JOINING, at)


def heard(*terms: Term) -> Terms:
    """The terms, taken together."""
    found = Terms()
    for term in terms:
        term(found)
    return found
