"""Games and modifiers by the names that people say: "5 card draw", "hold 'em", "high spade splits"."""

from weakref import WeakKeyDictionary

from referee.core.errors import Unreadable
from referee.notation.speech.amounts import NUMBERS
from referee.notation.speech.choices import names_of_games
from referee.notation.speech.patterns import Found, Utterance, slot, tokens_of
from referee.rulebook.book import Rulebook
from referee.rulebook.modifiers import find_modifier

_UNSAID = frozenset({"the", "a", "and", "n", "to", "or", ",", ".", "/", "?"})
_SAID_AS = {word: str(value) for word, value in NUMBERS.items()}
_SAID_AS |= {"deuce": "2", "hi": "high", "lo": "low", "hi-lo": "highlow", "them": "em", "'s": "s"}
_MOST_WORDS = 12
_LONGEST_DESCRIPTION = 3  # words


def _sound(keys: list[str]) -> str:
    """A name without its spaces and small words, and with its numbers in figures."""
    sound = ""
    for before, key in zip(["", *keys], keys, strict=False):
        if NUMBERS.get(before, 0) >= 20 and 0 < NUMBERS.get(key, 0) < 10:
            sound = sound.removesuffix("0")
        if key not in _UNSAID and not (key == "card" and sound[-1:].isdigit()):  # "seven stud"
            sound += _SAID_AS.get(key, key.replace("'", ""))
    return sound


def _sound_of(name: str) -> str:
    return _sound([token.key for token in tokens_of(name)])


class _Sounds:
    """A rulebook's games and modifiers, by how each of their names sounds."""

    def __init__(self, book: Rulebook) -> None:
        self.saved = book.saved
        self.games = {_sound_of(name): game for name, game in reversed(names_of_games(book))}
        for name, game in names_of_games(book):  # "follow the queens"
            if len(tokens_of(name)) > 1:
                self.games.setdefault(f"{_sound_of(name)}s", game)
        self.modifiers = {
            _sound_of(name): each.name
            for each in book.modifiers.values()
            for name in (each.name, each.title, *each.heading.aliases)
            if not each.parameters  # its name alone would leave them unsaid
        }


_BY_SOUND: WeakKeyDictionary[Rulebook, _Sounds] = WeakKeyDictionary()


def _sounds(book: Rulebook) -> _Sounds:
    if book not in _BY_SOUND or _BY_SOUND[book].saved is not book.saved:
        _BY_SOUND[book] = _Sounds(book)
    return _BY_SOUND[book]


def game_called(book: Rulebook, words: str) -> str | None:
    return _sounds(book).games.get(_sound_of(words))


def _named(said: Utterance, at: int, by_sound: dict[str, str]) -> Found[str]:
    """The longest first."""
    if said.key(at) in _UNSAID - {"the", "a"}:
        return
    for end in range(min(at + _MOST_WORDS, len(said.keys)), at, -1):
        keys = said.keys[at:end]
        if keys[-1] not in _UNSAID and "?" not in keys and (name := by_sound.get(_sound(keys))):
            yield name, end


@slot
def title(said: Utterance, at: int) -> Found[str]:
    """A game's whole name."""
    return _named(said, at, _sounds(said.book).games)


@slot
def variant(said: Utterance, at: int) -> Found[str]:
    """A game after the plain game of its family: "five card draw, jacks or better".

    A short alias will not do, since "jacks to open" may only be describing the plain game. Nor will a modifier's name.
    """
    for plain, middle in said.read("title", at):
        for start in said.ends("[poker] [,]", middle):
            for name, end in said.read("title", start):
                game, sound = said.book.named(name), _sound(said.keys[start:end])
                family = game.file.family
                is_long = end - start > _LONGEST_DESCRIPTION
                in_full = (is_long or sound in (_sound_of(name), _sound_of(game.title))) and family not in sound
                if in_full and game_called(said.book, family) == plain and sound not in _sounds(said.book).modifiers:
                    yield name, end


@slot
def described_title(said: Utterance, at: int) -> Found[str]:
    """A game with a few words after it that belong to a name: "baseball, no peek", or "night baseball, no peek"."""
    games = _sounds(said.book).games
    for name, middle in said.read("title", at):
        if said.key(middle) != ",":
            continue
        start = middle + 1
        end = next(end for end in range(start, len(said.keys) + 1) if said.key(end) in (",", ".", ""))
        words = said.keys[start:end]
        if not words or "?" in words or any(last == end for _, last in said.read("clause", start)):
            continue
        if other := games.get(_sound([*words, *said.keys[at:middle]])):
            yield other, end
        elif _sound(words) in games and any(_sound(words) in sound for sound in games if games[sound] == name):
            yield name, end


@slot
def start_of_a_title(said: Utterance, at: int) -> Found[str]:
    """What `hand` would take. After "let's play" it must be a whole word that says something, unlike "low"."""
    key, typed = said.key(at), said.key(at - 1) == "hand"
    if key.isalpha() and (typed or key not in said.common_words or said.read("ranks", at)):
        try:
            game = said.book.game(key)
        except Unreadable:
            return
        if not game.file.titled and (typed or game.name.startswith(f"{key}-")):
            yield game.name, at + 1


@slot
def modifier(said: Utterance, at: int) -> Found[str]:
    """A modifier by any of its own names, or typed as `+NAME`."""
    if said.key(at).startswith("+") and said.key(at) != "+":
        yield find_modifier(said.key(at)[1:], said.book.modifiers).key, at + 1
    else:
        yield from _named(said, at, _sounds(said.book).modifiers)
