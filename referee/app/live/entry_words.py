"""An entry in plain words, for the log on the dealer's screen."""

from collections.abc import Iterable

from referee.app import secrecy
from referee.app.live.buttons import capital
from referee.app.live.calls import in_words
from referee.core.entries import (
    ALL,
    BANK,
    AwardEntry,
    BillEntry,
    BustEntry,
    ClockAction,
    ClockEntry,
    CorrectionEntry,
    DealEntry,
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
)
from referee.core.errors import Refusal
from referee.core.money import CHIPS, cash, read_amount
from referee.core.postings import KITTY
from referee.core.verbs import Verb
from referee.core.words import a_few, listed, minutes_and_seconds
from referee.engine.tournament.finishing import DEAL_WORDS
from referee.rulebook.modifiers import find_modifier
from referee.table.log import with_player
from referee.table.record import Event
from referee.table.secrets import counts_chips
from referee.table.table import Table

# Any other verb takes an s, as in "Ann folds".
_VERBS = {
    Verb.ALL_IN: "is all in",
    Verb.RUN: "the number of boards is",
    Verb.CARDS: "turns up",
    Verb.UP: "turns up",
    Verb.BOARD: "the board gets",
    Verb.WILD: "names as wild",
    Verb.TRADE: "trades with",
    Verb.TRADES: "the trades are",
    Verb.DONE: "trading is over",
    Verb.DOWN: "takes it face down",
    Verb.IN: "is in",
    Verb.OUT: "is out",
    Verb.HIGH: "declares high",
    Verb.LOW: "declares low",
    Verb.BOTH: "declares both ways",
    Verb.PASS: "passes",
    Verb.HOLDS: "holds",
    Verb.DEAD: "out of play:",
    Verb.PUT: "puts in",
    Verb.TAKES: "takes",
    Verb.KITTY: "the kitty gets",
    Verb.BURN: "burned:",
    Verb.EXPOSED: "exposes",
    Verb.POT: "the pot is",
    Verb.KILL: "has a dead hand",
    Verb.MISDEAL: "misdeal",
    Verb.NOTE: "note",
    Verb.AWAY: "sits out",
    Verb.BACK: "is back",
    Verb.BUY_IN: "buys in",
    Verb.COUNT: "has",
    Verb.CASH_OUT: "cashes out",
    Verb.GAP: "the gap goes to",
    Verb.ACCEPT: "the estimates stand",
    Verb.ADD_ON: "adds on",
    Verb.AMEND: "changes",
    Verb.STRIKE: "strikes",
    Verb.INSERT: "goes before",
    Verb.UNDO: "takes back",
}
_CLOCK = {
    ClockAction.START: "the clock starts",
    ClockAction.PAUSE: "the clock is paused",
    ClockAction.NEXT: "on to the next level",
    ClockAction.BACK: "back a level",
    ClockAction.SET: "the clock is set to",
}
_AFTER_THE_AMOUNT = {How.POT: "the pot", How.CASH: "in cash", How.CHIPS: "in chips", How.DEAD: "dead"}
_PARTIES = {ALL: "everyone", BANK: "the bank", KITTY: "the kitty"}


def entry_in_words(table: Table, event: Event, entry: Entry, by: str | None) -> str:
    """Say an event's entry, as it was typed or as it was amended. What is private is left out."""
    if secrecy.is_private(table, event._replace(entry=entry)):
        return secrecy.entry_words(table, event, entry, by)
    words = _EntrySpeaker(table, event.number).entry(with_player(entry, by))
    return f"{words} (let stand)" if entry.allow else words


class _EntrySpeaker:
    def __init__(self, table: Table, number: int) -> None:
        self.table = table
        self.number = number

    def entry(self, entry: Entry) -> str:
        words = " ".join(filter(None, self.parts(entry)))
        return words if entry.player in self.table.names else capital(words)

    def parts(self, entry: Entry) -> list[str]:
        who, verb = self.names([entry.player]), _VERBS.get(entry.verb, f"{entry.verb}s")
        match entry:
            case MoveEntry():
                cards = " ".join(card.face if card else "a missed card" for card in entry.cards)
                if cards and not who and entry.verb in (Verb.CARDS, Verb.UP):
                    return ["turned up:", cards]
                return [who, verb, self.names([entry.other]), self.amount(entry), *map(str, entry.numbers), cards]
            case MoneyEntry(verb=Verb.GAP):
                return [verb, self.names([entry.other or ALL])]
            case MoneyEntry():
                payers = entry.payers and f"from {self.names(entry.payers)}"
                return [who, verb, self.names([entry.other]), self.amount(entry), payers or ""]
            case BillEntry():
                owes = f"{who} owes" if who else f"{self.names(entry.debtors)} owe"
                amount = cash(entry.amount or 0, self.table.engine.currency)
                return [owes, self.names([entry.creditor]), amount, entry.reason and f"({entry.reason})"]
            case DealEntry():
                return ["a new hand" + self.game(entry)]
            case AwardEntry():
                return [self.award(entry)]
            case RemarkEntry():
                return [who, f"{verb}: {entry.text}" if entry.text else verb]
            case SeatEntry():
                return ["seated:", a_few(list(entry.names), 12)]
            case RenameEntry():
                return [entry.old_name or entry.player or "", "is now called", entry.new_name]
            case SetEntry():
                return ["for the night,", ", ".join(in_words(entry.settings))]
            case SaveEntry(verb=Verb.REMOVE):
                return ["the saved game", entry.name, "is removed"]
            case SaveEntry():
                return ["the game is saved as", entry.name]
            case CorrectionEntry():
                instead = f": {self.entry(entry.instead)}" if entry.instead else ""
                return [verb, "entries" if len(set(entry.targets)) > 1 else "entry", self.targets(entry) + instead]
            case TournamentEntry():
                price = dict(entry.settings).get("buyin")
                if price is None:
                    return ["the tournament's terms change"]
                return ["a tournament, with a buy-in of", cash(read_amount(price), self.table.engine.currency)]
            case ClockEntry():
                return [_CLOCK[entry.action], "" if entry.left is None else minutes_and_seconds(entry.left)]
            case BustEntry():
                return [
                    who,
                    f"is knocked out by {self.names(entry.by)}" if entry.by else "is out",
                    "(tied)" * entry.tied,
                ]
            case TablesEntry():
                return ["the seats are drawn"]
            case TableChangeEntry():
                return [who, f"moves to table {entry.table}"]
        return [who, verb]

    def names(self, ids: Iterable[str | None]) -> str:
        names = [_PARTIES.get(id) or self.table.names.get(id, id) for id in ids if id]
        return listed(names) if names else ""

    def targets(self, entry: CorrectionEntry) -> str:
        return " to ".join(map(str, dict.fromkeys(entry.targets)))

    def amount(self, entry: MoveEntry | MoneyEntry) -> str:
        figure = ""
        if entry.amount is not None:
            in_chips = counts_chips(self.table, self.number, entry)
            figure = cash(entry.amount, CHIPS if in_chips else self.table.engine.currency)
        if entry.how in _AFTER_THE_AMOUNT:
            return f"{figure} {_AFTER_THE_AMOUNT[entry.how]}".strip()
        return f"{entry.how} {figure}".strip()

    def game(self, entry: DealEntry) -> str:
        titles = {game.name: game.title for game in self.table.book.listings()} if entry.game else {}
        title = entry.title or titles.get(entry.game or "", entry.game or "")
        terms = [title, *map(self.modifier, entry.modifiers), *in_words(entry.settings)]
        return f": {', '.join(filter(None, terms))}" if any(terms) else ""

    def modifier(self, key: str) -> str:
        try:
            return find_modifier(key, self.table.book.modifiers).title
        except Refusal:  # an earlier release had it
            return key.replace("-", " ")

    def award(self, entry: AwardEntry) -> str:
        players = self.names(entry.players)
        if entry.verb is Verb.WINS:
            return f"{players or 'nobody'} {'win' if len(entry.players) > 1 else 'wins'} {entry.share}".strip()
        if entry.verb is Verb.SHOWDOWN:
            return f"showdown: {players}" if players else "showdown"
        if entry.deal:
            return f"the prizes are shared {DEAL_WORDS[entry.deal]}"
        return "the pot is chopped by the odds" if entry.by_odds else "the pot is chopped"
