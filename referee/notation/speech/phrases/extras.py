"""Blinds that are posted, boards run twice, bounties, the kitty, exposed cards, and skipping to the showdown."""

from referee.core.money import decimal
from referee.core.verbs import Verb
from referee.engine.moves import Amount
from referee.engine.night import Seat
from referee.engine.player import Player
from referee.notation.speech.amounts import Spoken, short
from referee.notation.speech.cards import Cards
from referee.notation.speech.errors import DoesNotFit
from referee.notation.speech.grammar import Kind, phrase
from referee.notation.speech.patterns import IS, THEIR
from referee.notation.speech.people import Names
from referee.notation.speech.scene import Scene
from referee.notation.writer import write_name


def _blind(scene: Scene, player: Player | None, verb: Verb, amount: Spoken | None) -> str:
    """A bare "ten" is cents or dollars as the blinds are."""
    if amount is None:
        return verb
    move = scene.offered(player, verb)
    usual = move.usual if isinstance(move, Amount) and move.usual else 0
    return f"{verb} {short(scene.in_hand(amount, lambda cents: usual / 5 <= cents <= usual * 5))}"


@phrase(Kind.MOVE, f"post(s) [<amount> [live]|(a|the|{THEIR}) [big] blind]")
def post(scene: Scene, player: Player | None, amount: Spoken | None = None) -> str:
    return _blind(scene, player, Verb.POST, amount)


@phrase(Kind.MOVE, "post(s) (<amount> [,] dead|[a] dead <amount>)")
def post_dead(scene: Scene, player: Player | None, amount: Spoken) -> str:
    return f"{post(scene, player, amount)} dead"


@phrase(Kind.MOVE, "(straddle(s|ing)|(post(s)|put(s) (on|out)) (a|the) straddle) [[for|to|of] <amount>]")
def straddle(scene: Scene, player: Player | None, amount: Spoken | None = None) -> str:
    return _blind(scene, player, Verb.STRADDLE, amount)


_RUN_IT = f"[let 's|lets|we|they|(we|they) {IS}] (run|running) [it|the (board|river)]"


@phrase(Kind.STATEMENT, f"{_RUN_IT} (twice|<count> times)")
def run_it(scene: Scene, count: int = 2) -> str:
    return "run twice" if count == 2 else f"run {count} times"


@phrase(
    Kind.PERSONAL,
    "collect(s) [a|the] <amount> [bounty] [each|apiece] [from (everyone|everybody) [else]|a (player|head)]",
    "(collect(s)|get(s)|win(s)) [a|the] <amount> bounty [from (everyone|everybody)]",
    "collect(s) [a|the] <amount> [bounty] [each|apiece] from <payers:players> [each]",
)
def collect(scene: Scene, seat: Seat, amount: Spoken, payers: Names = ()) -> str:
    cents = short(scene.outside_the_pot(amount))
    return f"collect {cents} from {' '.join(map(write_name, payers))}" if payers else f"collect {cents}"


def _out_of_the_pot(scene: Scene, amount: Spoken) -> int:
    pot = scene.play.hand.pot
    return scene.in_hand(amount, lambda cents: cents <= pot)


@phrase(
    Kind.STATEMENT,
    "[put|take|drop] <amount> [(from|out of) the pot] [goes] (to|for|in|into) the kitty",
    "([the] kitty [gets|takes]|rake) <amount>",
)
def feed_the_kitty(scene: Scene, amount: Spoken) -> str:
    return f"kitty {short(_out_of_the_pot(scene, amount))}"


@phrase(
    Kind.PERSONAL,
    "(take(s)|get(s)|win(s)|pull(s)) [back] <amount> (from|out of|of) the pot",
    "take(s) (<amount> (back|out)|(back|out) <amount>)",
)
def take_from_the_pot(scene: Scene, seat: Seat, amount: Spoken) -> str:
    """The amount is written in full, since `takes 3` would be three cards during a draw."""
    return f"takes {decimal(_out_of_the_pot(scene, amount))}"


@phrase(Kind.PERSONAL, "take(s) <amount>")
def take(scene: Scene, seat: Seat, amount: Spoken) -> str:
    """With no unit it is money only where no game is known: elsewhere it may be cards, said at the wrong time."""
    if len(amount.readings) > 1 and not scene.play.hand.rules.game.file.titled:
        raise DoesNotFit
    return take_from_the_pot(scene, seat, amount)


@phrase(
    Kind.STATEMENT,
    f"(burn(s)|burned|burnt|[the] burn card(s) [{IS}]) [,] <cards>",
    f"<cards> [{IS}|was|were|gets|got] (burned|burnt|exposed and (replaced|burned))",
)
def burn(scene: Scene, cards: Cards) -> str:
    """A player who is called Burn keeps that word."""
    verb = "burned" if scene.night.named(Verb.BURN) else "burn"
    return f"{verb} {' '.join(cards)}"


@phrase(
    Kind.PERSONAL, "(expose(s)|exposed|flash(es)|flashed) <cards>", f"<who> 's <cards> [{IS}|was|got] (exposed|flashed)"
)
def expose(scene: Scene, seat: Seat, cards: Cards) -> str:
    return f"exposed {' '.join(cards)}"


_SHOWDOWN = "[the|a] (showdown|show down)"


@phrase(
    Kind.STATEMENT,
    f"[[let 's|lets|we] (go|skip|jump) [straight] to|straight to|time for] {_SHOWDOWN} [time]",
    f"[(go|skip) to] {_SHOWDOWN} [,] [between|with|for] <players>",
    f"<players> (go(es) to|{IS} (at|in)|reach(es)) {_SHOWDOWN} | <players> show down",
)
def skip_to_the_showdown(scene: Scene, players: Names = ()) -> str:
    return " ".join(["showdown", *map(write_name, players)])
