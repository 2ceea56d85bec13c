"""Draws, trades, in or out, and declarations."""

from collections.abc import Callable

from referee.core.verbs import Verb
from referee.engine.night import Seat
from referee.engine.player import Player
from referee.notation.speech.cards import Cards
from referee.notation.speech.errors import DoesNotFit
from referee.notation.speech.grammar import Kind, phrase
from referee.notation.speech.patterns import CARDS, IS, Found, Utterance, slot
from referee.notation.speech.people import Names
from referee.notation.speech.scene import Scene
from referee.notation.writer import write_name

_DRAWN: dict[str, Callable[..., int | None]] = {
    f"<count> [[new|more] {CARDS}]": lambda count: count,
    "a card": lambda: 1,
    "a couple [[of] cards]": lambda: 2,
    "(to|too) cards": lambda: 2,
    "none | nothing | no cards": lambda: 0,
}


@slot
def drawn(said: Utterance, at: int) -> Found[int]:
    return said.apply(_DRAWN, at)


@slot
def draws(said: Utterance, at: int) -> Found[tuple[int, ...]]:
    """Two numbers or more: one alone could be anything."""
    lists = said.several(lambda start: said.apply(_DRAWN | {"pat": lambda: 0}, start), "[,] [and]", at)
    return ((counts, end) for counts, end in lists if len(counts) > 1 and any(counts))


@phrase(
    Kind.ROUND,
    f"(d|draw(s)|take(s)|get(s)|want(s)|need(s)|discard(s)|{IS} (drawing|taking)) [just|only] <drawn> [[,] please]",
    "(throw(s)|toss(es)|pitch(es)|dump(s)) [away] <drawn> | (exchange(s)|replace(s)|ask(s) for) <drawn>",
    "(discard(s)|throw(s)) <drawn> and (draw(s)|take(s)) <again:drawn>",
    "<who> [,] <drawn> | <drawn> (for|to) (<who>) | (give|deal) <who> <drawn>",
    f"<drawn:count> {CARDS} [[,] please] | (give me|gimme) <drawn>",
)
def draw(scene: Scene, player: Player | None, drawn: int, again: int | None = None) -> str:
    scene.need(player, Verb.DRAW)
    if again not in (None, drawn):
        raise DoesNotFit
    return f"d {drawn}"


@phrase(Kind.STATEMENT, "[d|draw(s)|the draw(s) (is|are|goes)] [,] <draws>")
def draw_in_turn(scene: Scene, draws: tuple[int, ...]) -> str:
    scene.need(scene.player(None), Verb.DRAW)
    return f"d {' '.join(map(str, draws))}"


@phrase(
    Kind.MOVE,
    "(draw(s)|take(s)) <drawn> [,] ([and] (show(s)|keep(s)|flash(es))|showing|keeping|to|with) <cards>",
    "show(s) <cards> [,] and (draw(s)|take(s)) <drawn>",
)
def draw_showing(scene: Scene, player: Player | None, drawn: int, cards: Cards) -> str:
    return f"{draw(scene, player, drawn)} {' '.join(cards)}"


@phrase(
    Kind.ROUND,
    f"pat(s) | (stand(s)|stay(s)|rap(s)|{IS} [standing|staying]) pat | <who> stand(s)",
    "(play(s)|keep(s)) (these|those|all five|them all)",
)
def stand_pat(scene: Scene, player: Player | None) -> str:
    return draw(scene, player, 0)


@phrase(Kind.MOVE, "(discard(s)|(throw(s)|toss(es)) [away|out]|pitch(es)) <cards>")
def discard(scene: Scene, player: Player | None, cards: Cards) -> str:
    return f"discard {' '.join(cards)}"


_TRADES = "(trade(s)|swap(s)|exchange(s))"


@phrase(Kind.PERSONAL, f"{_TRADES} (<drawn> (with|to) <other:player> | [with] <other:player> [,] [for] <drawn>)")
def trade(scene: Scene, seat: Seat | None, other: str, drawn: int) -> str:
    return f"trade {write_name(other)} {drawn}"


@phrase(Kind.STATEMENT, f"<players> {_TRADES} <drawn> [each]")
def trade_together(scene: Scene, players: Names, drawn: int) -> str:
    if len(players) != 2:
        raise DoesNotFit
    return f"{write_name(players[0])} {trade(scene, None, players[1], drawn)}"


@phrase(
    Kind.STATEMENT,
    f"[we 're|all|(everyone|everybody) {IS}] done [trading] | no [more] (trades|trading) | nobody trades",
    f"[the] (trading|trades) [{IS}] (done|over|closed|finished) | time {IS} up",
)
def end_the_trading(scene: Scene) -> str:
    return scene.need(None, Verb.DONE).verb


@phrase(Kind.ROUND, "[says] in | <who> (hold(s)|play(s)|go(es) in|declare(s) in)")
def say_in(scene: Scene, player: Player | None) -> str:
    return scene.need(player, Verb.IN).verb


@phrase(Kind.ROUND, "[says] out | <who> (go(es)|declare(s)) out")
def say_out(scene: Scene, player: Player | None) -> str:
    """Those who answer a claim are offered `fold`, which `out` also makes."""
    scene.need(player, Verb.IN)
    return "out"


@phrase(Kind.ROUND, f"<who> {IS} (in|staying [in]) | stay(s) [in] | count <who> in")
def stay(scene: Scene, player: Player | None) -> str:
    if scene.offered(player, Verb.IN):
        return "in"
    scene.need(player, Verb.CALL)
    return "c"


@phrase(Kind.ROUND, f"<who> {IS} out | drop(s) [out] | <who> (get(s)|bow(s)) out | count <who> out")
def drop(scene: Scene, player: Player | None) -> str:
    if scene.offered(player, Verb.IN):
        return "out"
    if not scene.play.round:
        raise DoesNotFit
    return "f"


_GOES = f"(go(es)|declare(s)|say(s)|call(s) [it]|{IS} [going]) [for]"


@phrase(Kind.ROUND, f"[{_GOES}|going] (high|hi)")
def go_high(scene: Scene, player: Player | None) -> str:
    return scene.need(player, Verb.HIGH).verb


@phrase(Kind.ROUND, f"[{_GOES}|going] (low|lo)")
def go_low(scene: Scene, player: Player | None) -> str:
    return scene.need(player, Verb.LOW).verb


@phrase(
    Kind.ROUND,
    f"[{_GOES}|going] (both [ways]|pig|[whole] hog|swing) | swings | <who> [,] hi-lo",
    f"{_GOES} [both] (hi-lo|(high|hi) [and] (low|lo))",
)
def go_both_ways(scene: Scene, player: Player | None) -> str:
    return scene.need(player, Verb.BOTH).verb


@phrase(Kind.MOVE, "claim(s) [it|the pot|trips]")
def claim(scene: Scene, player: Player | None) -> str:
    return "claim"
