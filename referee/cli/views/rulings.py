"""Rulings, as the dealer reads them aloud."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rich.console import Console, ConsoleOptions, RenderableType
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from referee.cli.terminal import text
from referee.engine.rulings import Ruling

_STYLES = {
    "bold": "new_hand wilds answers best_hand tied_hands leads must_match card_costs ladder",
    "bold green": "takes gift leg falls_between",
    "bold red": "card_kills killed out_of_cards beaten_out card_redeals loser_pays opener_pays best_pays hits_the_post",
    "yellow": "allowed estimate pocket count_differs misdeal money_moved reassigned rebooked carried",
    "cyan": "deal_down deal_up deal_both gets shuffle shuffle_own all_turn all_pass all_keep shared_instead "
    "all_get all_divide all_stack all_give dummy_down understood",
    "dim": "readings",
}
_STYLE_OF = {rule: style for style, rules in _STYLES.items() for rule in rules.split()}


def ruling_text(ruling: Ruling, *, cited: bool = False) -> Text:
    """With `cited`, the toggles that decided follow, each with where its value came from."""
    words = text("")
    words.append_text(text(ruling.text, _STYLE_OF.get(ruling.rule, "")))
    if cited and ruling.settings:
        words.append_text(text(f" ({'; '.join(f'{each}, {each.origin}' for each in ruling.settings)})", "dim"))
    return words


class NumberedLines:
    """Entry numbers down the left, and words beside them. In a pipe they are left unwrapped, to be searched."""

    def __init__(self) -> None:
        self.rows: list[tuple[int | None, Text]] = []

    def add(self, number: int | None, *lines: Text) -> None:
        self.rows += [(None if at else number, line) for at, line in enumerate(lines)]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        margin = max([4, *(len(str(number)) for number, _ in self.rows if number)])
        for number, words in self.rows:
            lines = words.wrap(console, max(10, options.max_width - margin - 1)) if console.is_terminal else [words]
            for at, line in enumerate(lines):
                line.rstrip()
                yield Segment(f"{'' if at else number or '':>{margin}} ", Style(dim=True))
                yield from Text.assemble(line).render(console, end="\n")


def rulings_view(rulings: Iterable[Ruling], *, cited: bool = False) -> RenderableType:
    view = NumberedLines()
    for number, group in groupby(rulings, key=lambda ruling: ruling.entry):
        view.add(number, *(ruling_text(ruling, cited=cited) for ruling in group))
    return view
