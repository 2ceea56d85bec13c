"""A tournament: starting one, entries and rebuys, knockouts, the clock and deals."""

from collections.abc import Callable

from referee.core.entries import (
    AwardEntry,
    BustEntry,
    ClockAction,
    ClockEntry,
    DealKind,
    Entry,
    How,
    MoneyEntry,
    Settings,
    TablesEntry,
    TournamentEntry,
)
from referee.core.money import decimal
from referee.core.verbs import Verb
from referee.engine.night import Seat
from referee.notation.speech.amounts import Spoken
from referee.notation.speech.errors import DoesNotFit, Unclear
from referee.notation.speech.grammar import Form, phrase, phrase_table
from referee.notation.speech.patterns import HAS, IS, THEIR, Found, Utterance, slot
from referee.notation.speech.people import Names
from referee.notation.speech.scene import Scene

# Starting one

_TOURNAMENT = "(tournament|tourney|freezeout|freeze out|sit (and|n) go)"
_LETS_PLAY = "[let 's|lets|we 're] [start(s|ing)|play(s|ing)|run|do|have] [a|an|the]"
_KIND = "[<structure>]"
_WITH = "[[,] [with] <extras>]"

Extra = tuple[str, Spoken | None]  # a key and its amount. Rebuys with none cost the buy-in.

_EXTRAS: dict[str, Callable[..., Extra | None]] = {
    "[a|an] <amount> (bounty|bounties)": lambda amount: ("bounty", amount),
    "[a|an] <amount> fee": lambda amount: ("fee", amount),
    "[<amount>] (rebuy(s)|re buy(s))": lambda amount=None: ("rebuy", amount),
    "[a|an] <amount> (addon(s)|add on(s))": lambda amount: ("addon", amount),
    "<amount> [in|starting] chips | [a] <amount> [starting] stack(s)": lambda amount: ("stack", amount),
    "<amount> minute (levels|blinds|rounds)": lambda amount: ("minutes", amount),
}


@slot
def structure(said: Utterance, at: int) -> Found[str]:
    return ((said.key(at), end) for end in said.ends("turbo | standard | deep [stack]", at))


@slot
def extras(said: Utterance, at: int) -> Found[tuple[Extra, ...]]:
    return said.several(lambda start: said.apply(_EXTRAS, start), "(, [and]|and)", at)


@phrase(
    Form.STATEMENT,
    f"{_LETS_PLAY} <amount> [buy in|buyin] {_KIND} {_TOURNAMENT} {_WITH}",
    f"{_LETS_PLAY} {_KIND} {_TOURNAMENT} [,|for|at|with] [a] <amount> [buy in|buyin|each|a head|apiece] {_WITH}",
)
def start(scene: Scene, amount: Spoken, structure: str = "", extras: tuple[Extra, ...] = ()) -> Entry:
    settings: Settings = ()
    for key, said in (("buyin", amount), *extras):
        if key in dict(settings):
            raise Unclear(f"That gives the {key} twice.", "Say it once.", rule="tournament")
        cents = (said or amount).whole if key in ("stack", "minutes") else scene.outside_the_pot(said or amount)
        settings += ((key, decimal(cents).removesuffix(".00")),)
    return TournamentEntry(Verb.TOURNAMENT, structure=structure, settings=settings)


@phrase(Form.STATEMENT, f"{_LETS_PLAY} {_KIND} {_TOURNAMENT}")
def start_with_no_price(scene: Scene, structure: str = "") -> Entry:
    raise Unclear("A tournament needs a buy-in.", "Say it as in `twenty dollar tournament`.", rule="tournament")


# Paying in

_PRICE = "[[for|with|at|,] [another] <amount> [more]] [each|apiece] [<settled>]"
_TAKES = "(take(s|ing)|took|buy(s|ing)|bought|get(s)|got|want(s))"
_REBUY = "(rebuy|re buy|reentry|re entry)"
_ADD_ON = "(addon|add on)"


def _bought(scene: Scene, verb: Verb, amount: Spoken | None, settled: How) -> Entry:
    return MoneyEntry(verb, amount=scene.outside_the_pot(amount) if amount else None, how=settled)


@phrase(
    Form.EACH,
    f"((buy(s|ing)|buying|bought) in|buyin(s)|buy <who> in) {_PRICE}",
    f"(enter(s|ed|ing)|register(s|ed|ing)|sign(s|ed|ing) up) [late] [[for] the {_TOURNAMENT}] {_PRICE}",
    f"(buy in|buyin) for <who> {_PRICE}",
    in_tournament=True,
)
def enter(scene: Scene, seat: Seat | None, amount: Spoken | None = None, settled: How = How.PLAIN) -> Entry:
    return _bought(scene, Verb.BUY_IN, amount, settled)


@phrase(Form.EACH, f"<who> [{IS}] in [for <amount> [each|apiece]] [<settled>] | count <who> in", in_tournament=True)
def be_in(scene: Scene, seat: Seat | None, amount: Spoken | None = None, settled: How = How.PLAIN) -> Entry:
    """Enter a player. In a hand, these words are a call."""
    if scene.engine.play:
        raise DoesNotFit
    return enter(scene, seat, amount, settled)


@phrase(
    Form.EACH,
    f"(rebuy(s|ing)|re buy(s|ing)|rebought|re bought|reload(s|ed|ing)|re up(s|ped|ping)) [again] {_PRICE}",
    f"(reenter(s|ed|ing)|re enter(s|ed|ing)|(buy(s|ing)|buying|bought) (back in [again]|in again)) {_PRICE}",
    f"{_TAKES} (a|another|the) {_REBUY} {_PRICE} | [a|another] {_REBUY} for <who> {_PRICE}",
    in_tournament=True,
)
def rebuy(scene: Scene, seat: Seat | None, amount: Spoken | None = None, settled: How = How.PLAIN) -> Entry:
    return _bought(scene, Verb.REBUY, amount, settled)


@phrase(
    Form.EACH,
    f"(add(s|ed|ing) on|addon(s)|top(s|ped|ping) (up|off)|{_TAKES} (an|the|{THEIR}) {_ADD_ON}) {_PRICE}",
    f"[an] {_ADD_ON} for <who> {_PRICE}",
    in_tournament=True,
)
def add_on(scene: Scene, seat: Seat | None, amount: Spoken | None = None, settled: How = How.PLAIN) -> Entry:
    return _bought(scene, Verb.ADD_ON, amount, settled)


# Going out

_WAS = f"[{IS}|was|were|get(s)|got|has been]"
_KNOCKED_OUT = "(knocked out|eliminated|busted [out]|felted|taken out)"
_KNOCKS = "(knock(s|ed)|take(s)|took)"
_ELIMINATES = "(eliminate(s|ed)|bust(s|ed)|felt(s|ed)|stack(s|ed))"


@slot
def between_hands(said: Utterance, at: int) -> Found[Names]:
    """Read two names or more. In a hand, "Cy and Dee are out" is two folds."""
    return ((names, end) for names, end in said.read("players", at) if said.between_hands and len(names) > 1)


@phrase(
    Form.STATEMENT,
    f"<players:between_hands> [{IS}|go|went] out",
    f"<winners:players> [just] ({_KNOCKS} out <players>|{_KNOCKS} <players> out|{_ELIMINATES} <players>)",
    f"<players> [just] ({_WAS} {_KNOCKED_OUT}|bust(s) [out]) [[,] (by|to) <winners:players>]",
    f"<players> [{IS}|go(es)|went] out [,] (by|to) <winners:players>",
    f"<players> {IS} out of (chips|the {_TOURNAMENT})",
    in_tournament=True,
)
def knock_out(scene: Scene, players: Names, winners: Names = ()) -> Entry:
    if len(players) > 1:
        advice = "Say one at a time. Whoever began the hand with fewer chips goes first."
        advice += " With equal stacks, the second is `NAME busts tied`."
        raise Unclear("That does not say who finishes higher.", advice, rule="tournament")
    return BustEntry(Verb.BUSTS, scene.id(players[0]), by=scene.ids(winners))


@phrase(Form.PERSONAL, f"<who> [{IS}|go(es)|went] out | {HAS} busted [out]", in_tournament=True)
def be_out(scene: Scene, seat: Seat) -> Entry:
    """Put a player out. In a hand, these words are a fold."""
    if scene.engine.play or scene.just_won_by:
        raise DoesNotFit
    return BustEntry(Verb.BUSTS)


# The clock, the tables and deals

_CLOCK = "[the] [tournament] (clock|timer)"
_CHOP = "(chop(s|ping)|split(s)|deal)"
_WE_CHOP = f"[let 's|lets|we|they] {_CHOP} [it|the (prizes|money|pool|prize pool)]"


@phrase(Form.STATEMENT, f"{_WE_CHOP} [by|with|on] icm | [an] icm {_CHOP}", in_tournament=True)
def deal_by_icm(scene: Scene) -> Entry:
    return AwardEntry(Verb.CHOP, deal=DealKind.ICM)


@phrase(Form.STATEMENT, f"{_WE_CHOP} by (chips|chip count(s)) | [a] chip {_CHOP}", in_tournament=True)
def deal_by_chips(scene: Scene) -> Entry:
    return AwardEntry(Verb.CHOP, deal=DealKind.CHIPS)


@phrase(
    Form.STATEMENT,
    f"[let 's|lets|we|they] {_CHOP} the (prizes|prize pool) (even|evenly|equally) | [an] even {_CHOP}",
    in_tournament=True,
)
def deal_evenly(scene: Scene) -> Entry:
    return AwardEntry(Verb.CHOP, deal=DealKind.EVEN)


_SHARE: dict[str, Callable[..., tuple[str, Spoken]]] = {
    "<player> [get(s)|take(s)] <amount>": lambda player, amount: (player, amount)
}


@slot
def agreed_shares(said: Utterance, at: int) -> Found[tuple[tuple[str, Spoken], ...]]:
    return said.several(lambda start: said.apply(_SHARE, start), "[,] [and]", at)


@phrase(
    Form.STATEMENT,
    f"({_WE_CHOP}|[let 's|lets|we|they] (make|made|cut) a deal) [,|.] <shares:agreed_shares>",
    "<player> get(s) <amount> [,] [and] <shares:agreed_shares>",
    in_tournament=True,
)
def deal_as_agreed(
    scene: Scene, shares: tuple[tuple[str, Spoken], ...], player: str = "", amount: Spoken | None = None
) -> Entry:
    if scene.engine.play:
        raise DoesNotFit
    everyone = ((player, amount), *shares) if amount else shares
    amounts = tuple((scene.id(name), scene.outside_the_pot(said)) for name, said in everyone)
    return AwardEntry(Verb.CHOP, deal=DealKind.AGREED, amounts=(amounts,))


@phrase(
    Form.STATEMENT,
    f"(set|reset) {_CLOCK} (to|at|for) <amount> minute(s) [left] | put <amount> minute(s) on {_CLOCK}",
    in_tournament=True,
)
def set_the_clock(scene: Scene, amount: Spoken) -> Entry:
    return ClockEntry(Verb.CLOCK, action=ClockAction.SET, left=amount.whole * 60 // 100)


@phrase(Form.STATEMENT, "[let 's|lets|we] take a break | [it 's] break time | break", in_tournament=True)
def take_a_break(scene: Scene) -> Entry:
    return ClockEntry(Verb.CLOCK, action=ClockAction.PAUSE)


@phrase(Form.STATEMENT, "[let 's|lets|we|they] (make|made|cut) a deal | deal | icm", in_tournament=True)
def deal_of_no_kind(scene: Scene) -> Entry:
    """A bare `chop` is answered with the kinds of deal."""
    return AwardEntry(Verb.CHOP)


@phrase(Form.STATEMENT, "(draw|redraw) [for] [the] (seats|tables)", in_tournament=True)
def draw_for_seats(scene: Scene) -> Entry:
    return TablesEntry(Verb.TABLES)


phrase_table(
    Form.STATEMENT,
    {
        f"(start|resume|unpause|run) {_CLOCK} [again] | {_CLOCK} (on|starts|resume(s)|{IS} (on|running))"
        " | unpause | resume": ClockEntry(Verb.CLOCK, action=ClockAction.START),
        f"(pause|stop|hold|freeze) {_CLOCK} | {_CLOCK} (off|stop(s)|[{IS}] (paused|stopped))"
        f" | pause [the {_TOURNAMENT}]": ClockEntry(Verb.CLOCK, action=ClockAction.PAUSE),
        "[the] blinds [are|go|are going] up | (raise|bump) the blinds | [(go|move|skip|on) to] [the] next level"
        " | level up | skip (the|this) (level|break) | end the break": ClockEntry(Verb.CLOCK, action=ClockAction.NEXT),
        "[go] back (a|one) level | [[go] back to] [the] previous level": ClockEntry(
            Verb.CLOCK, action=ClockAction.BACK
        ),
    },
)
