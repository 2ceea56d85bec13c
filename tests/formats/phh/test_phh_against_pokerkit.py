"""PokerKit is an engine written by others, so where the two agree neither is just repeating its own mistake."""

import tomllib
from itertools import count, islice
from random import Random

import pytest
from histories import nets, several
from peer import MOST_PLAYERS, UNIT, random_hand, replayed

from referee import Table
from referee.analysis.random_play import RandomDealer
from referee.formats.phh.reading import import_phh
from referee.formats.phh.variants import VARIANTS
from referee.formats.phh.writing import write_phh


@pytest.mark.parametrize("hands", [3, pytest.param(500, marks=pytest.mark.slow)])
@pytest.mark.parametrize("code", MOST_PLAYERS)
def test_its_random_hands_give_the_same_stacks_here_and_back_there(code, hands):
    texts, won = zip(*islice(filter(None, (random_hand(code, seed) for seed in count())), hands), strict=True)
    text = several(*(hand + "\n" for hand in texts))
    assert nets(text) == list(won)
    written, left_out = write_phh(import_phh(text, "random.phhs", many=True))
    assert left_out == []
    assert list(replayed(written)) == list(won)


@pytest.mark.parametrize("code", MOST_PLAYERS)
def test_it_replays_hands_typed_at_our_table(code):
    variant, table, dealer = VARIANTS[code], Table(), RandomDealer(Random(code))
    forced = f"bring_in={UNIT}" if variant.bring_in else f"small_blind={UNIT} big_blind={2 * UNIT}"
    table.enter("seat Ann Bob Cy Dee")
    table.enter(f"set betting={variant.betting} chip={UNIT} min_bet={2 * UNIT} max_bet={4 * UNIT} ante={UNIT} {forced}")
    won = []
    for without in ("", "without Bob", "without Ann Cy") * 2:
        table.enter(f"hand {variant.game} {without}")
        while table.engine.play:
            # PHH has no fold outside the betting, and PokerKit pays nothing to a hand that is never shown.
            line = (
                dealer.line(table)
                if table.engine.play.round
                else dealer.make(table, table.engine.turn.player, table.view().turn.moves[0])
            )
            table.enter(line)
        won.append([-player.paid / 100 for player in table.engine.finished.players])
    written, left_out = write_phh(table)
    assert left_out == []
    assert nets(written) == won
    # It knows nothing of our chips, so it may split what we cannot.
    assert list(replayed(written)) == [pytest.approx(each, abs=UNIT - 1) for each in won]


@pytest.mark.parametrize("hands", [8, pytest.param(300, marks=pytest.mark.slow)])
@pytest.mark.parametrize("code", ["NT", "FT", "N2L1D"])
def test_it_replays_a_card_room_night_with_posts_straddles_and_bomb_pots(code, hands):
    variant, random, table = VARIANTS[code], Random(code), Table("card-room")
    dealer, names, won = RandomDealer(random), ["Ann", "Bob", "Cy", "Dee", "Eve"], {}
    table.enter(f"seat {' '.join(names)}; set min_bet={2 * UNIT} max_bet={4 * UNIT} cap_heads_up=yes")
    table.enter(f"set betting={variant.betting} chip={UNIT} ante=0 small_blind={UNIT} big_blind={2 * UNIT}")
    for number in range(1, hands + 1):
        table.enter("; ".join(["all back", *(f"{name} away" for name in random.sample(names, random.randint(0, 3)))]))
        table.enter(f"hand {variant.game} bomb_pot={random.choice([3 * UNIT, 'none', 'none', 'none'])}")
        for player in table.engine.hand.players[2:]:
            offered = [move.verb for move in table.engine.play.moves(player)]
            verb, *words = random.choice(["post", f"post {UNIT} dead", "straddle", "note", "note"]).split()
            if verb in offered:
                table.enter(" ".join([player.name, verb, *words]))
        while table.engine.play:
            turn = table.view().turn
            moves = [move for move in turn.moves if table.engine.play.round or move is turn.moves[0]]
            table.enter(dealer.make(table, table.engine.turn.player, random.choice(moves)))
        won[number] = [-player.paid / 100 for player in table.engine.finished.players]
    written, left_out = write_phh(table)
    kept = [won[hand["hand"]] for hand in tomllib.loads(written).values()]
    assert len(kept) == hands - len(left_out) > 0.8 * hands, left_out
    assert nets(written) == kept
    assert list(replayed(written)) == [pytest.approx(each, abs=UNIT - 1) for each in kept]
