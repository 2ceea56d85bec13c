"""How a hand begins and ends: who is dealt in, who deals, and what is carried."""

from dataclasses import replace
from functools import lru_cache
from typing import Protocol

from referee.core.entries import AwardEntry, DealEntry, MoveEntry
from referee.core.errors import Illegal
from referee.core.money import CHIP, share_out
from referee.core.postings import Kind
from referee.core.verbs import Verb
from referee.core.words import a_few, counted, listed
from referee.engine import facts
from referee.engine.button import move_blinds, place_button
from referee.engine.cashier import cover_shortfall
from referee.engine.hand import Ending, Hand, pay_from_pot
from referee.engine.kitty import Cut
from referee.engine.night import CalledGame, Carried, Night, Seat
from referee.engine.player import Player
from referee.engine.rulings import Outcome
from referee.engine.tournament.finishing import entrant_in
from referee.engine.tournament.hands import at_the_table, keep_the_call, terms_at
from referee.engine.tournament.state import Entrant
from referee.rulebook.describe.terms import terms_line
from referee.rulebook.kinds import IF_BOUGHT_IN
from referee.rulebook.rules import Rules
from referee.rulebook.terms import Said, Terms, with_settings

_check_once = lru_cache(maxsize=64)(Rules.check)  # most hands are dealt under the same rules as an earlier one


class RuleSource(Protocol):
    """Where the engine gets its rules, so that it need know nothing of files."""

    def rules(self, night: Night, called: CalledGame, terms: Terms) -> Rules:
        """Return the rules for the hand that is being dealt."""

    def currency(self, night: Night) -> str: ...


def begin(night: Night, entry: DealEntry, outcome: Outcome, source: RuleSource) -> Hand:
    call = _call(night, entry, outcome)
    tournament = night.running
    if tournament:
        keep_the_call(tournament, entry, call)
        terms = terms_at(night, call.game, outcome.time)
    else:
        terms = night.terms = with_settings(night.terms_for(entry.game), entry.settings, call.game, Said.CALLED)
        night.last_game = call
    rules = source.rules(night, call, terms)
    _check_once(rules)
    outcome.currency = rules.sign
    seats = _dealt_in(night, entry)
    _check_numbers(night, rules, len(seats))
    dealer, button = place_button(night, entry, rules, seats)
    if dealer is not seats[-1]:
        at = seats.index(dealer) + 1
        seats = seats[at:] + seats[:at]
    players = _players(night, rules, seats)
    night.hands += 1
    night.dealer = dealer.id
    hand = Hand(night.hands, rules, players, night.carried.amount if night.carried else 0, entry, outcome)
    hand.keep(button)
    hand.legs = list(night.carried.legs) if night.carried else []
    outcome.reached = (dealer.id,)
    hand.title = call.title or hand.title
    hand.announce(
        facts.HandBegan(number=hand.number, game=hand.title, dealer=dealer.name, players=[seat.name for seat in seats]),
        *(term.name for term in terms if term.said is Said.CALLED),
    )
    if tournament:
        hand.announce(
            "level", number=tournament.level_number(outcome.time), blinds=tournament.level(outcome.time).blinds
        )
        on_record = sum(entrant.chips for entrant in tournament.entrants.values()) + hand.pot
        if on_record != tournament.chips_in_play and len(players) == len(tournament.still_in):  # at one table
            hand.announce("stacks_do_not_add_up", total=on_record, in_play=tournament.chips_in_play)
    elif left_out := _left_out(night, entry, seats):
        hand.announce("left_out", reasons=left_out)
    hand.announce("terms", terms=terms_line(rules))
    for reading in rules.game.file.taken_as if entry.game or entry.modifiers else ():
        hand.announce("taken_as", reading=reading)
    if len({player.stack is None for player in players}) > 1:
        hand.announce("open_stakes", "table_stakes", players=[each.name for each in players if each.stack is None])
    if call.game not in night.games:
        night.games += (call.game,)
        if rules.readings:
            hand.announce("readings")
    if hand.carried:
        hand.announce(facts.PotCarriedIn(amount=hand.carried))
    return hand


def _call(night: Night, entry: DealEntry, outcome: Outcome) -> CalledGame:
    last = night.repeated
    if entry.game:
        call = CalledGame(entry.game, entry.title, entry.modifiers)
    elif last:
        modifiers = tuple(dict.fromkeys(last.modifiers + entry.modifiers))
        call = replace(last, modifiers=modifiers)
    else:
        raise Illegal("There is no last game to repeat.", "Name one, as in `hand five-card-draw`.", rule="hand")
    if (carried := night.carried) and call.game != carried.game:
        raise Illegal(
            f"{outcome.cash(carried.amount)} is carried in {carried.game}.",
            "Type `hand` to deal it again, or end it with `chop` or `NAME wins`.",
            rule="carried_pot",
        )
    return call


def _dealt_in(night: Night, entry: DealEntry) -> list[Seat]:
    left_out = {night.seat(id).id for id in entry.without}
    seats = [seat for seat in night.seats if seat.present]
    if night.running:
        seats = at_the_table(night, night.running, entry)
    for seat in map(night.seat, entry.joining):
        if not seat.present or seat.id in left_out:
            advice = "Leave out `with` or `without`." if seat.present else f"Type `{seat.name} back` first."
            raise Illegal(f"{seat.name} cannot be dealt in while sitting out.", advice, rule="players")
    if night.carried:
        seats = [seat for seat in seats if seat.id in (*night.carried.players, *entry.joining)]
        if skipped := [seat.name for seat in seats if seat.id in left_out]:
            raise Illegal(
                "A carried pot is dealt to the same players.", f"`{skipped[0]} away` sits one out.", rule="carried_pot"
            )
    return [seat for seat in seats if seat.id not in left_out]


def _left_out(night: Night, entry: DealEntry, dealt_in: list[Seat]) -> str:
    """List each reason why someone gets no cards, with the first few who have it."""
    reasons: dict[str, list[str]] = {}
    playing = {seat.id for seat in dealt_in}
    for seat in night.seats:
        if not (seat.visitor or seat.id in playing):
            reasons.setdefault(_why_left_out(seat, entry), []).append(seat.name)
    return "; ".join(f"{a_few(names)} ({why})" for why, names in reasons.items())


def _why_left_out(seat: Seat, entry: DealEntry) -> str:
    if seat.cashed_out:
        return "cashed out"
    if seat.away:
        return "sitting out"
    if seat.id in entry.without:
        return "left out of this deal"
    return "not playing for the carried pot, unless you type `hand with NAME`"


def _check_numbers(night: Night, rules: Rules, count: int) -> None:
    least, most = rules.game.file.players
    if not least <= count <= most:
        more = (
            "`chop` ends the carried pot."
            if night.carried
            else "`seat NAME` adds a player, and `NAME back` returns one."
        )
        advice = more if count < least else "Add `without NAME` to leave someone out."
        if night.running and not night.carried:
            advice = "`tables` draws the seats, and `NAME moves 1` moves a player."
        raise Illegal(f"{rules.game.title} takes {least} to {most} players, not {count}.", advice, rule="players")
    if (needed := rules.cards_needed(count)) > len(rules.deck):
        raise Illegal(
            f"{count} players need {needed} cards, and the deck has {len(rules.deck)}.",
            "Deal fewer cards, or add `without NAME`.",
            rule="deck",
        )


def _players(night: Night, rules: Rules, seats: list[Seat]) -> list[Player]:
    if not night.running:
        return list(map(Player, seats, range(len(seats)), _stacks(rules, seats)))
    entrants = night.running.entrants
    return [Player(seat, at, entrants[seat.id].chips * CHIP, entrants[seat.id]) for at, seat in enumerate(seats)]


def _stacks(rules: Rules, seats: list[Seat]) -> list[int | None]:
    toggles = rules.toggles
    if not toggles.table_stakes:
        return [None] * len(seats)
    stacks: list[int | None] = list(toggles.stacks or [seat.chips - seat.chips % toggles.chip for seat in seats])
    if toggles.table_stakes == IF_BOUGHT_IN and not toggles.stacks:
        stacks = [stack if seat.bought_in else None for seat, stack in zip(seats, stacks, strict=True)]
    if len(stacks) != len(seats):
        raise Illegal(f"{len(seats)} are dealt in, and stacks gives {counted(len(stacks), 'amount')}.", rule="stacks")
    broke = [seat.name for seat, stack in zip(seats, stacks, strict=True) if stack is not None and stack <= 0]
    if broke:
        raise Illegal(
            f"Under table stakes everyone needs chips, and there are none for {listed(broke)}.",
            f"Type `{broke[0]} buyin 20`, or add `without {broke[0]}`.",
            rule="table_stakes",
        )
    return stacks


def end(night: Night, hand: Hand) -> None:
    night.deals_again = hand.ending in (Ending.REDEALT, Ending.MISDEAL)
    if hand.ending is Ending.MISDEAL:
        return
    move_blinds(night, hand)
    night.kitty += hand.state(Cut).amount
    before, night.carried = night.carried, None
    if hand.pot:
        last = tuple(player.seat.id for player in hand.players)
        players = tuple(dict.fromkeys(before.players + last)) if before else last
        if hand.rules.plan.carry.to == "still_in" and len(hand.live) >= hand.rules.game.file.players[0]:
            players = last = tuple(player.seat.id for player in hand.live)
        night.carried = Carried(hand.rules.game.name, hand.pot, hand.toggles.chip, players, last, tuple(hand.legs))
        hand.announce("carried", amount=hand.pot)
    if hand.in_chips:
        return
    for player in hand.players:
        player.seat.played = True
        if not hand.toggles.stacks:  # with stacks given, it is not the chips on record that played
            cover_shortfall(player.seat, hand.outcome)


def take_from_carried(night: Night, entry: MoveEntry, outcome: Outcome) -> None:
    """Pay `NAME takes AMOUNT` out of a carried pot."""
    carried, seat, amount = night.carried, night.seat(entry.player or ""), entry.amount or 0
    if carried is None:
        raise Illegal("There is no pot to take from.", hint="`undo` takes back the last line.", rule="hand")
    if amount > carried.amount or amount % carried.chip:
        advice = f"Take whole {outcome.cash(carried.chip)} chips, up to that."
        raise Illegal(f"The carried pot is {outcome.cash(carried.amount)}.", advice, rule="pot")
    outcome.by = seat.id
    pay_from_pot(_holder(night, seat), amount, Kind.TAKE, night.hands, outcome)
    outcome.announce(facts.Won(seat.name, amount=amount, pot="the carried pot"))
    night.carried = replace(carried, amount=carried.amount - amount) if amount < carried.amount else None
    night.deals_again &= night.carried is not None


def award_carried(night: Night, entry: AwardEntry, outcome: Outcome) -> None:
    """Give out a carried pot, for `wins` or `chop`."""
    carried = night.carried
    if carried is None and night.running:
        advice = "To share the prizes, type `chop icm`, `chop chips`, `chop even` or `chop agreed NAME AMOUNT...`."
        if entry.verb is Verb.WINS:
            advice = "The last player in wins the tournament, so say who is out, as in `NAME busts`."
        raise Illegal("There is no pot to give.", advice, rule="hand")
    if carried is None:
        raise Illegal(
            "There is no pot to give.", "`hand` starts a hand, and `undo` takes back the last line.", rule="hand"
        )
    named = [night.seat(id) for id in entry.players]
    for seat in named:
        if seat.id not in carried.players:
            raise Illegal(f"{seat.name} has not played for this pot.", "Name one who has, or `chop`.", rule="wins")
    ordered = map(night.seat, dict.fromkeys(carried.last + carried.players if named else carried.last))
    seats = [seat for seat in ordered if seat in named or not named]
    decided = facts.GivenByWord if named else facts.Chopped
    outcome.announce(decided([seat.name for seat in seats]))
    for seat, part in zip(seats, share_out(carried.amount, len(seats), carried.chip), strict=True):
        pay_from_pot(_holder(night, seat), part, Kind.WIN, night.hands, outcome)
        outcome.announce(facts.Won(seat.name, amount=part, pot="the carried pot"))
    night.carried, night.deals_again = None, False


def _holder(night: Night, seat: Seat) -> Seat | Entrant:
    return entrant_in(night, seat.id) if night.running else seat
