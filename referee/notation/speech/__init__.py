"""Table talk: what people say, for the parts of a line that the notation cannot read.

`patterns` cuts a line into words, and `amounts`, `cards`, `people`, `titles` and `terms` read its nouns. `phrases/`
holds all that can be said, `grammar` finds the phrases in a line, `subjects` says whom each is about, and
`translation` turns each into entries.
"""

import re

from referee.core.words import caseless

_ALLOWING = re.compile(
    r"[\s,]*(ok(ay)?[\s,]+)?(allow([\s,]+(it|that))?|(let\s+(it|that)\s+stand|(it|that)\s+stands))[\s,.!]*",
    re.IGNORECASE,
)


def says_allow(text: str) -> bool:
    """Whether the line only lets the last one stand."""
    return _ALLOWING.fullmatch(text) is not None


def is_everyday_word(word: str) -> bool:
    """Whether table talk knows the word, which is then no slip of the keys."""
    from referee.notation.speech import phrases  # noqa: F401 - they add themselves to the grammar
    from referee.notation.speech.grammar import common_words

    return caseless(word) in common_words()
