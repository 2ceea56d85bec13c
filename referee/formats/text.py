"""The ledger as a message for a group chat, whose type is not monospaced and whose lines are short."""

from referee.core.money import cash
from referee.core.results import Result
from referee.core.words import counted, printable
from referee.formats.report import Report
from referee.ledger import wording


def write_text(report: Report) -> str:
    ledger = report.ledger
    played = counted(len(report.hands), "hand") if report.hands else ""
    lines = [", ".join(filter(None, (f"Poker: {ledger.session}", report.date, played))), ""]
    lines += [_result(name, result, ledger.currency) for name, result in wording.ranked(ledger.players)]
    lines += ["", *wording.other_nights(ledger), wording.verdict(ledger), *wording.obstacles(ledger)]
    lines += [f"{payer} pays {payee} {amount}" for payer, payee, amount in wording.payments(ledger)]
    if ledger.seal:
        lines += ["", f"Seal: {ledger.seal}"]
    return "".join(f"{printable(line)}\n" for line in lines)


def _result(name: str, result: Result, currency: str) -> str:
    line = f"{name} {cash(result.net, currency, signed=True)}"
    if result.balance == result.net:
        return line
    return f"{line} ({cash(result.balance, currency, signed=True)} after cash and debts)"
