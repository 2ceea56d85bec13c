"""The regulars: everyone who has been seated on a cash night, and which of their names are one person."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import date
from typing import Any, NamedTuple

from referee.core.errors import Illegal, Unreadable
from referee.core.words import caseless, listed, nearest, quote, typed_name
from referee.journal import decisions
from referee.journal.books import Books, by_date
from referee.journal.decisions import Decision
from referee.journal.failures import Unusable
from referee.journal.journal import Journal
from referee.journal.session import Session
from referee.ledger.likeness import NameIndex, look_alike

MOST_SUGGESTIONS = 5


class Regular(NamedTuple):
    name: str
    other_names: list[str]  # those merged into it, and those given up
    nights: int
    last: date | None  # None for someone who has only paid or owed

    @property
    def data(self) -> dict[str, Any]:
        return self._asdict() | {"last": self.last and self.last.isoformat()}


def regulars_in(journal: Journal) -> list[Regular]:
    """Those who come most often first."""
    books = Books.read(journal)
    dates: defaultdict[str, list[date]] = defaultdict(list)
    for night in books.nights:
        for name in night.played:
            dates[name].append(night.date)
    names: defaultdict[str, set[str]] = defaultdict(set)
    for person in books.people.called.values():
        names[person.whole.name].update(person.names.values())
    regulars = (
        Regular(name, sorted(others - {name}), len(dates[name]), max(dates[name], default=None))
        for name, others in names.items()
    )
    return sorted(regulars, key=lambda regular: (-regular.nights, caseless(regular.name)))


def regular_named(books: Books, word: str, *, whole: bool = False) -> str:
    """A name on the books, as it is spelled there. Unless `whole`, the start of one will do."""
    names, key = books.spellings, caseless(word.strip())
    if key in names:
        return names[key]
    fits = sorted({books.person(name) for each, name in names.items() if not whole and key and each.startswith(key)})
    if len(fits) > 1:
        choices = listed(map(quote, fits), "or")
        raise Unreadable(f"{quote(word)} could be {choices}.", "Type more of the name.", rule="name")
    if not fits:
        hint = nearest(word, names.values(), "`referee players` lists the regulars.")
        raise Unreadable(f"Nobody called {quote(word)} is on the books.", hint, rule="name")
    return fits[0]


# Merging


def merge(journal: Journal, word: str, other_word: str) -> tuple[str, str]:
    """Make the first name another name for the second. Returns the two as the books spell them."""
    _merging(Books.read(journal), word, other_word)  # so that a refusal makes no file
    with journal.writing() as insert:
        books = Books.read(journal)
        name, into = _merging(books, word, other_word)
        seats = [books.people.called[caseless(each)].first_seat for each in (name, into)]
        decisions.record(journal, insert, Decision.MERGE, name=name, into=into, seats=seats)
    return name, into


def _merging(books: Books, word: str, other_word: str) -> tuple[str, str]:
    name, into = (regular_named(books, each, whole=True) for each in (word, other_word))
    person = books.person(name)
    if person == books.person(into):
        raise Illegal(f"{name} and {into} are one person already.", "`referee players` lists them.", rule="name")
    if person != name:
        advice = f"Merge {person} instead, or first run `referee players unmerge {typed_name(name)}`."
        raise Illegal(f"{name} is another name for {person}.", advice, rule="name")
    return name, into


def unmerge(journal: Journal, word: str) -> tuple[str, str]:
    """Take back the merge of this name, or else part a renamed seat from its person. Returns the two people."""
    _unmerging(Books.read(journal), word)
    with journal.writing() as insert:
        name, other, kind, body = _unmerging(Books.read(journal), word)
        decisions.record(journal, insert, kind, **body)
    return name, other


def _unmerging(books: Books, word: str) -> tuple[str, str, Decision, dict[str, object]]:
    person = books.people.find(word.strip())
    by_name = (merge for merge in books.decisions.merges if caseless(merge.name) == caseless(word.strip()))
    if merge := person.merge if person else next(by_name, None):
        names = (person.name, person.into.name) if person and person.into else (merge.name, merge.into)
        return *names, Decision.UNMERGE, {"name": merge.name, "seat": merge.seat}
    name = regular_named(books, word, whole=True)
    for seat, old_name in reversed(books.people.renamed.items()):
        if books.people.seats[seat] is person and caseless(old_name) != caseless(name):
            return name, old_name, Decision.APART, {"seat": seat}
    others = [each.name for each in books.people.called.values() if each.into is person]
    advice = f"Name the one that was: {listed(others, 'or')}." if others else "`referee players` lists the merges."
    raise Illegal(f"{name} was not merged into anyone.", advice, rule="name")


# Seating


def similar_regulars(session: Session, name: str, beside: Iterable[str] = ()) -> list[str]:
    """The regulars whom a name that is new to the club may mean, those who came last first.

    Anyone who is seated tonight, or is about to be seated `beside` it, is plainly someone else.
    """
    books = _if_sound(session.journal)
    return _similar(books, name, [*session.names.values(), *beside], session.id) if books else []


def _if_sound(journal: Journal) -> Books | None:
    """An earlier night that cannot be read must not keep tonight's players from sitting down."""
    try:
        return Books.read(journal)
    except Unusable:
        return None


def _similar(books: Books, name: str, seated: Iterable[str], tonight: int) -> list[str]:
    known = dict.fromkeys(person for (night, _), person in reversed(books.people.seats.items()) if night != tonight)
    owner = books.people.called.get(caseless(name))
    if owner and any(person.whole is owner.whole for person in known):
        return []
    here = {books.person(each) for each in (name, *seated) if caseless(each) in books.people.called}
    alike = [person for person in known if look_alike(name, person.name)]
    if last_owner := books.people.once_called.get(caseless(name)):
        alike.insert(0, last_owner)
    return [each for each in dict.fromkeys(person.whole.name for person in alike) if each not in here]


def rename_notices(session: Session, seated_before: Collection[str], *, on_a_page: bool = False) -> list[str]:
    """Say what each `rename` of a regular's seat has just done to the books, since it can mean two things."""
    renamed = {id: name for id, name in session.names.items() if id != name and name not in seated_before}
    books = _if_sound(session.journal) if renamed else None
    notices = []
    for id, name in renamed.items():
        if books is None or caseless(id) == caseless(name):
            continue
        person, other = books.people.seats.get((session.id, id)), books.people.called.get(caseless(id))
        if old_name := books.people.renamed.get((session.id, id)):
            undo = (
                "take back the merge on the tab" if on_a_page else f"run `referee players unmerge {typed_name(name)}`"
            )
            way_back = f"If {name} is someone else, {undo}."
            notices.append(f"{old_name} is now {name} on every night, with the same tab. {way_back}")
        elif person and other and other.whole is not person.whole and min(other.names) < session.id:
            notices.append(f"All of this seat's money tonight is now {name}'s. {other.name}'s other nights stay.")
    return notices


def lookalikes(session: Session, seated_before: Collection[str] = ()) -> dict[str, list[str]]:
    """For each name that has been seated since and may be a regular's, the likeliest regulars."""
    seated = list(session.names.values())
    newcomers = [name for name in seated if name not in seated_before]
    if not (newcomers and (books := _if_sound(session.journal))):
        return {}
    return {name: similar[:3] for name in newcomers if (similar := _similar(books, name, seated, session.id))}


def merge_notices(session: Session, seated_before: Collection[str]) -> list[str]:
    """For a command that cannot ask: a line for each name that a line has just seated, and that may be a regular's."""
    return rename_notices(session, seated_before) + [
        f"{name} is new here. If that is {listed(similar, 'or')}, run `{merge_command(name, similar[0])}`."
        for name, similar in lookalikes(session, seated_before).items()
    ]


def possible_merges(journal: Journal, among: Iterable[str] | None = None) -> list[tuple[str, str]]:
    """Find a few pairs with like names who never played on the same night. The one who came less often is first."""
    books = Books.read(journal)
    nights: defaultdict[str, set[int]] = defaultdict(set)
    for night in books.nights:
        for name in night.played:
            nights[name].add(night.id)
    names = sorted(nights, key=lambda name: len(nights[name]))
    wanted = set(names if among is None else map(books.person, among))
    index, places = NameIndex(names), {name: at for at, name in enumerate(names)}
    pairs: dict[tuple[str, str], None] = {}
    for name in sorted(wanted & places.keys(), key=places.__getitem__):
        for other in sorted(index.neighbors(name), key=places.__getitem__):
            if nights[name].isdisjoint(nights[other]) and look_alike(name, other):
                pairs[(name, other) if places[name] < places[other] else (other, name)] = None
                if len(pairs) == MOST_SUGGESTIONS:
                    return list(pairs)
    return list(pairs)


def last_seats(journal: Journal, tonight: int = 0) -> list[str]:
    """Those who played on the latest night, in seating order, other than in the session whose id is `tonight`."""
    books = _if_sound(journal)
    nights = by_date(night for night in (books.nights if books else ()) if night.played and night.id != tonight)
    return nights[-1].played if nights else []


def merge_command(name: str, into: str) -> str:
    return f"referee players merge {typed_name(name)} {typed_name(into)}"
