"""A gap comes with the slips that would explain it."""

import pytest

from referee import Table
from referee.ledger import wording
from referee.ledger.ledger import reckon


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("Ann cashout 31; Bob cashout 12", "Cy has not been counted. $17.00 in chips would close the gap."),
        ("Ann cashout 31; Bob cashout 9; Cy cashout 20; allow Bob cashout 9", "Bob cashed out more than once"),
        ("Ann cashout 51; Bob cashout 7; Cy cashout 22", "A buy-in of $20.00 may not have been entered."),
        ("Bob buyin 20; Ann cashout 31; Bob cashout 7; Cy cashout 22", "A buy-in of $20.00 by Bob may have been"),
        (
            "Ann cashout 3.15; Bob cashout 8.50; Cy cashout 20",
            "Ann's cash-out of $3.15 may be $31.50, with the decimal",
        ),
        ("Cy buyin 50; Ann cashout 31; Bob cashout 12; Cy cashout 22", "Cy's buy-in of $50.00 may be $5.00"),
        ("Ann cashout 13; Bob cashout 7; Cy cashout 22", "of $13.00 may be $31.00, with two digits swapped."),
        ("strike 2; Ann net 4; Bob net 1; Cy net -3", "Bob's result of $1.00 may be -$1.00, with the wrong sign."),
    ],
)
def test_the_likely_cause_comes_first(lines, cause):
    table = Table()
    table.enter("seat Ann Bob Cy; all buyin 20")
    table.enter(lines)
    night = reckon((posting for event in table.record.events() for posting in event.postings), table.names, "$")
    assert cause in wording.obstacles(night)[1]
