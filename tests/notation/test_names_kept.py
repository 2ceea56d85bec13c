"""Every line that release 1.0 accepts means what it did, whoever is seated."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lines_of_1_0 import NAMES, entries_after

from referee import Table
from referee.notation.vocabulary import reads_as
from referee.rulebook.book import Rulebook

BOOK = Rulebook()
NIGHTS = [json.loads(line) for line in Path(__file__).with_name("lines_of_1_0.jsonl").read_text("utf-8").splitlines()]


def _is_read_otherwise_now(line):
    """The names after a bill's `with` or `without` now say who shares it, where 1.0 kept them as its reason."""
    return re.match(r"all owe .* with(out)? \S+$", line, re.IGNORECASE)


@pytest.mark.parametrize("tenth", range(10))
def test_each_line_gives_the_entries_that_release_1_0_read(tenth):
    for night in NIGHTS[tenth::10]:
        table = Table.over(BOOK)
        for line, entries in night:
            if _is_read_otherwise_now(line):
                break
            count = len(table.record)
            rulings = table.enter(line)
            assert entries_after(table, count) == entries, f"{line}, after {night[0][0]}"
            assert "understood" not in [ruling.rule for ruling in rulings], line


def test_a_player_called_burn_turns_a_card():
    table = Table.over(BOOK)
    table.enter("seat Burn Bob; hand 666; Burn 4s")
    assert table.record.event(3).entry.player == "Burn"


@settings(max_examples=15)
@given(st.lists(st.sampled_from([name for name in NAMES if not reads_as(name)]), min_size=3, max_size=3, unique=True))
def test_table_talk_about_a_player_with_any_such_name_reaches_that_player(names):
    first, second, third = names
    table = Table.over(BOOK)
    table.enter(f'seat "{first}" "{second}" "{third}"; hand draw')
    for name, words in ((first, "bets a dime"), (second, "makes it twenty cents"), (third, "sees the raise")):
        table.enter(f"{name} {words}")
        assert table.record.event(len(table.record)).entry.player == name
    assert table.status()["pot"] == "0.65"
