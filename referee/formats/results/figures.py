"""From a sitting's cells to its result in cents."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from decimal import ROUND_HALF_UP, Decimal
from statistics import median_low
from typing import NamedTuple

from referee.core.errors import Unreadable
from referee.core.money import LIMIT
from referee.core.words import counted
from referee.formats.results.amounts import Amounts
from referee.formats.results.choices import Undecided
from referee.formats.results.columns import unclear
from referee.formats.results.grids import Cell, Grid
from referee.formats.results.headings import BUYING, Field
from referee.formats.results.layouts import Arrangement, Sitting

ZERO, CENT = Decimal(0), Decimal("0.01")

_LARGE = 500  # where the usual result is a whole number as large as this, it may well be in cents
_NOISE = Decimal("0.001")  # of a cent: what a spreadsheet's arithmetic leaves behind

# What was bought, given the buy-in and the figure for rebuys.
_REBUYS: dict[str, Callable[[Decimal, Decimal], Decimal]] = {
    "Rebuys are read as amounts, on top of the buy-in.": lambda bought, rebuys: bought + rebuys,
    "Rebuys are read as counts, each the size of the buy-in.": lambda bought, rebuys: bought * (1 + rebuys),
    "Rebuys are read as part of the buy-in.": lambda bought, _: bought,
    "Each buy-in is multiplied by the count of them.": lambda bought, count: bought * (count or 1),
}


class Figures(NamedTuple):
    """In cents. A bare result has no `bought`."""

    net: int
    bought: int | None = None

    def plus(self, other: "Figures") -> "Figures":
        bought = None if self.bought is None or other.bought is None else self.bought + other.bought
        return Figures(self.net + other.net, bought)


class _WrittenFigures(NamedTuple):
    """In the file's own units. None is a blank."""

    bought: Decimal | None
    rebuys: Decimal
    cashed: Decimal | None
    net: Decimal | None


class Reckoner:
    """Works out every sitting of some layouts. `notes` says how, wherever there was more than one way."""

    def __init__(
        self, layouts: list[Arrangement], nights: dict[Sitting, Hashable], unit: Decimal | None, grids: dict[str, Grid]
    ) -> None:
        self._layouts, self._grids = layouts, grids
        self._told = {cell.role for layout in layouts for cell in layout.headings}
        self._sittings = [sitting for layout in layouts for sitting in layout.sittings]
        money = (cell for each in self._sittings for cells in each.money.values() for cell in cells)
        self._amounts = Amounts(money, (each for layout in layouts for each in layout.currencies))
        self._typed = list(map(self._read, self._sittings))
        self.currency = self._amounts.currency
        self.notes = list(self._amounts.notes)
        self._leave_out_counts()
        self._bought = self._way_of_rebuys([nights[sitting] for sitting in self._sittings])
        self.unit = unit or self._find_unit()
        self.notes.insert(0, f"Amounts are in {_unit_words(self.unit)}.")
        self.figures = list(map(self._figures, self._sittings, self._typed))
        self._note_doubts()

    def _read(self, sitting: Sitting) -> _WrittenFigures:
        found = {
            role: [self._amounts.of(cell, may_be_ticked=role in BUYING) for cell in cells]
            for role, cells in sitting.money.items()
        }
        bought, cashed, net = (found.get(role, [None])[0] for role in (Field.BOUGHT, Field.CASHED, Field.NET))
        rebuys, again, times = (sum((abs(each) for each in found.get(role, ()) if each), ZERO) for role in BUYING)
        bought = bought and bought * ((times or 1) + again)
        net = found.get(Field.RUNNING, [net])[0]
        if lost := found.get(Field.LOST, [None])[0]:
            net = (net or ZERO) - abs(lost)
        if Field.BOUGHT not in found and cashed is not None and net is not None and cashed > net:
            bought = cashed - net
        return _WrittenFigures(bought and abs(bought), rebuys, cashed, net)  # some hosts write what goes in as negative

    def _leave_out_counts(self) -> None:
        """Buy-ins of 1 or 2, beside results far larger, are a count and not money."""
        found = [
            (each, typed)
            for each, typed in zip(self._sittings, self._typed, strict=True)
            if typed.bought and Field.BOUGHT in each.money
        ]
        if not found or Field.BOUGHT in self._told or any(typed.bought not in range(10) for _, typed in found):
            return
        bought = sum((typed.bought or ZERO) * (1 + typed.rebuys) for _, typed in found)
        if sum(abs(typed.cashed or typed.net or ZERO) for _, typed in found) > 3 * bought:
            cell = found[0][0].money[Field.BOUGHT][0]
            if any(typed.net is None for _, typed in found):
                raise self._unclear(cell, "buy-in")
            self.notes.append(f"Buy-ins such as {cell} look like counts, and are left out.")
            self._typed = [typed._replace(bought=None, rebuys=ZERO) for typed in self._typed]

    def _unclear(self, cell: Cell, role: str) -> Undecided:
        return unclear(f"{cell} could be a count or an amount.", self._grids[cell.worksheet], f"{cell.letters}={role}")

    def _way_of_rebuys(self, nights: list[Hashable]) -> Callable[[Decimal, Decimal], Decimal]:
        """Whichever agrees best with the results, or where there are none, makes the nights add up."""

        def misfit(way: str) -> Decimal:
            gaps: defaultdict[Hashable, Decimal] = defaultdict(Decimal)
            for at, (night, (bought, rebuys, cashed, net)) in enumerate(zip(nights, self._typed, strict=True)):
                gaps[night if net is None else at] += (cashed or 0) - _REBUYS[way](bought or ZERO, rebuys) - (net or 0)
            return sum(map(abs, gaps.values()), ZERO)

        rebuys = (cell for each in self._sittings for cell in each.money.get(Field.REBOUGHT, ()))
        example = next((cell for cell in rebuys if self._amounts.of(cell, may_be_ticked=True)), None)
        way = next(iter(_REBUYS))
        if example and Field.REBOUGHT not in self._told:
            misfits = {each: misfit(each) for each in _REBUYS}
            way = min(misfits, key=misfits.__getitem__)
            if any(misfits[way] < other < 2 * misfits[way] for other in misfits.values()):
                raise self._unclear(example, "rebuy-count")
        if example:
            self.notes.append(way)
        return _REBUYS[way]

    def _net(self, typed: _WrittenFigures) -> Decimal:
        return self._counted(typed) if typed.net is None else typed.net

    def _counted(self, typed: _WrittenFigures) -> Decimal:
        return (typed.cashed or ZERO) - self._bought(typed.bought or ZERO, typed.rebuys)

    def _find_unit(self) -> Decimal:
        values = [value for typed in self._typed for value in typed if value]
        if any("cents" in cell.text.lower() for layout in self._layouts for cell in layout.headings):
            return CENT
        if self.currency or not values or any(value % 1 for value in values):
            return Decimal(1)
        if self.totals_agree(CENT):
            self.notes.append("The file's own totals are a hundredth of the sums of its nights.")
            return CENT
        usual = median_low(map(abs, values))
        if usual < _LARGE and not any(layout.poker_now for layout in self._layouts):
            return Decimal(1)
        raise Undecided(
            f"The file does not say whether an amount such as {usual:f} is in cents or in whole units.",
            "Add --unit 0.01 for cents, or --unit 1 for whole units.",
            choice="unit",
            question="Cents (0.01) or whole units (1)?",
        )

    def totals_agree(self, unit: Decimal = Decimal(1)) -> bool:
        """Whether most players have a total in the file that is the sum of their nights."""
        sums: defaultdict[str, Decimal] = defaultdict(Decimal)
        for sitting, typed in zip(self._sittings, self._typed, strict=True):
            sums[sitting.name.text] += self._net(typed)
        for totals in (totals for layout in self._layouts for totals in layout.totals):
            agree = [
                name for name, cell in totals.items() if sums.get(name) and self._amounts.of(cell) == sums[name] * unit
            ]
            if 2 * len(agree) > len(sums):
                return True
        return False

    def _figures(self, sitting: Sitting, typed: _WrittenFigures) -> Figures:
        net, bought = self._net(typed), self._bought(typed.bought or ZERO, typed.rebuys)
        if max(abs(net), bought, bought + net) * self.unit * 100 > LIMIT:
            cause = f"The result of {sitting.name} is past the limit of {LIMIT // 100:,} on any amount."
            raise Unreadable(cause, "Check its figures, and --unit.", rule="limit")
        if not bought or bought + net < 0 or Field.RUNNING in sitting.money or self._disagrees(sitting, typed):
            return Figures(self._cents(net))
        return Figures(self._cents(net), self._cents(bought))

    def _cents(self, value: Decimal) -> int:
        return int((value * self.unit * 100).to_integral_value(ROUND_HALF_UP))

    def _disagrees(self, sitting: Sitting, typed: _WrittenFigures) -> bool:
        """PokerNow leaves the chips of a player who is still seated out of the cash-out."""
        if typed.bought is None or typed.cashed is None or self._layouts[0].poker_now:
            return False
        return self._cents(self._counted(typed)) != self._cents(self._net(typed))

    def _note_doubts(self) -> None:
        pairs = list(zip(self._sittings, self._typed, strict=True))
        doubts = {
            "The result is not the cash-out less the buy-in, and the result is what counts": [
                sitting for sitting, typed in pairs if self._disagrees(sitting, typed)
            ],
            "A loss is larger than the buy-in, so only the loss is kept": [
                sitting
                for sitting, typed in pairs
                if typed.bought and self._bought(typed.bought, typed.rebuys) + self._net(typed) < 0
            ],
            "A blank buy-in or cash-out is read as zero": [
                sitting for sitting, typed in pairs if typed.net is None and None in (typed.bought, typed.cashed)
            ],
            "A part of a cent is rounded": [
                sitting
                for sitting, typed in pairs
                if abs(self._net(typed) * self.unit * 100 - self._cents(self._net(typed))) > _NOISE
            ],
        }
        for doubt, sittings in doubts.items():
            if sittings:
                more = f", and {counted(len(sittings) - 1, 'other')}" if len(sittings) > 1 else ""
                self.notes.append(f"{doubt}: {sittings[0].name}{more}.")


def _unit_words(unit: Decimal) -> str:
    return {CENT: "cents", Decimal(1): "whole units"}.get(unit, f"units of {unit:f}")
