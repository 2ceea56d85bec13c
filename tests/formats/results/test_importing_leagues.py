"""A league's places, knockouts and prizes come in as tournaments."""

from random import Random

import pytest
from support import run, run_json

from referee.core.errors import Unreadable
from referee.formats.results.choices import Choices
from referee.formats.results.grids import csv_grid
from referee.formats.results.places import read_places
from referee.formats.results.storing import ImportOrder, store_results
from referee.journal.books import Books
from referee.journal.journal import Journal
from referee.rulebook.house import House

PLACES = """Year,Name,Rank,Knockouts,Rebuy,Addon
2023,Ann,1,2,0,1
2023,Bob,2,1,1,0
2023,Cy,3,0,0,0
2024,Cy,1,2,0,0
2024,Ann,2,0,0,1
2024,Bob,3,0,0,0
"""
HEADINGS = "Date,Player,Place,Buy-in,Rebuys,Prize,KOs\n"
BOUNTIES = "Year,Name,Place,Buy-in,Prize,Bounties\n2026,Ann,1,30,60,{}\n2026,Bob,2,30,,{}\n2026,Cy,3,30,,{}\n"


def league(*rows):
    return HEADINGS + "".join(f"2026-03-14,{row}\n" for row in rows)


def finishes(folder, text):
    results = read_places([csv_grid(text)], "", Choices())
    with Journal(folder / "league.db", create=True) as journal:
        store_results(journal, results, ImportOrder("league.csv", str(hash(text)), House()), lambda _: None)
        stored = [
            {each.player: (each.place, each.knockouts, each.won - each.paid) for each in result.finishes}
            for night in Books.read(journal).nights
            for result in night.tournaments()
        ]
    shown = [{name: figures.net for name, figures in night.players.items()} for night in results.nights]
    assert [{name: net for name, (_, _, net) in night.items()} for night in stored[-len(shown) :]] == shown
    return stored


def test_places_with_no_money(tmp_path):
    assert finishes(tmp_path, PLACES) == [
        {"Ann": (1, 2, 0), "Bob": (2, 1, 0), "Cy": (3, 0, 0)},
        {"Cy": (1, 2, 0), "Ann": (2, 0, 0), "Bob": (3, 0, 0)},
    ]


@pytest.mark.parametrize(
    ("rows", "nets"),
    [
        (["Ann,1st,20,,40.50,", "Bob,2nd,20,,19.50,", "Cy,3rd,20,,,"], [2050, -50, -2000]),
        (["Ann,1,20,0,80,", "Bob,2,20,2,0,"], [6000, -6000]),
        (["Ann,1,20,0,70,", "Bob,2,20,30,0,"], [5000, -5000]),
        (["Ann,1,20,,36,", "Bob,2,20,,,"], [1600, -2000]),
        (["Ann,1,20,,30,", "Bob,1,20,,30,", "Cy,3,20,,,"], [1000, 1000, -2000]),
        (["Ann,1,20,,33.33,", "Bob,1,40,,33.34,", "Cy,1,40,,33.33,"], [-666, 1333, -667]),
        (["Ann,1,20,,105,", "Bob,2,60,,,", "Cy,3,25,,,"], [8500, -6000, -2500]),
        (["Ann,1,20,0,80,", "Bob,2,60,2,0,"], [6000, -6000]),
        (["Ann,1,20,,50,", "Bob,2,40,,,"], [3000, -4000]),
        (["Ann,1,20,0,50,", "Bob,2,20,1,0,"], [3000, -3000]),
        (["Ann,1,20,FALSE,60,", "Bob,2,20,x,0,"], [4000, -4000]),
        (["Ann,1,20,,40,", "Bob,2,20,,,", "Cy,,0,,0,0"], [2000, -2000]),
        (["Ann,1,0,,20,", "Bob,2,20,,,"], [2000, -2000]),
    ],
)
def test_prizes_less_what_was_paid_in(tmp_path, rows, nets):
    (found,) = finishes(tmp_path, league(*rows))
    assert [net for _, _, net in found.values()] == nets


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Player,Position,Winnings,Date\nAnn,1,60,2026-03-14\n", "a prize is not a net"),
        (league("Ann,1,20,,90,", "Bob,2,20,,,"), "prizes come to 90.00"),
        (league("Ann,1,,,,", "Bob,3,,,,"), "nobody has place 2"),
        (league("Ann,1,20,,30,", "Bob,2,20,,20,", "Cy,2,20,,10,"), "share a place, and their prizes differ"),
        (league("Ann,,20,,,", "Bob,,20,,,"), "Nobody in it has a place"),
        (BOUNTIES.format(10, 5, 0), "bounties are not"),
        (league("Ann,1,,,,", "Bob,2,,,,1"), "more knockouts"),
        (league("Ann,1,,,,", "Bob,last,,,,"), "row 3, column C is not a place"),
    ],
)
def test_what_does_not_fit_is_refused(tmp_path, text, words):
    with pytest.raises(Unreadable, match=words):
        finishes(tmp_path, text)


@pytest.mark.parametrize("places", ["1 2 2 4", "1 2 2 3", "1 3 3 4", "1st T2 T-2 4th", "1 2= 2= -"])
def test_a_tie_shares_its_place_however_it_is_numbered(tmp_path, places):
    rows = ["Ann,{},20,,49.99,2", "Bob,{},20,,15,1", "Cy,{},20,,15.01,", "Dee,{},20,,,"]
    assert finishes(tmp_path, league(*rows).format(*places.split())) == [
        {"Ann": (1, 2, 2999), "Bob": (2, 1, -500), "Cy": (2, 0, -499), "Dee": (4, 0, -2000)}
    ]


def test_those_with_no_place_share_the_last(tmp_path):
    found = finishes(tmp_path, league("Cy,,20,,,", "Bob,,20,,,1", "Ann,1,20,,60,1"))
    assert found == [{"Ann": (1, 1, 4000), "Bob": (2, 1, -2000), "Cy": (2, 0, -2000)}]


@pytest.mark.parametrize("bounties", [(20, 10, 0), (2, 1, 0), (1, 1, 0)], ids=["money", "counts", "knockouts"])
def test_bounties_are_won_and_do_not_go_to_the_kitty(tmp_path, bounties):
    found = finishes(tmp_path, BOUNTIES.format(*bounties))
    assert found == [{"Ann": (1, 1, 5000), "Bob": (2, 1, -2000), "Cy": (3, 0, -3000)}]


def test_a_name_is_one_player_however_it_is_capitalized(tmp_path):
    found = finishes(tmp_path, "Year,Name,Place\n2025,Ann,1\n2025,Bob,2\n2026,ann.,2\n2026,Bob,1\n")
    assert [sorted(night) for night in found] == [["Ann", "Bob"]] * 2


def test_a_cash_game_that_ranks_its_players_is_no_league():
    for money in ("Net\n2026-03-14,Ann,1,5\n", "Winnings\n2026-03-14,Ann,1,5\n2026-03-14,Bob,2,-5\n"):
        assert read_places([csv_grid(f"Date,Player,Rank,{money}")], "", Choices()) is None


def test_any_real_order_of_knockouts_is_kept(tmp_path):
    random, rows, wanted = Random(1), [], []
    for year in range(2000, 2020):
        names = random.sample(["Ann", "Bob", "Jh", "Dee Dee", "calls", "Fay"], random.randint(2, 6))
        by = [random.choice(names[:place]) for place in range(1, len(names))]
        rows += [f"{year},{name},{place},{by.count(name)}\n" for place, name in enumerate(names, 1)]
        wanted.append([(place, by.count(name), 0) for place, name in enumerate(names, 1)])
    found = finishes(tmp_path, "Year,Name,Place,KOs\n" + "".join(rows))
    assert [list(each.values()) for each in found] == wanted


def test_a_league_imported_again_doubles_nothing():
    run("import", "-", stdin=PLACES)
    longer = PLACES + "2025,Bob,1,0,0,0\n2025,Ann,2,0,0,0\n2025,Cy,3,0,0,0\n"
    assert [night["date"] for night in run_json("import", "-", stdin=longer)["nights"]] == ["2025-01-01"]
    fixed = longer.replace("2024,Ann,2", "2024,Ann,3").replace("2024,Bob,3", "2024,Bob,2")
    assert "Bob's place was 3 and is now 2" in run("import", "-", stdin=fixed, status=2).stderr
    assert len(run_json("import", "-", "--replace", stdin=fixed)["replaced"]) == 1
