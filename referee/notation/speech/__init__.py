"""Table talk: a layer in front of the notation, for lines that the notation itself cannot read.

`patterns` cuts a line into words, and `amounts`, `cards`, `people`, `titles` and `terms` read its nouns. `phrases/`
holds all that can be said, `grammar` finds the phrases in a line, and `translation` turns each into notation.
"""

import re
from collections.abc import Callable, Iterator

from referee.core.errors import Refusal
from referee.core.files import plain
from referee.core.verbs import CORRECTIONS, Verb
from referee.engine.engine import Engine
from referee.notation.reader import read_entries
from referee.notation.scanner import Scanner
from referee.notation.speech import phrases  # noqa: F401 - for the grammar
from referee.notation.speech.grammar import Parser, common_words
from referee.notation.speech.patterns import Utterance, tokens_of
from referee.notation.speech.scene import NotTableTalk, Scene
from referee.notation.speech.translation import Translation
from referee.rulebook.book import Rulebook

__all__ = ["NotTableTalk", "is_idiom", "says_allow", "translate"]

MAX_WORDS = 120

_ALLOWING = re.compile(r"(ok(ay)? )?(allow( it| that)?|let (it|that) stand|(it|that) stands)")
_IDIOMS = re.compile(r"all in|seat .* (between|before|behind|beside|next to|left of|right of) .*")
_NEGATIONS = re.compile(r"not|never|cannot|\w+n't")
_PAST_MOVES = frozenset("checked called raised folded drew took stood mucked showed turned opened".split())


def translate(text: str, engine: Callable[[], Engine], book: Rulebook, speaker: str | None = None) -> Iterator[str]:
    """The line as notation, a piece at a time. Each piece is entered before the next is asked for.

    `speaker` is the id of the seat whose phone sent it. Between semicolons, what is notation already stays as it is.
    """
    scene, spoken, corrected = Scene(engine, book, speaker), False, False
    for part in _parts(plain(text)):
        verbs = None if is_idiom(part) else _as_notation(part, scene)
        if verbs is not None:
            corrected |= any(verb in CORRECTIONS and verb is not Verb.UNDO for verb in verbs)
            yield part
        elif corrected:  # the table is not read again until the corrections end
            raise NotTableTalk("Put table talk on a line after the correction.")
        else:
            for piece in _spoken(part, scene):
                spoken = True
                yield piece
    if not spoken:
        raise NotTableTalk


def says_allow(text: str) -> bool:
    """Whether the line only lets the last one stand."""
    return len(text) < 40 and bool(_ALLOWING.fullmatch(_bare(text)))


def is_idiom(text: str) -> bool:
    """Whether words that are whole notation may mean something else, where the table refuses them as notation."""
    return bool(_IDIOMS.fullmatch(_bare(text))) and ";" not in text


def _bare(text: str) -> str:
    return " ".join(token.key for token in tokens_of(text) if token.key not in (",", "."))


def _parts(line: str) -> Iterator[str]:
    """What lies between the semicolons, less any comment. A note runs to the end of the line."""
    words = Scanner(line)
    while words.next_entry():
        part = words.ahead()
        if part[0].key == Verb.NOTE:
            yield line[part[0].start :]
            return
        yield line[part[0].start : part[-1].end]
        words.at += len(part)


def _as_notation(part: str, scene: Scene) -> list[Verb] | None:
    try:
        return [entry.verb for entry in read_entries(part, lambda: scene.night.seats, scene.book)]
    except Refusal:
        return None


def _spoken(part: str, scene: Scene) -> Iterator[str]:
    first, _, rest = part.partition(" ")
    if first.lower() == Verb.ALLOW and not scene.night.named(first):
        return (f"allow {piece}" for piece in _spoken(rest.strip(), scene))
    names = [seat.name for seat in scene.night.seats]
    said = Utterance(part, names, scene.book, common_words(), between_hands=not scene.engine.play)
    if len(said.keys) > MAX_WORDS:
        raise NotTableTalk(f"Table talk takes up to {MAX_WORDS} words at a time.")
    if not (clauses := Parser(said).clauses()):
        raise NotTableTalk(_why_not(said))
    return Translation(said, clauses, scene).pieces()


def _why_not(said: Utterance) -> str:
    if "?" in said.keys:
        return "A question is never recorded."
    if any(_NEGATIONS.fullmatch(key) for key in said.keys):
        return "Say what happens, and not what does not."
    return "Say a move as it happens, as in `Bob folds`." if _PAST_MOVES.intersection(said.keys) else ""
