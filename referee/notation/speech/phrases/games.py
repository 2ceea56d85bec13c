"""Calling a game, and changing the stakes."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from referee.core.entries import DealEntry, Entry, SetEntry
from referee.core.verbs import Verb
from referee.engine.night import CalledGame
from referee.notation.speech import titles
from referee.notation.speech.amounts import Spoken
from referee.notation.speech.clauses import GameWithClauses
from referee.notation.speech.errors import DoesNotFit, Unclear
from referee.notation.speech.grammar import Form, phrase
from referee.notation.speech.patterns import IS, Found, Utterance, slot
from referee.notation.speech.scene import Scene
from referee.notation.speech.terms import DEALS, JOINING, OwnWilds, Stakes, Term, Terms, heard, terms_from
from referee.notation.writer import short
from referee.rulebook import steps
from referee.rulebook.finder import short_for
from referee.rulebook.game import Game
from referee.rulebook.kinds import WILDS
from referee.rulebook.modifiers import find_modifiers
from referee.rulebook.rules import Rules
from referee.rulebook.toggles import GENERAL, STAKES

_BIG_BET = ("no_limit", "pot_limit")
_WHOLE_NAME = "<game:title> | <game:variant> | <game:described_title>"
_SHORT_STACK = 10  # big blinds


class SpokenCall(NamedTuple):
    game: str
    terms: tuple[Term, ...]


def _terms_before(said: Utterance, at: int) -> Found[tuple[Term, ...]]:
    """Each place where a game's name could start, the earliest first, with the terms that come before it."""
    for start in reversed(said.ends("[straight|plain|regular|(good|plain) old]", at)):
        yield (), start
    for terms, end in sorted(said.read("terms", at), key=lambda found: found[1]):
        yield from ((terms, start) for start in said.ends("[,]", end))


def _terms_after(said: Utterance, at: int, game: str) -> Found[tuple[Term, ...]]:
    """The terms that follow a game's name, if any."""
    numbered = said.key(at - 1) in ("8", "eight")
    for named in said.ends("[or better]" if numbered else "[poker]", at):
        yield (), named
        for start in said.ends(JOINING, named):
            yield from terms_from(said, start, said.book.named(game).toggles)


def _implied_games(said: Utterance, at: int) -> Found[tuple[str, Term]]:
    """Words that are a game and a term at once: "plo", "follow the king"."""
    if (meant := short_for(said.key(at))) and (name := titles.game_called(said.book, meant[0])):
        yield (name, partial(Terms.set, betting=meant[1])), at + 1
    for clause, end in said.read("clause", at):
        for each in clause:
            if name := titles.game_called(said.book, each.modifier.heading.alone):
                yield (name, partial(Terms.add, clause=clause)), end


def _calls(said: Utterance, at: int, name: str) -> Found[SpokenCall]:
    """A game with its terms. Of the ways to read the same words, the one with the longest name."""
    found: dict[int, SpokenCall] = {}
    for before, start in _terms_before(said, at):
        for slots, named in said.match(name, start):
            for after, end in _terms_after(said, named, slots["game"]):
                found.setdefault(end, SpokenCall(slots["game"], before + after))
    for before, start in _terms_before(said, at):
        for (implied, term), named in _implied_games(said, start):
            for after, end in _terms_after(said, named, implied):
                found.setdefault(end, SpokenCall(implied, (*before, term, *after)))
    return ((call, end) for end, call in found.items())


@slot
def game(said: Utterance, at: int) -> Found[SpokenCall]:
    return _calls(said, at, f"{_WHOLE_NAME} | <game:start_of_a_title>")


@slot
def game_in_full(said: Utterance, at: int) -> Found[SpokenCall]:
    return _calls(said, at, _WHOLE_NAME) if said.between_hands else iter(())


@slot
def terms(said: Utterance, at: int) -> Found[tuple[Term, ...]]:
    return terms_from(said, at, GENERAL)


def _stake(scene: Scene, amount: Spoken, chip: int) -> int:
    if len(amount.readings) == 1:
        return amount.readings[0]
    return scene.only(amount, [cents for cents in amount.readings if cents % chip == 0])


def _pair(scene: Scene, stakes: Stakes, chip: int) -> tuple[int, int]:
    """Return two stakes in cents.

    Bare "5/10" is whole units, as in any card room, unless the chips on the table are too few for that.
    """
    small, big = stakes
    if len(small.readings) == 1 or len(big.readings) == 1 or small.usual is None or big.usual is None:
        return _stake(scene, small, chip), _stake(scene, big, chip)
    deepest = max((seat.chips for seat in scene.night.seats if seat.bought_in), default=None)
    cents_would_do = all(min(amount.readings) % chip == 0 for amount in stakes)
    if cents_would_do and deepest is not None and deepest < _SHORT_STACK * big.usual:
        scene.only(big, ())
    return small.usual, big.usual


def _wilds(scene: Scene, terms: Terms, rules: Rules) -> str:
    """Return the value of the `wild` toggle.

    The `wild` toggle replaces a game's own wilds, which a dealer who names others may well mean to keep.
    """
    own = rules.game.own.get("wild", "none")
    if terms.own_wilds is OwnWilds.KEPT:
        return ",".join(dict.fromkeys(word for word in (rules.settings["wild"].text, *terms.wilds) if word != "none"))
    said = ",".join(terms.wilds)
    drops_its_own = WILDS.read(f"{own},{said}") != WILDS.read(said)
    if drops_its_own and terms.own_wilds is OwnWilds.UNSAID and "wild" not in rules.game.locked:
        cause = f"{rules.game.title} has wild cards of its own."
        raise Unclear(cause, "Say `wild too` to add to them, or `wild instead`.", rule="wild")
    return said


def _split(terms: Terms, rules: Rules) -> dict[str, str]:
    """Return the toggles that split the pot.

    A qualifier or a declaration means a split pot, unless the game is played for low.
    """
    settings = {"low_qualifier": terms.qualifier} if terms.qualifier else {}
    needs_a_low = terms.qualifier or terms.settings.get("declare") == "yes"
    if needs_a_low and "split" not in terms.settings and rules.toggles.split == "high":
        return {"split": "high_low"} | settings
    if "low" in terms.settings and terms.settings.get("split", rules.toggles.split) == "high":
        cause = f"No low hand wins {rules.game.title}."
        raise Unclear(cause, "Add `low only` or `high low` to the call.", rule="split")
    return settings


def _betting(scene: Scene, terms: Terms, rules: Rules, said: Mapping[str, str]) -> dict[str, str]:
    """The toggles that stakes such as "no limit 1/2" stand for."""
    toggles, has_blinds = rules.toggles, "big_blind" in rules.game.toggles
    betting, settings, blinds = said.get("betting", toggles.betting), {}, terms.blinds
    if terms.stakes and betting == "fixed":
        small, big = _pair(scene, terms.stakes, toggles.chip)
        settings = {"min_bet": short(small), "max_bet": short(big)}
        if has_blinds and not blinds:
            half = max(toggles.chip, small // 2 - small // 2 % toggles.chip)
            settings |= {"small_blind": short(half), "big_blind": short(small)}
    elif terms.stakes and has_blinds and betting in _BIG_BET and not blinds:
        blinds = terms.stakes
    elif terms.stakes:
        advice = "Say `1/2 limit`, `1/2 no limit`, `1/2 blinds`, or `a nickel to a quarter`."
        raise Unclear("Those stakes could be blinds or limits.", advice, rule="betting")
    if blinds:
        small, big = _pair(scene, blinds, toggles.chip)
        settings |= {"small_blind": short(small), "big_blind": short(big)}
    return settings


def _in_figures(scene: Scene, chip: int, value: str | Spoken) -> str:
    return value if isinstance(value, str) else short(_stake(scene, value, chip))


def _as_said(scene: Scene, terms: Terms, chip: int) -> dict[str, str]:
    return {name: _in_figures(scene, chip, value) for name, value in terms.settings.items()}


def _without_bets(rules: Rules, said: dict[str, str]) -> dict[str, str]:
    """In a game with no betting, take "five dollar limit" for the most that a player can lose at once."""
    plan = rules.plan
    if "max_bet" not in said or "max_bet" in plan.toggles_used or any(step.has_betting for step in plan.every_step):
        return said
    for part in (plan.payout, *plan.each(steps.Between)):
        if "cap" in part.via and part.via["cap"] not in said:
            return {part.via["cap"] if name == "max_bet" else name: text for name, text in said.items()}
    raise Unclear(f"{rules.game.title} has no bets to limit.", "Call it without the limit.", rule="max_bet")


def _with_its_qualifier(scene: Scene, game: str, terms: Terms) -> str:
    """The game that has a file of its own for "eight or better", if there is one, since its low may differ too."""
    if terms.qualifier and terms.settings.get("split", "high_low") == "high_low":
        for name in (game, *scene.book.named(game).file.aliases):
            if found := titles.game_called(scene.book, f"{name} {terms.qualifier}"):
                terms.qualifier = ""
                terms.settings.pop("split", None)
                return found
    return game


def _with_clauses(scene: Scene, base: CalledGame, terms: Terms, *, again: bool) -> Game:
    """Return the game as its clauses leave it. Those that its own toggles can say join the terms."""
    game = scene.book.named(base.game, base.modifiers)
    if not terms.clauses:
        return game
    chip = scene.book.rules(base.game, scene.night.terms_for(None if again else base.game)).toggles.chip
    call = GameWithClauses(scene.book, game, partial(_in_figures, scene, chip))
    call.add(terms.clauses if again else call.switch_games(terms.clauses))
    for name, text in call.settings:
        terms.set(**{name: text})
    return call.game


def _hand(scene: Scene, game: str | CalledGame, terms: Terms) -> Entry:
    """Call a game by name, or the last one again."""
    again = isinstance(game, CalledGame)
    base = game if isinstance(game, CalledGame) else CalledGame(_with_its_qualifier(scene, game, terms), "")
    called = _with_clauses(scene, base, terms, again=again)
    added = called.modifiers[len(base.modifiers) :]
    rules = scene.book.rules(
        called.name, scene.night.terms_for(None if again else called.name), modifiers=called.modifiers
    )
    said = _without_bets(rules, _as_said(scene, terms, rules.toggles.chip))
    wilds = {"wild": _wilds(scene, terms, rules)} if terms.wilds else {}
    settings = wilds | _split(terms, rules) | said
    settings |= {name: text for name, text in _betting(scene, terms, rules, said).items() if name not in said}
    modifiers = find_modifiers(added, scene.book.modifiers)
    toggles_of = scene.book if again else called
    return DealEntry(
        Verb.HAND,
        game=None if again else called.name,
        modifiers=modifiers,
        settings=tuple(toggles_of.setting(name, text) for name, text in settings.items()),
        dealer=scene.id(terms.dealer) if terms.dealer else None,
        joining=scene.ids(terms.joining),
        without=scene.ids(terms.without),
    )


_LETS = f"(let ('s|us)|lets|we|(we|i) ({IS} [going to|gonna]|'ll)|time to)"
_PLAY = "(play [us]|playing|deal [me|us|out|up]|dealing)"
_A_HAND_OF = "[[a|one|another] [new] (hand|round|game) of|some|a little]"
_THIS_TIME = "[this (time|hand|round)|next|for a change] [[,] please|, (everybody|everyone)]"
_THE_GAME = f"((([the] [next]|this) (game|hand|round)|(this|next) one|[the] name of the game|next [up]) {IS})"
_CHOOSES = "(call(s|ing)|pick(s|ing)|choose(s|ing))"
_GAME_FOLLOWS = f"[,|.] [and] [{_THE_GAME}|it {IS}|{_LETS} {_PLAY}|[he|she] {_CHOOSES}]"


@phrase(
    Form.STATEMENT,
    f"{_LETS} ({_PLAY}|do|doing|try|go with) [,] {_A_HAND_OF} <game> {_THIS_TIME}",
    f"([shuffle up and] {_PLAY}|start) [,] {_A_HAND_OF} <game> {_THIS_TIME}",
    f"(time for|[let 's|lets] switch to|{_LETS} go back to|gimme|give (me|us)) {_A_HAND_OF} <game> {_THIS_TIME}",
    f"([a|new|next] hand [of]|[a] (round|game) of|(new|next) game|next up|next|game) [,|.] <game> {_THIS_TIME}",
    f"({_THE_GAME} [going to be|gonna be|called]|this (time|hand) [,] it {IS}) [,] <game> {_THIS_TIME}",
    f"((dealer 's|dealers) choice|[it {IS}] my deal) [,|.|{IS}] <game>",
    "[everyone|everybody] ante up [,|.|for] <game:game_in_full>",
    f"([the] dealer|i) {_CHOOSES} <game:game_in_full>",
    f"<game:game_in_full> ({_THIS_TIME}|it is|is next)",
)
def call_a_game(scene: Scene, game: SpokenCall) -> Entry:
    return _hand(scene, game.game, heard(*game.terms))


@phrase(
    Form.STATEMENT,
    f"[<dealer:player> {DEALS} [,|.] [and]] <player> {_CHOOSES} [,] {_A_HAND_OF} <game> {_THIS_TIME}",
    f"[it {IS}] <player> ({DEALS}|'s (choice|game) [is]) {_GAME_FOLLOWS} {_A_HAND_OF} <game> {_THIS_TIME}",
)
def deal_a_game(scene: Scene, player: str, game: SpokenCall, dealer: str = "") -> Entry:
    """Call a game and name its dealer. Whoever calls the game deals it, unless another is said to."""
    terms = heard(*game.terms)
    terms.note(dealer=dealer or player)
    return _hand(scene, game.game, terms)


_AS_BEFORE = "(again|as (before|last (time|hand)))"
_THE_SAME = f"([the] same ((game|thing|deal) [{_AS_BEFORE}]|{_AS_BEFORE}) [[,] [and] same (stakes|rules|wilds)])"
_AGAIN = f"(again|the same|{_THE_SAME}|another [hand|one]|one more)"
_ANOTHER_HAND = "((another|next|new|one more) hand)"


@phrase(
    Form.STATEMENT,
    f"([{_LETS}] ({_PLAY}|go|do) [it|that [one]|em] {_AGAIN}|again|{_THE_SAME}) [[,] please] [{JOINING} <terms>]",
    f"({_ANOTHER_HAND} (of the same|[,] {_THE_SAME})|deal the next hand) [{JOINING} <terms>]",
    f"{_ANOTHER_HAND} [[,] with <terms>]",
    f"([let 's|lets] run it back|one more time|once more|more of the same) [{JOINING} <terms>]",
    f"<player> {DEALS} [,] {_AGAIN}",
)
def deal_again(scene: Scene, terms: tuple[Term, ...] = (), player: str = "") -> Entry:
    if (last := scene.night.last_game) is None:
        return DealEntry(Verb.HAND)
    said = heard(*terms)
    if player:
        said.note(dealer=player)
    return _hand(scene, last, said)


@phrase(Form.STATEMENT, f"hand <terms> | {_ANOTHER_HAND} {JOINING} <terms>")
def deal_again_on_terms(scene: Scene, terms: tuple[Term, ...]) -> Entry:
    """Call the last game on new terms. Just after "hand", a name that a modifier shares with a game is the game."""
    if heard(*terms).names_a_modifier or not scene.night.last_game:
        raise DoesNotFit
    return deal_again(scene, terms)


@phrase(Form.STATEMENT, "[a] <amount> bomb pot | bomb pot [,|for|of] <amount> [each]")
def deal_a_bomb_pot(scene: Scene, amount: Spoken) -> Entry:
    return deal_again(scene, (lambda terms: terms.set(bomb_pot=amount),))


def _set(scene: Scene, terms: Terms) -> Entry:
    for_one_hand = terms.dealer or terms.without or terms.joining or terms.clauses
    if for_one_hand or terms.stakes or terms.qualifier or terms.own_wilds is OwnWilds.KEPT:
        raise DoesNotFit
    if scene.night.running and (terms.blinds or terms.settings.keys() & STAKES):
        advice = "Say `blinds up` for the next level. `set` changes the stakes of the cash game."
        raise Unclear("In a tournament, the level decides the stakes.", advice, rule="tournament")
    chip = GENERAL["chip"].kind.read(scene.book.general(scene.night.settings)["chip"].text)
    settings = _as_said(scene, terms, chip)
    if terms.wilds:
        settings["wild"] = ",".join(terms.wilds)
    if terms.blinds:
        small, big = _pair(scene, terms.blinds, chip)
        settings |= {"small_blind": short(small), "big_blind": short(big)}
    return SetEntry(Verb.SET, settings=tuple(scene.book.setting(name, text) for name, text in settings.items()))


_FROM_NOW_ON = "(from now on|from here on [out]|for the rest of the night|all night)"
_CHANGE = "[let 's|lets] (make|set|raise|up|bump|change|lower|drop)"
_GOES_TO = "(go(es) [up|down] to|(is|are) now)"


@phrase(Form.STATEMENT, f"<terms> [,] {_FROM_NOW_ON} | {_FROM_NOW_ON} [,] <terms>")
def set_the_terms(scene: Scene, terms: tuple[Term, ...]) -> Entry:
    return _set(scene, heard(*terms))


@phrase(Form.STATEMENT, f"({_CHANGE} (the ante [up] [to]|ante to)|[the] ante(s) {_GOES_TO}) <amount> [{_FROM_NOW_ON}]")
def set_the_ante(scene: Scene, amount: Spoken) -> Entry:
    return _set(scene, Terms({"ante": amount}))


@phrase(Form.STATEMENT, f"({_CHANGE} the (limit|max bet) [to]|[the] (limit|max bet) {_GOES_TO}) <amount>")
def set_the_limit(scene: Scene, amount: Spoken) -> Entry:
    return _set(scene, Terms({"max_bet": amount}))


@phrase(Form.STATEMENT, f"({_CHANGE} [the] blinds [up] [to]|[the] blinds ({_GOES_TO}|are|[are] up to)) <stakes>")
def set_the_blinds(scene: Scene, stakes: Stakes) -> Entry:
    return _set(scene, Terms(blinds=stakes))


@phrase(Form.STATEMENT, f"({_CHANGE} [the] stakes [up] [to]|[the] stakes ({_GOES_TO}|are)) <stakes>")
def set_the_stakes(scene: Scene, stakes: Stakes) -> Entry:
    advice = "Say `make the blinds 1/2`, or call the game with them, as in `limit holdem 1/2`."
    raise Unclear("Those stakes could be blinds or limits.", advice, rule="betting")
