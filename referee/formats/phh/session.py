"""Putting hands that have been ruled on into one session."""

import math
from dataclasses import replace

from referee.core.entries import DealEntry, Entry, MoveEntry, RemarkEntry, reseated
from referee.core.postings import Kind
from referee.core.verbs import Verb
from referee.formats.foreign.session import SessionBuilder
from referee.formats.phh.playing import OneHandTable, PlayedHand


class PhhSession(SessionBuilder):
    def add(self, played: PlayedHand) -> None:
        """Add a hand. One before it that is still open was cut off, and is called a misdeal."""
        table, hand, history = self.table, played.table.hand, played.table.history
        if table.engine.play:
            self.enter(RemarkEntry(Verb.MISDEAL, text="the file stops here"))
        table.time = history.began or table.time
        self.seat(history.names)
        ids = {player.seat.id: self.ids[player.name] for player in hand.players}
        for entry in _with_rake(played):
            self.enter(reseated(entry, ids))
        if played.payout.note:
            self.enter(RemarkEntry(Verb.NOTE, text=played.payout.note))
        self.check_size()


def _with_rake(played: PlayedHand) -> list[Entry]:
    """Return the hand's entries, from its deal, with the rake going to the kitty just before the pot is paid."""
    history, hand, rake = played.table.history, played.table.hand, played.payout.rake
    deal, *moves = played.table.entries
    assert isinstance(deal, DealEntry)
    stakes = history.stakes._replace(chip=math.gcd(history.stakes.chip, *rake))
    entries = [replace(deal, settings=stakes.settings(history.stacks)), *moves]
    if not rake:
        return entries
    last = played.table.ended_at
    kitty = MoveEntry(Verb.KITTY, amount=sum(rake))
    raked = [*entries[:last], kitty, *entries[last:]]
    paid = [player.paid + cut for player, cut in zip(hand.players, rake, strict=True)]
    if [player.paid for player in OneHandTable(history, raked).hand.players] == paid:
        return raked
    # The site took its rake from several pots, or gave the odd cent elsewhere, so each winner takes what the file says.
    shares = {player.seat.id: -cut for player, cut in zip(hand.players, rake, strict=True)}
    for posting in played.table.postings:
        if posting.kind is Kind.WIN:
            shares[posting.payee] += posting.amount
    live = [player.seat.id for player in hand.live]  # a side pot may have stayed with the last to muck
    takes = [MoveEntry(Verb.TAKES, id, share, allow=id not in live) for id, share in shares.items() if share]
    return [*_left_open(entries[: last + 1], len(live)), kitty, *takes]


def _left_open(entries: list[Entry], still_in: int) -> list[Entry]:
    """Return the entries of a hand, short of paying the pot. The last hand to be shown is only told to the referee."""
    if still_in == 1:
        return entries[:-1]
    last = max(at for at, entry in enumerate(entries) if entry.verb is Verb.SHOW)
    return [*entries[:last], replace(entries[last], verb=Verb.HOLDS), *entries[last + 1 :]]
