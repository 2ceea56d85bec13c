"""What a modifier leaves for the dealer to say, as the card in "the queen of spades kills"."""

import re
from collections.abc import Callable, Mapping
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from referee.core.cards import DECK, RANKS
from referee.core.errors import Refusal
from referee.core.words import listed, quote
from referee.rulebook import kinds
from referee.rulebook.kinds import TOP_BET, ValueKind, Words, choice
from referee.rulebook.plan import TRAITS
from referee.rulebook.source import Items, by_key, fault, mapping, mapping_at, text_at, where_of
from referee.rulebook.spec import Spec

SLOT = re.compile(r"<(\w+)(?::(\w+))?>")
LONGEST_PATTERN = 400
MOST_BRACKETS = 24

_SUITS = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}
_RANK_NAMES = dict(
    zip(RANKS, "deuce three four five six seven eight nine ten jack queen king ace".split(), strict=True)
)


def _spelled_cards(text: str) -> str:
    """Spell cards one way, with a whole rank as its letter and a whole suit as its name."""
    left, words = set(kinds.CARDS.parse(text)), []
    groups = {letter: {card for card in DECK if card.rank == rank} for letter, rank in RANKS.items()}
    groups |= {name: {card for card in DECK if card.suit == suit} for suit, name in _SUITS.items()}
    groups |= {str(card): {card} for card in DECK}
    asked = frozenset(left)
    for word, cards in groups.items():
        if cards <= asked and cards & left:
            words.append(word)
            left -= cards
    if left or not words:
        raise ValueError
    return ",".join(words)


def _card_in_words(word: str) -> str:
    if word in _RANK_NAMES:
        return f"{_RANK_NAMES[word]}s".replace("xs", "xes")
    return word if word in _SUITS.values() else f"the {_RANK_NAMES[word[0]]} of {_SUITS[word[1]]}"


def _spelled_rank(text: str) -> str:
    return next(letter for letter, rank in RANKS.items() if rank == kinds.RANK.parse(text))


def _price_in_words(text: str) -> str:
    named = {"pot": "the pot", TOP_BET: "the top bet", "0.00": "nothing"}
    return named.get(text) or (f"{int(text[2:])} cents" if text.startswith("0.") else text)


class ParameterKind(NamedTuple):
    value: ValueKind  # its `tidy` gives the spelling that is stored
    in_words: Callable[[str], str] = str


KINDS = {
    "cards": ParameterKind(
        ValueKind("ranks or cards", _spelled_cards), lambda text: listed(map(_card_in_words, text.split(",")))
    ),
    "rank": ParameterKind(ValueKind("a rank, such as 8", _spelled_rank), _RANK_NAMES.__getitem__),
    "suit": ParameterKind(choice(*_SUITS.values()), lambda text: text.removesuffix("s")),
    "price": ParameterKind(kinds.OPTION_PRICE, _price_in_words),
    "amount": ParameterKind(kinds.STAKE, _price_in_words),
    "number": ParameterKind(kinds.whole(1, 20)),
    "direction": ParameterKind(choice("left", "right")),
    "face": ParameterKind(choice("down", "up")),
    "way": ParameterKind(choice("high", "low")),
}


class Parameter(Spec):
    """One value that a modifier takes. The rest of its file uses it as `<name>`."""

    kind: Annotated[str, choice(*KINDS)] = Field(description="What sort of value it is.")
    default: Any = Field(description="Its value when the call gives none.")
    about: Words = Field("", description="Its label on the dealer's screen.")

    def spelled(self, node: object, name: str) -> str:
        return KINDS[self.kind].value.tidy(node, name)

    def in_words(self, text: str) -> str:
        return KINDS[self.kind].in_words(text)


class Saying(NamedTuple):
    """One way in which a modifier is said."""

    pattern: str  # each slot is `<name:kind>`
    values: dict[str, str]  # that these words imply
    needs: str = ""  # what the game must have for these words to mean the modifier


def read_parameters(node: object) -> dict[str, Parameter]:
    found = {}
    for name, body in by_key(mapping(node, "`parameters`")).items():
        parameter = Parameter.read(body, f"The parameter {quote(name)}")
        found[str(name)] = parameter.model_copy(update={"default": _spelled(parameter, parameter.default, name)})
    return found


def _spelled(parameter: Parameter, node: object, name: str) -> str:
    try:
        return parameter.spelled(node, quote(name))
    except Refusal as refusal:
        raise fault(name, refusal.message) from None


def read_saying(node: object, parameters: Mapping[str, Parameter]) -> Saying:
    """Read a pattern, or a mapping of `words` and the values that they imply."""
    given = by_key(node) if isinstance(node, dict) else {"words": node}
    words = given.pop("words", None)
    if not isinstance(words, str) or not re.search(r"\w", words):
        raise fault(node, "Each line of `said` is a pattern in quotes, or `{words: PATTERN, NAME: VALUE}`.")
    _check_brackets(words)
    needs = choice(*TRAITS).read(given.pop("needs"), "`needs`") if "needs" in given else ""

    def typed(slot: re.Match[str]) -> str:
        kind = parameters[slot[1]].kind if slot[1] in parameters else slot[2]
        if kind not in KINDS:
            raise fault(
                words, f"{quote(slot[0])} is not under `parameters`. Add it, with a kind: {listed(KINDS, 'or')}."
            )
        return f" <{slot[1]}:{kind}> "

    pattern = SLOT.sub(typed, " ".join(words.lower().split()))
    if re.search("[<>]", SLOT.sub("", pattern)):
        raise fault(words, "A slot is one word in angle brackets, as in `<card>`.")
    for name in given.keys() - parameters.keys():
        raise fault(name, f"{quote(name)} is not under `parameters`. Add it there, or leave it out.")
    values = {str(name): _spelled(parameters[name], value, name) for name, value in given.items()}
    return Saying(pattern, values, needs)


def _check_brackets(words: str) -> None:
    if len(words) > LONGEST_PATTERN or len(re.findall(r"[\[(]", words)) > MOST_BRACKETS:
        limits = f"{LONGEST_PATTERN} characters and {MOST_BRACKETS} brackets"
        raise fault(words, f"This pattern is past the limit of {limits}. Make it two.", "limit")
    brackets = re.sub(r"[^][()]", "", words)
    while "()" in brackets or "[]" in brackets:
        brackets = brackets.replace("()", "").replace("[]", "")
    if brackets:
        raise fault(words, "The brackets in this pattern do not pair up. Close each one.")


def filled(node: Any, values: Mapping[str, str]) -> Any:
    """Return part of a file with a value in place of each `<name>`."""
    if isinstance(node, dict):
        return mapping_at({key: filled(each, values) for key, each in node.items()}, node)
    if isinstance(node, list):
        items = Items(filled(each, values) for each in node)
        items.where = where_of(node)
        return items
    if isinstance(node, str) and SLOT.search(node):
        return text_at(SLOT.sub(lambda slot: values.get(slot[1], slot[0]), node), node)
    return node
