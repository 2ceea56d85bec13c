"""Cards that are bought, refused, bid for or taken from another player."""

from referee.core.cards import RANKS
from referee.core.verbs import Verb
from referee.engine.moves import Amount
from referee.engine.player import Player
from referee.notation.speech.amounts import Spoken, short
from referee.notation.speech.cards import Cards
from referee.notation.speech.errors import DoesNotFit
from referee.notation.speech.grammar import Kind, phrase
from referee.notation.speech.scene import Scene
from referee.notation.writer import write_name

_TAKES = "(take(s)|buy(s)|pick(s)|want(s)|steal(s)|grab(s))"


@phrase(Kind.MOVE, f"{_TAKES} <cards> [from <other:player>]")
def pick(scene: Scene, player: Player | None, cards: Cards, other: str = "") -> str:
    scene.need(player, Verb.PICK)
    if any(card in RANKS for card in cards):  # a rank alone would read as a card's number
        raise DoesNotFit
    return f"pick {' '.join(cards)} from {write_name(other)}" if other else f"pick {' '.join(cards)}"


@phrase(Kind.MOVE, f"{_TAKES} ([one] (from|off) the (deck|top)|[the] deck|the (top card|top of the deck))")
def pick_the_deck(scene: Scene, player: Player | None) -> str:
    scene.need(player, Verb.PICK)
    return "pick deck"


@phrase(Kind.MOVE, f"{_TAKES} (a (hole|down) card from <other:player>|[one of] <other:player> 's (hole|down) card(s))")
def pick_unseen(scene: Scene, player: Player | None, other: str) -> str:
    scene.need(player, Verb.PICK)
    return f"pick {write_name(other)}"


@phrase(Kind.MOVE, "hit(s) [me] | [take(s)|want(s)] another [card|one] | take(s) a hit")
def hit(scene: Scene, player: Player | None) -> str:
    scene.need(player, Verb.PASS)
    scene.need(player, Verb.DRAW)
    return "d 1"


@phrase(Kind.MOVE, "stand | no card")
def take_no_card(scene: Scene, player: Player | None) -> str:
    hit(scene, player)
    return "pass"


@phrase(Kind.MOVE, "(keep(s)|want(s)) (it|that|that one|the card)")
def keep(scene: Scene, player: Player | None) -> str:
    scene.need(player, Verb.KEEP)
    return "keep"


@phrase(Kind.MOVE, "(pass|passes|shove(s)|push|pushes|refuse(s)|reject(s)|toss|tosses) (it|that|the card) [on|left]")
def refuse(scene: Scene, player: Player | None) -> str:
    scene.need(player, Verb.KEEP)
    return "pass"


@phrase(Kind.MOVE, "(take(s)|want(s)) it [face] down | face down")
def face_down(scene: Scene, player: Player | None) -> str:
    scene.need(player, Verb.DOWN)
    return "down"


@phrase(Kind.MOVE, "bid(s) <amount>")
def bid(scene: Scene, player: Player | None, amount: Spoken) -> str:
    move = scene.need(player, Verb.BID)
    assert isinstance(move, Amount)
    return f"bid {short(scene.in_hand(amount, lambda cents: move.least <= cents <= move.most))}"
