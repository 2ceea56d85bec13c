"""Lines that are whole notation, where a player would hear something else."""

import re

from referee.core.entries import Entry, SeatEntry, cards_of
from referee.core.verbs import Verb
from referee.core.words import caseless
from referee.engine.engine import Engine
from referee.rulebook.shipped import game_names

_TAKES_CARDS = re.compile(r"\btakes? +[0-9](?![0-9c¢]|[.,][0-9])", re.IGNORECASE)
_CALLS_A_WAY = re.compile(r"\bcalls? +(high|hi|low|lo|both)\b", re.IGNORECASE)
_BUSTS_OUT = re.compile(r"\bbusts? +out\b", re.IGNORECASE)
_A_GAMES_NAME = re.compile("[0-9]+([/ -][0-9]+)+")
_IN_IDIOMS = frozenset({Verb.TAKES, Verb.CARDS, Verb.IN, Verb.OUT, Verb.BUSTS, Verb.ALL_IN, Verb.CALL, Verb.SEAT})
_PLACES = frozenset({"between", "before", "behind", "beside", "next", "left", "right"})


def is_idiom(entry: Entry, text: str, engine: Engine) -> bool:
    """Whether a player would hear something else in the text that the notation reads as this entry."""
    if entry.verb not in _IN_IDIOMS:  # most are not, and this is asked of every entry
        return False
    match entry.verb:
        case Verb.CALL:  # `Ann calls low` is a declaration
            return bool(_CALLS_A_WAY.search(text)) and _asks_for(engine, Verb.HIGH)
        case Verb.TAKES if not entry.allow:  # in a draw, `Ann takes 3` is not three dollars from the pot
            return bool(_TAKES_CARDS.search(text)) and _asks_for(engine, Verb.DRAW)
        case Verb.CARDS if engine.play is None:  # `7/27`
            return bool(_A_GAMES_NAME.fullmatch(text.strip())) or text.strip() in game_names()
        case Verb.CARDS:  # in a draw, `3 2 2` is how many each player takes
            return all(card and card.isdigit() for card in cards_of(entry)) and _asks_for(engine, Verb.DRAW)
        case Verb.IN | Verb.OUT:  # between a tournament's hands, `Cy out` is a bust
            return bool(entry.player and engine.night.running) and engine.play is None
        case Verb.BUSTS:  # `Cy busts out` is not a bust and then an answer
            return bool(_BUSTS_OUT.search(text))
        case Verb.ALL_IN:  # in guts, `all in` is everyone's answer
            return "all in" in caseless(text) and _asks_for(engine, Verb.IN)
        case Verb.SEAT if (
            isinstance(entry, SeatEntry) and not entry.after
        ):  # `seat Ann Bob and Cy`, `seat Eve before Bob`
            seated = (seat for seat in map(engine.night.named, entry.names) if seat and not seat.visitor)
            is_a_list = len(entry.names) > 2 and entry.names[-2] == "and" and '"and"' not in text
            return is_a_list or (not _PLACES.isdisjoint(entry.names) and any(seated))
    return False


def _asks_for(engine: Engine, verb: Verb) -> bool:
    play = engine.play
    if play is None:
        return False
    asked = play.turn.at_once or [play.turn.player]
    return any(move.verb is verb for player in asked for move in play.moves(player))
