"""What every part of a description needs."""

from referee.core.money import cash
from referee.rulebook.rules import Rules


def sentences(*parts: object) -> str:
    """Those of the parts that apply, so that each can be written as `condition and "Words."`."""
    return " ".join(part for part in parts if part and isinstance(part, str))


def how_often(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


class Wording:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.plan = rules.plan
        self.toggles = rules.toggles

    def cash(self, cents: int) -> str:
        return cash(cents, self.toggles.currency)

    def at_most(self, cap: int | None) -> str:
        return "" if cap is None else f" (at most {self.cash(cap)})"

    def price(self, costs: int | str, cap: int | None = None) -> str:
        if not costs:
            return "nothing"
        return (self.cash(costs) if isinstance(costs, int) else "what is in the pot") + self.at_most(cap)
