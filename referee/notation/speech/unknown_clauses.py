"""The refusal of a call that comes too soon, or has a clause which nothing in the rulebook says."""

import re
from difflib import SequenceMatcher

from referee.core.words import quote
from referee.notation.speech.errors import Unclear
from referee.notation.speech.patterns import Utterance
from referee.notation.speech.terms import JOINING
from referee.notation.vocabulary import VERBS
from referee.rulebook.book import Rulebook

_PAUSES = (",", ".", "")
_LEAD_IN = "[ok|okay|alright] [,] [hand|(let 's|lets) play|(we 're|we are) playing|the game is|<player> calls|deal]"
_PLAIN_TERMS = (
    "deuces wild",
    "high low",
    "eight or better",
    "pot limit",
    "dime ante",
    "quarter limit",
    "low only",
    "three raises",
    "nothing wild",
    "low hole card wild",
    "no check raise",
)
_SMALL_WORDS = frozenset({"the", "a", "an", "of", "to", "in", "is", "and", "for", "you", "your", "or", "on", "card"})


def call_in_mid_hand(said: Utterance) -> Unclear | None:
    """Return a refusal if the line starts with a game's name while a hand is being played."""
    if said.between_hands or "?" in said.keys or said.key(0) in VERBS or said.read("player", 0):
        return None
    for name, end in said.read("title", 0):
        may_be_cards = said.read("rank", end - 1) or said.read("ranks", end - 1)
        if said.key(end) in _PAUSES and not may_be_cards:
            cause = f"This hand is not over, so {said.book.named(name).title} cannot be dealt."
            return Unclear(cause, "`NAME wins`, `chop` or `misdeal` ends it.", rule="hand")
    return None


def unknown_clause(said: Utterance) -> Unclear | None:
    """Return a refusal that names the first words of a call that could not be read, or None if it is no call."""
    if "?" in said.keys or (said.key(0) == "hand" and "," not in said.keys):
        return None  # the notation has more to say about its own entry
    lead_in = said.ends(_LEAD_IN, 0)
    for start in (*lead_in, *(at + 1 for at, key in enumerate(said.keys) if key in _PAUSES)):
        if said.read("player", start) and (said.key(start),) in said.names:
            continue
        ends = {end: call for call, end in said.read("game_in_full", start)}
        if not ends:
            continue
        whole = [end for end in ends if said.key(end) in (*_PAUSES, "and", "with")]
        end = max(whole or ends)
        first = said.ends(JOINING, end)[0] if start in lead_in else lead_in[0]
        if said.key(first) not in _PAUSES:
            return not_a_rule(said, first, said.book.named(ends[end].game).title)
    return None


def not_a_rule(said: Utterance, first: int, title: str) -> Unclear:
    """Return the refusal of the words from here to the next pause."""
    last = next(at for at in range(first, len(said.keys) + 1) if said.key(at) in _PAUSES)
    words = said.text(first, last)
    refusal = Unclear(
        f"{quote(words)} is not a rule that Referee knows for {title}, so nothing was dealt.",
        f"The nearest is `{_nearest(words, said.book)}`. Or call the game without it.",
        rule="clause",
    )
    refusal.hint = "The table can then give its word, as in `allow wild 9` or `Ann wins`."
    return refusal


def _nearest(words: str, book: Rulebook) -> str:
    words = re.sub(r"\bnot\b|\w+n't", "nothing", words.lower())  # so that the nearest is not the opposite
    known = [each.example for each in book.modifiers.values()]

    def likeness(example: str) -> tuple[int, float]:
        return len(_stems(words) & _stems(example)), SequenceMatcher(None, words, example).ratio()

    return max((*known, *_PLAIN_TERMS), key=likeness)


def _stems(words: str) -> set[str]:
    return {word.removesuffix("s") for word in re.findall(r"\w+", words)} - _SMALL_WORDS
