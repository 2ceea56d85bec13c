"""What follows each verb."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from referee.core.entries import (
    BANK,
    AwardEntry,
    BillEntry,
    BustEntry,
    ClockAction,
    ClockEntry,
    DealEntry,
    DealKind,
    Entry,
    How,
    MoneyEntry,
    MoveEntry,
    RemarkEntry,
    RenameEntry,
    SaveEntry,
    SeatEntry,
    SetEntry,
    TableChangeEntry,
    TablesEntry,
    TournamentEntry,
    blank_entry,
)
from referee.core.errors import Unreadable
from referee.core.money import amount_in, read_amount
from referee.core.postings import KITTY
from referee.core.verbs import Takes, Verb
from referee.core.words import quote
from referee.engine.night import Seat
from referee.notation import names
from referee.notation.bills import Bill
from referee.notation.calling import GameCall
from referee.notation.scanner import Scanner, not_a_card
from referee.rulebook.book import Rulebook
from referee.rulebook.saving import checked_name

_WithAmount = TypeVar("_WithAmount", MoveEntry, MoneyEntry, BillEntry)


class Arguments:
    """Reads what follows a verb."""

    def __init__(self, words: Scanner, seats: Sequence[Seat], book: Rulebook) -> None:
        self.words = words
        self.seats = seats
        self.book = book

    def read(self, verb: Verb, player: str | None) -> Entry:
        if verb is Verb.PAT:
            return MoveEntry(Verb.DRAW, player, numbers=(0,))
        entry = blank_entry(verb, player)
        return entry if verb.usage.takes is Takes.NOTHING else _READERS[verb.usage.takes](self, entry)

    def player(self) -> str:
        return names.read_player(self.words, self.seats)

    def cards(self, entry: MoveEntry) -> Entry:
        takes = entry.verb.usage.takes
        if entry.verb is Verb.WILD and self.words.accept("none"):
            return entry
        counts_as = self.words.counted_as() if entry.verb in (Verb.CARDS, Verb.SHOW) else ()
        cards, groups = self.words.cards(ranks=takes is not Takes.CARDS)
        if not cards and (takes is not Takes.HAND or self.words.peek()):
            word = self.words.word("a card, such as As")
            raise not_a_card(word)
        return MoveEntry(entry.verb, entry.player, cards=cards, groups=groups, counts_as=counts_as)

    def amount(self, entry: _WithAmount) -> _WithAmount:
        return replace(entry, amount=self.words.amount())

    def some_money(self, entry: _WithAmount) -> _WithAmount:
        if not (amount := self.words.amount()):
            raise Unreadable(f"`{entry.verb}` takes an amount above zero.", rule="amount")
        return replace(entry, amount=amount)

    def checked_amount(self, entry: MoveEntry) -> MoveEntry:
        word = self.words.peek()
        if word and word.key and (amount_in(word.text) is not None or word.key[0] in "-.$0123456789"):
            return self.amount(entry)
        return entry

    def wager(self, entry: MoveEntry) -> Entry:
        how = How(self.words.accept(How.TO, How.BY)) if entry.verb is Verb.RAISE else How.PLAIN
        return replace(entry, how=How.POT) if self.words.accept("pot") else self.amount(replace(entry, how=how))

    def draw(self, entry: MoveEntry) -> Entry:
        count = self.words.number("a number of cards, such as 3")
        return replace(entry, numbers=(count,), cards=self.words.cards()[0])

    def trade(self, entry: MoveEntry) -> Entry:
        if entry.player is None:
            totals = [self.words.number("a number for each player, or a name comes first, as in `Ann trade Bob 2`")]
            while self.words.peek():
                totals.append(self.words.number("a number of trades"))
            return MoveEntry(Verb.TRADES, numbers=tuple(totals))
        return replace(entry, other=self.player(), numbers=(self.words.number("a number of cards"),))

    def blind(self, entry: MoveEntry) -> Entry:
        dead = self.words.accept(How.DEAD)
        entry = self.checked_amount(entry)
        dead = dead or self.words.accept(How.DEAD)
        if entry.amount == 0 or (dead and entry.amount is None):
            raise Unreadable("Say how much is posted, as in `post 1 dead`.", rule="amount")
        return replace(entry, how=How(dead))

    def times(self, entry: MoveEntry) -> Entry:
        self.words.accept("it")
        word = self.words.word("how often, as in `run twice`")
        if word.key not in _TIMES:
            raise Unreadable(f"The board is run `twice` or `three times`, not {quote(word.text)}.", rule="number")
        self.words.accept("times")
        return replace(entry, numbers=(_TIMES[word.key],))

    def pick(self, entry: MoveEntry) -> Entry:
        words = self.words
        if not words.peek():
            words.word("a number, a card, a player or `deck`")
        if self.at_player() and len(words.ahead()) == 1:
            return replace(entry, other=self.player())
        if words.ahead()[0].text == "":  # `pick "" JD` is the card, with JD seated
            words.at += 1
        words.accept("the")
        if words.accept("deck"):
            entry = replace(entry, numbers=(0,))
        elif words.at_number():
            entry = replace(entry, numbers=(words.number("a number"),))
        entry = replace(entry, cards=words.cards()[0])
        if words.accept("from") or not (entry.numbers or entry.cards):
            return replace(entry, other=self.player())
        return entry

    def at_player(self) -> bool:
        word = self.words.peek()
        return bool(word and names.exactly(word, self.seats))

    def any_players(self, entry: AwardEntry) -> Entry:
        return replace(entry, players=self.players()) if self.words.peek() else entry

    def collection(self, entry: MoneyEntry) -> Entry:
        entry = self.some_money(entry)
        self.words.accept("each")
        return replace(entry, payers=self.players()) if self.words.accept("from") else entry

    def the_kitty(self) -> str | None:
        """Take the words for the kitty, if they come next.

        `kitty` is the account unless a player goes by it, and `the kitty` always is.
        """
        words = self.words.ahead()[:2]
        keys = [word.key for word in words]
        if keys == ["the", "kitty"] or (keys[:1] == ["kitty"] and not names.could_mean_a_player(words[0], self.seats)):
            self.words.at += keys.index("kitty") + 1
            return KITTY
        return None

    def buyin(self, entry: MoneyEntry) -> Entry:
        """Read a buy-in. With no amount it is the usual one, which the table fills in."""
        word = self.words.peek()
        entry = self.some_money(entry) if word and word.key != How.CASH else entry
        return replace(entry, how=How(self.words.accept(How.CASH)))

    def cashout(self, entry: MoneyEntry) -> Entry:
        return replace(self.amount(entry), how=How(self.words.accept(How.CASH)))

    def give(self, entry: MoneyEntry) -> Entry:
        other = self.words.accept(BANK) or self.the_kitty() or self.player()
        return replace(self.some_money(entry), other=other, how=How(self.words.accept(How.CHIPS)))

    def owe(self, entry: BillEntry) -> Entry:
        entry = self.some_money(replace(entry, creditor=self.the_kitty() or self.player()))
        return Bill(self.words, self.seats).read(entry)

    def players(self) -> tuple[str, ...]:
        """One name or more, with or without `and` between."""
        named = [self.player()]
        while word := self.words.peek():
            if names.is_and(word, self.seats):
                self.words.at += 1
            named.append(self.player())
        return tuple(named)

    def result(self, entry: MoneyEntry) -> Entry:
        word = self.words.word("the result, such as 12.50 or -4").text.replace("−", "-")
        lost = "-" in word[:2]
        cents = read_amount(word.replace("-", "", 1) if lost else word.removeprefix("+"))
        return replace(entry, amount=-cents if lost else cents)

    def any_player(self, entry: MoneyEntry) -> Entry:
        return replace(entry, other=self.words.accept(BANK) or self.player()) if self.words.peek() else entry

    def gap(self, entry: MoneyEntry) -> Entry:
        if self.words.accept("share"):
            return entry
        return replace(entry, other=names.require(self.words.word("`share`, or a player's name"), self.seats).id)

    def reason(self, entry: RemarkEntry) -> Entry:
        return replace(entry, text=self.words.rest_of_entry())

    def note(self, entry: RemarkEntry) -> Entry:
        if not (text := self.words.remark()):
            raise Unreadable("After `note` comes the remark.")
        return replace(entry, text=text)

    def kill(self, entry: RemarkEntry) -> Entry:
        return self.reason(replace(entry, player=entry.player or self.player()))

    def wins(self, entry: AwardEntry) -> Entry:
        winners = [entry.player or self.player()]
        while not entry.player and self.words.peek():
            winners.append(self.player())
        return AwardEntry(Verb.WINS, players=tuple(winners), share=self.words.rest_of_entry())

    def split(self, entry: AwardEntry) -> Entry:
        """Read a chop. A / comes before each side pot: `chop odds Ann 4.05 Bob 0.95 / Bob 1 Cy 2`."""
        if deal := self.words.accept(*DealKind):
            entry = replace(entry, deal=DealKind(deal))
        elif self.words.accept("odds"):
            entry = replace(entry, by_odds=True)
        if not (entry.by_odds or entry.deal is DealKind.AGREED):
            return entry
        pots = []
        while self.words.peek():
            pot = [(self.player(), self.words.amount())]
            while self.words.peek() and not self.words.accept("/"):
                pot.append((self.player(), self.words.amount()))
            pots.append(tuple(pot))
        return replace(entry, amounts=tuple(pots))

    def seat(self, entry: SeatEntry) -> Entry:
        seated = [names.new_name(self.words.word("a name"), self.seats)]
        while words := self.words.ahead():
            word, is_last = words[0], len(words) == 1
            after_quotes = self.words.is_quoted(self.words.words[self.words.at - 1])
            if is_last and (after_quotes or not self.at_player()) and self.words.accept("away"):
                return replace(entry, names=tuple(seated), visiting=True)
            if not (is_last and word.text.istitle()) and self.words.accept("after"):
                return replace(entry, names=tuple(seated), after=self.player())
            if word.key == word.text == Verb.HAND and not is_last:
                before, after = self.words.line[: word.start].rstrip(), self.words.line[word.end :]
                raise names.TwoReadings(word, f'{before} "hand"{after}', f"{before}; hand{after}")
            seated.append(names.new_name(self.words.word("a name"), self.seats))
        return replace(entry, names=tuple(seated))

    def rename(self, entry: RenameEntry) -> Entry:
        return replace(
            entry, player=self.player(), new_name=names.new_name(self.words.word("the new name"), self.seats)
        )

    def set(self, entry: SetEntry) -> Entry:
        return GameCall(self.words, self.seats, self.book).set(entry)

    def hand(self, entry: DealEntry) -> Entry:
        return GameCall(self.words, self.seats, self.book).hand(entry)

    def game_name(self, entry: SaveEntry) -> Entry:
        """Read a name of one word or more. In a sheet, the game's definition follows it in quotes."""
        self.words.accept("as")
        said = [self.words.word("a name for the game, such as moose").text]
        while self.words.peek():
            said.append(self.words.word("a name").text)
        definition = said.pop() if len(said) > 1 and said[-1].startswith("{") else ""
        return replace(entry, name=checked_name(" ".join(said)), definition=definition)

    def tournament(self, entry: TournamentEntry) -> Entry:
        return GameCall(self.words, self.seats, self.book).tournament(entry)

    def clock(self, entry: ClockEntry) -> Entry:
        action = ClockAction(self.words.accept(*ClockAction) or ClockAction.SET)
        if action is not ClockAction.SET:
            return replace(entry, action=action)
        word = self.words.peek()
        time = word and re.fullmatch("([0-9]{1,3})(?::([0-5][0-9]))?", word.text)
        if not time:
            cause = "After `clock` comes `start`, `pause`, `next`, `back` or the time left, such as `12:30`."
            raise Unreadable(cause, "`tournament` shows the clock.")
        self.words.at += 1
        return replace(entry, action=action, left=60 * int(time[1]) + int(time[2] or 0))

    def knockers(self, entry: BustEntry) -> Entry:
        entry = replace(entry, tied=bool(self.words.accept("tied")))
        return replace(entry, by=self.players()) if self.words.accept("by") else entry

    def tables(self, entry: TablesEntry) -> Entry:
        """Read a draw that is already made, as in `tables Ann Bob / Cy Dee`. Without one, the table makes it."""
        while self.words.peek():
            table = [self.player()]
            while self.words.peek() and not self.words.accept("/"):
                table.append(self.player())
            entry = replace(entry, players=(*entry.players, *table), sizes=(*entry.sizes, len(table)))
        return entry

    def table(self, entry: TableChangeEntry) -> Entry:
        self.words.accept("to")
        self.words.accept("table")
        return replace(entry, table=self.words.number("a table's number, such as 2"))


_TIMES = {"twice": 2, "two": 2, "2": 2, "thrice": 3, "three": 3, "3": 3}

# Each fills in a blank entry of its verb's family.
_READERS: dict[Takes, Callable[[Arguments, Any], Entry]] = {
    Takes.CARDS: Arguments.cards,
    Takes.CARDS_OR_RANKS: Arguments.cards,
    Takes.HAND: Arguments.cards,
    Takes.BLIND: Arguments.blind,
    Takes.TIMES: Arguments.times,
    Takes.PICK: Arguments.pick,
    Takes.PLAYERS: Arguments.any_players,
    Takes.COLLECTION: Arguments.collection,
    Takes.AMOUNT: Arguments.amount,
    Takes.MONEY: Arguments.some_money,
    Takes.PRICE: Arguments.checked_amount,
    Takes.WAGER: Arguments.wager,
    Takes.DRAW: Arguments.draw,
    Takes.TRADE: Arguments.trade,
    Takes.RESULT: Arguments.result,
    Takes.ANY_PLAYER: Arguments.any_player,
    Takes.BUY_IN: Arguments.buyin,
    Takes.CASH_OUT: Arguments.cashout,
    Takes.PAYMENT: Arguments.give,
    Takes.BILL: Arguments.owe,
    Takes.GAP: Arguments.gap,
    Takes.REASON: Arguments.reason,
    Takes.PLAYER_AND_REASON: Arguments.kill,
    Takes.REMARK: Arguments.note,
    Takes.WINNERS: Arguments.wins,
    Takes.SPLIT: Arguments.split,
    Takes.NEWCOMERS: Arguments.seat,
    Takes.NEW_NAME: Arguments.rename,
    Takes.SETTINGS: Arguments.set,
    Takes.GAME: Arguments.hand,
    Takes.GAME_NAME: Arguments.game_name,
    Takes.STRUCTURE: Arguments.tournament,
    Takes.CLOCK: Arguments.clock,
    Takes.KNOCKERS: Arguments.knockers,
    Takes.TABLES: Arguments.tables,
    Takes.TABLE: Arguments.table,
}
