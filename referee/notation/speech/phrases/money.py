"""Buy-ins, counts and bills. These are facts for the books, so they may be told in the past."""

from dataclasses import replace
from functools import partial

from referee.core.entries import ALL, BillEntry, Entry, How, MoneyEntry
from referee.core.postings import KITTY
from referee.core.verbs import Verb
from referee.core.words import listed
from referee.engine.night import Seat
from referee.notation.bills import money_in
from referee.notation.speech.amounts import Spoken
from referee.notation.speech.errors import DoesNotFit, Unclear
from referee.notation.speech.grammar import Form, phrase, phrase_table
from referee.notation.speech.patterns import HAS, IS, THEIR, Found, Token, Utterance, slot
from referee.notation.speech.people import Names
from referee.notation.speech.scene import Scene
from referee.notation.writer import write_name

_REFRESHMENTS = frozenset(
    "pizza pizzas beer beers wings food snacks drinks soda sodas dinner takeout subs sandwiches tacos burgers ice "
    "wine whiskey bourbon coffee donuts pretzels nachos pop chinese delivery groceries cigars cards".split()
)
_IN_CASH = "[,] [and] [in|with|paid [in]|pays [in]|paying|takes|for]"
_IN_CHIPS = "((in|of|worth of) chips)"
_MORE = "(another <amount>|<amount> more)"


@slot
def settled(said: Utterance, at: int) -> Found[How]:
    return said.apply(
        {f"{_IN_CASH} cash": lambda: How.CASH, "[,] on (credit|(the|his|her) (tab|books))": lambda: How.PLAIN}, at
    )


@slot
def in_chips(said: Utterance, at: int) -> Found[How]:
    return said.apply({"[in|of|worth of] chips": lambda: How.CHIPS, "[in] cash": lambda: How.PLAIN}, at)


@slot
def item(said: Utterance, at: int) -> Found[str]:
    """What a bill was for: a word or two that mean nothing else here, and name nobody."""
    yield from ((said.text(at, end), end) for end in said.ends("(potato|corn) chips | chips and (salsa|dip)", at))
    for end in (at + 1, at + 2):
        key = said.key(end - 1)
        has_a_meaning = key in said.common_words - _REFRESHMENTS or money_in(key)
        if not key.isalpha() or has_a_meaning or any(key in keys for keys in said.names):
            return
        yield " ".join(_as_meant(token) for token in said.tokens[at:end]), end


def _as_meant(token: Token) -> str:
    """Return a word of a bill's note. Dictation gives "Pizza" a capital that "Costco" has by right."""
    return token.key if token.key in _REFRESHMENTS - {"chinese"} else token.text


@slot
def reason(said: Utterance, at: int) -> Found[str]:
    each = {"[the] <item>": lambda item: item, "[a|some] <item>": lambda item: item if _is_refreshment(item) else None}
    lists = said.several(lambda start: said.apply(each, start), "(, [and]|and)", at)
    return ((listed(items), end) for items, end in lists if len(items) == 1 or all(map(_is_refreshment, items)))


def _is_refreshment(words: str) -> bool:
    return not _REFRESHMENTS.isdisjoint(words.lower().split())


@slot
def refreshments(said: Utterance, at: int) -> Found[str]:
    """Read food or drink.

    Where no verb says that it is a bill, only what a table shares will do: "Bob got a car for 900" is news.
    """
    return ((words, end) for words, end in said.read("reason", at) if _is_refreshment(words))


_BUYS_IN = (
    "((buy(s|ing)|buying|bought) [back] in|buyin(s)|rebuy(s|ing)|re buy(s|ing)|rebought|re bought"
    "|re up(s|ped|ping)|reload(s|ed|ing)|add(s|ed|ing) on|top(s|ped|ping) (up|off))"
)
_A_BUY_IN = "(buy in|buyin|rebuy|re buy|add on)"
_CHIPS_BOUGHT = f"[another] <amount> [more] [{_IN_CHIPS}] [each|apiece]"


@phrase(
    Form.EACH,
    f"({_BUYS_IN}|buy <who> [back] in) [again] [for|with|at|,] {_CHIPS_BOUGHT} [<settled>]",
    f"{_BUYS_IN} <settled> (for|with) {_CHIPS_BOUGHT}",
    f"(buy(s|ing)|bought|get(s)|got|take(s)|give <who>) [another] <amount> [more] {_IN_CHIPS} [each] [<settled>]",
    f"(buy(s|ing)|bought) ({_MORE}|<amount> worth|<amount:priced> chips) [<settled>]",
    "<amount> [each|apiece|a head] [,] <who> buy(s) in [<settled>]",
    f"[a|another] <amount> ({_A_BUY_IN}|[more] {_IN_CHIPS}) [<settled>] for <who> [<settled>]",
    f"{_A_BUY_IN} [for] <who> [,|for] <amount> [<settled>] | {_A_BUY_IN} [of] <amount> for <who> [<settled>]",
    f"<who> [,] [a|another] <amount> {_A_BUY_IN} [<settled>]",
)
def buy_in(scene: Scene, seat: Seat | None, amount: Spoken, settled: How = How.PLAIN) -> Entry:
    if scene.night.running:  # a tournament tells an entry from a rebuy and an add-on, so it has its own phrases
        raise DoesNotFit
    return MoneyEntry(Verb.BUY_IN, amount=scene.outside_the_pot(amount), how=settled)


@phrase(Form.EACH, "(buy(s) [back] in|rebuy(s)|re buy(s)|reload(s)) [again] [<settled>]")
def buy_in_as_usual(scene: Scene, seat: Seat | None, settled: How = How.PLAIN) -> Entry:
    if scene.night.running:
        raise DoesNotFit
    return MoneyEntry(Verb.BUY_IN, how=settled)


@phrase(Form.EACH, f"([{IS}] in for|start(s|ing) [out|off] with) <amount> [in chips] [each|apiece] [<settled>]")
def be_in_for(scene: Scene, seat: Seat | None, amount: Spoken, settled: How = How.PLAIN) -> Entry:
    """Record a first buy-in.

    Said of one who has chips, it may be the night's total. In a hand, it is a call or a bet.
    """
    seats = [seat] if seat else scene.night.seats
    if scene.engine.play or any(each.bought_in for each in seats):
        raise DoesNotFit
    return buy_in(scene, seat, amount, settled)


@phrase(Form.EACH, f"([{IS}] in for|get(s)|take(s)|add(s)|put <who> (down|in) for) {_MORE} [<settled>]")
def be_in_for_more(scene: Scene, seat: Seat | None, amount: Spoken, settled: How = How.PLAIN) -> Entry:
    if scene.engine.play:
        raise DoesNotFit
    return buy_in(scene, seat, amount, settled)


_ENDS = "((finish(es|ed)|end(s|ed)) [the night])"


def _chips(scene: Scene, amount: Spoken) -> int:
    """Return a count of chips in cents.

    Dictation writes "nineteen eighty" as 1980, so a bare amount must be one that the chips in play could make.
    """
    in_play = sum(seat.chips for seat in scene.night.seats) + scene.engine.pot
    if len(amount.readings) > 1 and in_play > 0:
        possible = [cents for cents in amount.readings if cents <= in_play]
        if amount.usual not in possible:
            return scene.only(amount, possible if amount.usual is None else [])
    return scene.outside_the_pot(amount)


@phrase(
    Form.EACH,
    "(count(s|ed) [out|up] [at]|count <who> (at|for)) <amount> [in chips]",
    f"({_ENDS} [up] with|{IS} left with) <amount> [in chips] | {_ENDS} [up] at <amount:priced>",
    f"{HAS} <amount> (in chips [left]|in front of (him|her|them))",
    f"<who> 's (stack|total|[chip|final] count|chips) ({IS}|come(s) to) <amount>",
)
def count_chips(scene: Scene, seat: Seat | None, amount: Spoken) -> Entry:
    return MoneyEntry(Verb.COUNT, amount=amount.whole if scene.night.running else _chips(scene, amount))


@phrase(Form.EACH, f"[only|still] {HAS} [exactly|only|a total of] <amount> [even|exactly] [left]")
@phrase(Form.EACH, f"{IS} ((down|up) to|at|sitting (on|at)) <amount>")
def have_chips(scene: Scene, seat: Seat | None, amount: Spoken) -> Entry:
    """Count a player's chips. One who is in the hand has cards, and one who never had chips has none to count."""
    if seat is None or not (seat.bought_in or scene.night.running) or scene.is_in_the_hand(seat):
        raise DoesNotFit
    return count_chips(scene, seat, amount)


_LEAVES = "(leave(s|ing)|left|quit(s)|(go(es|ing)|went) home|walk(s|ed|ing) (away|out))"
_CASHES_OUT = f"(cash(es|ed|ing) (out|in) [{THEIR} chips]|cashout(s))"


@phrase(
    Form.EACH,
    f"({_CASHES_OUT} [for|with|at|,]|{_LEAVES} with) <amount> [in chips] [<settled>]",
    "turn(s|ed) in <amount> in chips [<settled>]",
    "(cash <who> out|(cash out|cashout) <who>) [for|with|at|,] <amount> [<settled>]",
)
def cash_out(scene: Scene, seat: Seat | None, amount: Spoken, settled: How = How.PLAIN) -> Entry:
    return MoneyEntry(Verb.CASH_OUT, amount=_chips(scene, amount), how=settled)


@phrase(Form.PERSONAL, f"{_ENDS} (up|ahead) <amount> | {IS} up <amount> (for|on) the night")
def finish_up(scene: Scene, seat: Seat, amount: Spoken) -> Entry:
    return MoneyEntry(Verb.NET, amount=scene.outside_the_pot(amount))


@phrase(Form.PERSONAL, f"{_ENDS} (down|behind) <amount> | {IS} down <amount> (for|on) the night")
def finish_down(scene: Scene, seat: Seat, amount: Spoken) -> Entry:
    return MoneyEntry(Verb.NET, amount=-scene.outside_the_pot(amount))


_EACH = "(each|apiece|ea|(a|per) (head|piece|person|player|man|pop))"
_OWES = "owe(s) (<other:creditor> <amount>|<amount> to <other:creditor>)"
_THEY_OWE = _OWES.replace("(s)", "", 1)  # in "Ann, Bob owes Cy five", Ann is only being told
_FOR = "[[,|for] <reason>]"
_LEAVING_OUT = "[,] (but [not] [for]|except [for]|not [counting|for]|without|minus|excluding|other than|besides)"
_HAD_NONE = "[,|.] [but|and] <without:players> ((didn't|didnt|did not) (have any|eat [any]|drink [any])|had none)"
_BUT = f"[{_LEAVING_OUT} <without:players>|{_HAD_NONE}]"


@slot
def creditor(said: Utterance, at: int) -> Found[str]:
    """Read a player's name, or the kitty."""
    yield from said.read("player", at) or ((KITTY, end) for end in said.ends("[the] kitty", at))


def _bill(scene: Scene, debtor: str | None, creditor: str, amount: Spoken, reason: str, names: Names = ()) -> Entry:
    """Build an `owe` entry. `names` share the bill if there is no debtor, and are left out if it is `all`."""
    cents, debtor_id = scene.outside_the_pot(amount), debtor and scene.id(debtor)
    bill = BillEntry(Verb.OWE, debtor_id, cents, creditor=scene.id(creditor), reason=reason)
    if debtor_id == ALL:
        return replace(bill, without=scene.ids(names))
    return replace(bill, debtors=scene.ids(names))


@phrase(Form.PERSONAL, f"{_OWES} {_FOR}", any_regular=True)
def owe(scene: Scene, seat: Seat, other: str, amount: Spoken, reason: str = "") -> Entry:
    return _bill(scene, seat.name, other, amount, reason)


@phrase(Form.STATEMENT, f"<player> [,] [and] <players> {_THEY_OWE} {_FOR}", any_regular=True)
def owe_together(scene: Scene, player: str, players: Names, other: str, amount: Spoken, reason: str = "") -> Entry:
    """Bill several players. As in the notation, they share one bill."""
    return _bill(scene, None, other, amount, reason, names=(player, *players))


_APIECE = f"(each {_OWES} {_FOR}|{_OWES} [,] {_EACH} {_FOR}|{_OWES} [,|for] <reason> [,] {_EACH})"
_ALL = "(all [of us]|everyone|everybody|we [all])"


@phrase(Form.STATEMENT, f"<players> [both|all] {_APIECE}", any_regular=True)
def each_owe(scene: Scene, players: Names, other: str, amount: Spoken, reason: str = "") -> list[Entry]:
    if len(players) < 2:
        raise Unclear("With one player who owes, that does not say how many times.", "Give the total.", rule="owe")
    return [_bill(scene, name, other, amount, reason) for name in players]


@phrase(
    Form.STATEMENT,
    f"{_ALL} {_LEAVING_OUT} <without:players> [,] {_APIECE}",
    f"{_ALL} {_APIECE} {_BUT}",
    f"{_ALL} {_OWES} [[,] {_EACH}] {_LEAVING_OUT} <without:players> [,] {_EACH} {_FOR}",
    f"{_ALL} {_OWES} [,] {_EACH} {_LEAVING_OUT} <without:players> [,|for] <reason>",
    f"(each [of us|player]|every player) {_OWES} {_FOR} {_BUT}",
)
def all_owe_each(scene: Scene, other: str, amount: Spoken, reason: str = "", without: Names = ()) -> list[Entry]:
    """Bill each player present for the whole amount. Once everyone has cashed out, it is all who did."""
    everyone = scene.present() or [seat.name for seat in scene.night.seats if seat.cashed_out]
    debtors = [name for name in everyone if name not in (*without, other)]
    if not debtors:
        raise Unclear("That leaves nobody who owes.", "Name who does, as in `Ann owes Bob 5`.", rule="owe")
    return [_bill(scene, name, other, amount, reason) for name in debtors]


@phrase(
    Form.STATEMENT,
    f"(everyone|everybody|we all) ({_LEAVING_OUT} <without:players> [,] {_OWES} {_FOR}|{_OWES} {_FOR} {_BUT})",
)
def everyone_owes(scene: Scene, other: str, amount: Spoken, reason: str = "", without: Names = ()) -> Entry:
    payee = "the kitty" if other == KITTY else write_name(other)
    advice = f"Add `each`, or for a bill to share say `{payee} paid {amount.words} for {reason or 'pizza'}`."
    raise Unclear("That could be from each player, or in all.", advice, rule="owe")


@phrase(Form.STATEMENT, f"all ({_LEAVING_OUT} <without:players> [,] {_OWES} {_FOR}|{_OWES} {_FOR} {_BUT})")
def all_owe(scene: Scene, other: str, amount: Spoken, reason: str = "", without: Names = ()) -> Entry:
    """Bill the table. As in the notation, `all` share one bill."""
    return _bill(scene, ALL, other, amount, reason, names=without)


_PAYER = "<player> [just|has|also|already]"
_FOOD = "<reason:refreshments>"
_BOUGHT = "(buy(s)|bought|get(s)|got|order(s|ed)|brought|cover(s|ed)|pick(s|ed) up|(pay(s)|paid|springs|sprang) for)"
_SPENT = "(spend(s)|spent|put(s) (in|up)|laid out|shell(s|ed) out|cover(s|ed)|front(s|ed))"
_COST = f"[was|were|{IS}|cost(s)|came to|comes to|ran]"
_PAID_BY = "[,|.] [and] (<player> (paid|pays) [for it|it]|<player> (got|covered|bought) it|paid [for] by <player>)"
_SHARED = (
    "[for (everyone|everybody|the table)]"
    " [[,|.] [and] [we|everyone|everybody] split(s) [it] [evenly|all around|<ways:count> ways]]"
    f" {_BUT}"
)


@phrase(
    Form.STATEMENT,
    f"{_PAYER} (paid|pays) (<amount> for <reason>|for <reason> [,|.] <amount>) {_SHARED}",
    f"{_PAYER} ({_SPENT} <amount> (on|for)|(paid|pays) <amount> on) {_FOOD} {_SHARED}",
    f"{_PAYER} {_BOUGHT} [us|everyone|everybody] {_FOOD} [,|.] [for|(it|that|which) {_COST}] <amount> {_SHARED}",
    f"{_PAYER} {_BOUGHT} [the|a] <amount:priced> [of|worth of|in] {_FOOD} {_SHARED}",
    f"[split] ({_FOOD} {_COST} [,] <amount>|<amount> for {_FOOD}) {_PAID_BY} {_SHARED}",
    f"[everyone|everybody|we [all]] (split(s)|share(s)) <player> 's <amount> [for] {_FOOD}",
)
def share_a_bill(
    scene: Scene, player: str, amount: Spoken, reason: str, without: Names = (), ways: int | None = None
) -> Entry:
    if ways not in (None, len(scene.present()) - len(without)):
        raise Unclear(f"That does not say which {ways} share it.", "Add `without` and the others' names.", rule="owe")
    return all_owe(scene, player, amount, reason, without)


@phrase(
    Form.STATEMENT,
    f"[the] kitty owe(s) <player> [back] <amount> {_FOR}",
    "<player> paid <amount> for <reason> [,] (charge it to|bill|on) the kitty",
)
def bill_the_kitty(scene: Scene, player: str, amount: Spoken, reason: str = "") -> Entry:
    return _bill(scene, KITTY, player, amount, reason)


phrase_table(
    Form.EACH,
    {
        f"({_CASHES_OUT} [for|with]|leave(s) with) nothing": MoneyEntry(Verb.CASH_OUT, amount=0),
        f"{HAS} (nothing|no chips) left": partial(have_chips, amount=Spoken((0,), 0)),
    },
)


phrase_table(
    Form.STATEMENT,
    {
        "(share|split) the (gap|shortage)": MoneyEntry(Verb.GAP),
    },
)
