"""Blocks that several answers share: rulings and sums of money."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from referee.app.report import Numbered, Paragraph, Phrase, Span, Tone
from referee.core.money import cash
from referee.engine import phrases
from referee.engine.rulings import Ruling
from referee.rulebook.toggles import Setting

_TONES: dict[type[str], Tone] = {
    phrases.Headline: "strong",
    phrases.Gain: "good",
    phrases.Loss: "bad",
    phrases.Irregular: "warning",
    phrases.ToDo: "accent",
    phrases.Aside: "soft",
}


def citation(settings: Iterable[Setting]) -> str:
    """Name toggles, each with where its value came from."""
    return "; ".join(f"{setting}, {setting.origin}" for setting in settings)


def ruling_phrase(ruling: Ruling, *, cited: bool = False) -> list[Span]:
    """With `cited`, the toggles that decided follow."""
    phrase = [Span(ruling.text, _TONES.get(type(ruling.phrase), "plain"))]
    if cited and ruling.settings:
        phrase.append(Span(f" ({citation(ruling.settings)})", "soft"))
    return phrase


def under(number: int, lines: Iterable[Phrase]) -> list[tuple[int | None, Phrase]]:
    """Put an entry's number beside the first of its lines."""
    return [(None if at else number, line) for at, line in enumerate(lines)]


def rulings_block(rulings: Iterable[Ruling], *, cited: bool = False) -> Numbered:
    rows = []
    for number, group in groupby(rulings, key=lambda ruling: ruling.entry):
        rows += under(number, (ruling_phrase(ruling, cited=cited) for ruling in group))
    return Numbered(rows)


def paragraphs(sentences: Iterable[str], tone: Tone = "plain", indent: int = 0) -> Sequence[Paragraph]:
    return [Paragraph(sentence, tone, indent) for sentence in sentences]


def tone_of(cents: int) -> Tone:
    if not cents:
        return "plain"
    return "good" if cents > 0 else "bad"


def gain(cents: int, currency: str) -> Span:
    return Span(cash(cents, currency, signed=True), tone_of(cents))
