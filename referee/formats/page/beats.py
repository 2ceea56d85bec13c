"""The night's worst beat: the biggest favorite to reach a showdown and get nothing."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from referee.core.cards import faces
from referee.core.errors import Illegal
from referee.core.postings import Kind
from referee.core.words import listed
from referee.engine import facts
from referee.engine.assumptions import UNSEEN
from referee.engine.hand import Hand
from referee.engine.play import Play
from referee.engine.rulings import facts_in
from referee.formats.page.stories import Story
from referee.formats.report import SessionBooks
from referee.odds.question import USUAL_EFFORT, percent
from referee.rulebook import steps
from referee.rulebook.book import Rulebook
from referee.table.course import play_after
from referee.table.history import Replay, hand_entries, replay_entries
from referee.table.record import Record
from referee.table.view.odds import Asked, asked_in, odds_view

MOST_HANDS = 60  # the biggest showdowns, so that a long night takes no longer
_MOST_STREETS = 5  # of each
_DEALT = facts.BoardTurned, facts.TurnedUp, facts.DealtDown  # these bring cards
_GLANCE = USUAL_EFFORT / 100
_EXCHANGES = steps.Draw, steps.Pass, steps.TradeCards, steps.Swap, steps.Keep, steps.Offer, steps.Dummy, steps.TurnUp


class Beat(NamedTuple):
    hand: int
    player: str
    share: str  # in words
    story: str
    result: int  # the player's, in that hand
    among: int  # how many showdowns were looked at, if that was not all of them


class _Favorite(NamedTuple):
    share: float
    name: str
    asked: Asked
    story: Story
    winners: list[str]


def worst_beat(report: SessionBooks, stories: Iterable[Story]) -> Beat | None:
    shown = [story for story in stories if story.hand and len(facts_in(story.rulings, facts.ShownDown)) > 1]
    if not shown:
        return None
    session, record = report.session, report.session.whole_record()
    book = Rulebook(session.house, session.dealt_games())
    biggest = sorted(shown, key=lambda story: -story.hand.paid_in if story.hand else 0)[:MOST_HANDS]
    favorites = (favorite for story in biggest for favorite in _beaten(book, record, story))
    worst = max(favorites, key=lambda favorite: favorite.share, default=None)
    if worst is None or worst.share <= 0.5:
        return None
    return _told(worst, MOST_HANDS if len(shown) > MOST_HANDS else 0)


def _beaten(book: Rulebook, record: Record, story: Story) -> Iterator[_Favorite]:
    """The odds of each who showed and won nothing, at each point where cards were still to come."""
    assert story.hand
    replay = replay_entries(book, record, hand_entries(record, story.hand.number))
    if replay.stopped or not (end := replay.engine.finished):
        return
    paid = {posting.payee for each in replay.taken for posting in each.outcome.postings if posting.kind is Kind.WIN}
    winners = [player.name for player in end.live if player.seat.id in paid]
    losers = {player.name for player in end.live}.difference(winners)
    for asked in _positions(book, record, replay, end) if winners and losers else ():
        for player in odds_view(asked, _GLANCE).players:
            if player.name in losers:
                yield _Favorite(_share_of_their_pots(asked, player.by_pot), player.name, asked, story, winners)


def _positions(book: Rulebook, record: Record, replay: Replay, end: Hand) -> Iterator[Asked]:
    """Just before each of the last few streets, if every card that was held by then is known."""
    streets = [
        at
        for at, each in enumerate(replay.taken)
        if any(isinstance(ruling.fact, _DEALT) for ruling in each.outcome.rulings)
    ]
    for count in streets[-_MOST_STREETS:]:
        play = play_after(book, record, replay, count)
        try:
            asked = asked_in(play) if play and _turn_over(play, end) else None
        except Illegal:
            continue
        if asked and asked.questions[0].to_come and UNSEEN not in asked.questions[0].assumed:
            yield asked


def _turn_over(play: Play, end: Hand) -> bool:
    """Leave in only those who showed down, with the hole cards that they showed, if they had them yet."""
    hand, shown = play.hand, {player.seat.id: player for player in end.live}
    for player in [player for player in hand.live if player.seat.id not in shown]:
        hand.drop(player)
    for player in hand.live:
        hole = shown[player.seat.id].hole
        if len(hole) == player.down and not hand.rules.plan.has(*_EXCHANGES):
            hand.deck.note_hole(player, hole, seen=True)
    return all(player.cards for player in hand.live)


def _share_of_their_pots(asked: Asked, by_pot: tuple[float | None, ...]) -> float:
    own = [(share, size) for share, (_, size) in zip(by_pot, asked.pots, strict=True) if share is not None]
    return sum(share * size for share, size in own) / sum(size for _, size in own) if own else 0


def _told(worst: _Favorite, among: int) -> Beat:
    story, odds = worst.story, odds_view(worst.asked)
    assert story.hand
    person = story.person
    (loser,) = (player for player in odds.players if player.name == worst.name)
    others = listed(f"{person(each.name)}'s {faces(each.cards)}" for each in odds.players if each is not loser)
    board = faces(card for _, cards in odds.shared for card in cards)
    words = f"{person(loser.name)} had {faces(loser.cards)} against {others}{board and f', with {board} on the board'}."
    share = percent(_share_of_their_pots(worst.asked, loser.by_pot))
    assumed = ["Assumed:", *odds.assumed] if odds.assumed else []
    return Beat(
        hand=story.hand.number,
        player=person(loser.name),
        share=share if odds.exact else f"about {share}",
        story=" ".join([words, f"{listed(map(person, worst.winners))} won.", *assumed]),
        result=story.hand.results.get(person(loser.name), 0),
        among=among,
    )
