"""Who sat in each seat. A person lasts across nights, and a name is only a label on one."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from referee.core.words import caseless
from referee.journal.decisions import Decisions, Merge, SeatKey


@dataclass(eq=False)
class Person:
    names: dict[int, str]  # by the id of the night from which each was used
    first_seat: SeatKey | None = None
    merge: Merge | None = None  # what made this person one with `into`
    into: "Person | None" = field(default=None, repr=False)

    @property
    def name(self) -> str:
        return next(reversed(self.names.values()))

    @property
    def whole(self) -> "Person":
        """The person who stands for this one on the books, once merges are followed."""
        person = self
        while person.into:
            person = person.into
        return person

    def name_on(self, night: int) -> str:
        used = [name for since, name in self.names.items() if since <= night]
        return used[-1] if used else next(iter(self.names.values()))


class People:
    """A `rename` to a name that nobody has gives the person that name. One to another regular's gives them the seat."""

    def __init__(self, nights: Iterable[tuple[int, Mapping[str, str]]], decisions: Decisions) -> None:
        """`nights` has each night's id and the name for each seat's id, in the order made."""
        self.called: dict[str, Person] = {}  # everyone, by the caseless form of their name
        self.once_called: dict[str, Person] = {}  # the last to give up each name
        self.seats: dict[SeatKey, Person] = {}
        self.renamed: dict[SeatKey, str] = {}  # the seats that gave a person a new name, with the old one
        for night, names in nights:
            if night not in decisions.seat_renames:
                self._rename(night, names, decisions.apart)
            for id, name in names.items():
                self.seats[night, id] = self._add(name, (night, id))
        for merge in decisions.merges:
            self._merge(merge)
        for payment in decisions.payments.values():
            for name, seat in payment.people:
                self.meant(name, seat)

    def find(self, name: str) -> Person | None:
        """Whoever has this name, or else had it last."""
        return self.called.get(caseless(name)) or self.once_called.get(caseless(name))

    def meant(self, name: str, seat: SeatKey | None) -> Person:
        """The person whom a decision names. The name serves where the seat has left the books."""
        return (self.seats.get(seat) if seat else None) or self.find(name) or self._add(name, None)

    def first_seated(self, name: str, seat: SeatKey | None) -> Person | None:
        """The person who first came in this seat. The name serves where the seat has since gone to someone else."""
        person = self.seats.get(seat) if seat else None
        if person and person.first_seat == seat:
            return person
        return self.find(name)

    def _add(self, name: str, seat: SeatKey | None) -> Person:
        key = caseless(name)
        if key not in self.called:
            self.called[key] = Person({seat[0] if seat else 0: name}, seat)
        return self.called[key]

    def _rename(self, night: int, names: Mapping[str, str], apart: set[SeatKey]) -> None:
        """A seat's id is the name that it was seated under. One rename may free the name for another."""
        waiting = {
            id: self.called[caseless(id)]
            for id, name in names.items()
            if id != name and caseless(id) in self.called and (night, id) not in apart
        }
        while free := [id for id, who in waiting.items() if self.called.get(caseless(names[id]), who) is who]:
            id = free[0]
            person = waiting.pop(id)
            if self.called.get(caseless(id)) is person:
                self.renamed[night, id] = person.name
                self.once_called[caseless(id)] = self.called.pop(caseless(id))
                self.called[caseless(names[id])] = person
                person.names[night] = names[id]

    def _merge(self, merge: Merge) -> None:
        person = self.first_seated(merge.name, merge.seat)
        if person and not person.into:
            into = self.meant(merge.into, merge.into_seat)
            if into.whole is not person:
                person.merge, person.into = merge, into
