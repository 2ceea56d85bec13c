"""Every game, by real taps. The default run plays them all from the same buttons, without a browser."""

import re
from random import Random

import pytest
from hosting import hosted
from random_tables import NAMES

from referee import Table
from referee.rulebook.shipped import game_names


@pytest.mark.slow
@pytest.mark.parametrize("game", game_names())
def test_every_game_is_tapped_to_its_end_on_the_dealers_screen(db, room, game):
    random, (least, most) = Random(game), Table().book.game(game).file.players
    with hosted(db, f"seat {' '.join(NAMES[: max(least, min(3, most))])}", "all buyin 3", f"hand {game}") as served:
        dealer = room.dealer(served)
        page = dealer.page
        for _ in range(1500):
            dealer.ready()
            if not served.tv.view["hand"]:
                break
            keys = page.locator(".dock .key:not(:disabled, [aria-pressed], [data-card='??'])")
            moves = page.locator(".dock :is(.main, .choice):not([aria-disabled])")
            choices = next(each for each in (keys, moves, page.locator(".dock .fold")) if each.count())
            choices.nth(random.randrange(choices.count())).click()
            dealer.ready()
            for refusal in page.locator(".refusal").all_inner_texts():
                # The thumb picks cards blind, so it may foul a hand, or name one that was shown in private.
                assert re.search("Check the card|cannot hold", refusal)
                page.locator(".dock .fold").click()
        dealer.shows("Between hands")
