"""The referee's words for a phone or a TV, which show no notation."""

import re

from referee.core.errors import Refusal

_SENTENCE = re.compile(r"(?:`[^`]*`|.)+?(?:[.?](?= |$)|$)")
_QUOTED_ENTRY = re.compile(r", `[^`]*`,")
_QUOTED_NAME = re.compile(r"`([^`]*)`(?= is )")  # what was wrong, as in "`abc` is not an amount"
_CITED_TOGGLES = re.compile(r" \((?:\w+=(?:[^()]|\([^()]*\))*|[a-z_]+(?:(?:,| and| or) [a-z_]+)*)\)")


def plain(words: str) -> str:
    """Leave out the toggles that are cited, and each sentence that says what to type."""
    sentences = _SENTENCE.findall(_CITED_TOGGLES.sub("", words))
    return "".join(each for each in sentences if "`" not in each).strip()


def reword(refusal: Refusal) -> None:
    """Put a refusal in words for someone who has tapped a button."""
    cause = _QUOTED_NAME.sub(r"\1", _QUOTED_ENTRY.sub("", refusal.cause))
    refusal.cause = plain(cause) or "That cannot be done now."
    refusal.advice, refusal.hint = plain(refusal.advice), plain(refusal.hint)


def reworded(refusal: Refusal) -> str:
    reword(refusal)
    return refusal.message


def toggle_in_words(name: str, value: str) -> str:
    return f"{name} is {value}".replace("_", " ")
