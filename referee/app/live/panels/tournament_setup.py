"""Setting up a tournament on one form, from the names to the running clock, and changing its terms later."""

from collections.abc import Iterator
from dataclasses import replace

from referee.app.cautions import scratch_table
from referee.app.live.buttons import Blank, Button, Filled, Pick, capital, line_of, one_of, players
from referee.app.live.panels.blocks import Panel, PanelRequest, panel
from referee.app.live.panels.drafts import Draft
from referee.app.live.plain import reworded
from referee.core.entries import ALL, How
from referee.core.errors import Refusal
from referee.core.money import cash
from referee.core.verbs import Verb
from referee.core.words import a_few, counted
from referee.ledger.regulars import last_seats
from referee.rulebook.structures import STANDARD, structure_names
from referee.table.view import View

_TITLE = "A tournament"
_START = Button("Start the clock", place="main", to_table=True)
_CHANGE = Button("Change the terms", place="main", to_table=True)
_LATER = Button("Start later", to_table=True)

_PACES = "For nine players, Turbo takes about 1½ hours, Standard 3½ and Deep 6."
_MONEY, _CHIPS, _PRIZES = "Rebuys, bounties and a fee", "Chips, levels and tables", "Prizes and points"
_TERMS = (
    Blank("amount", "Rebuy", "rebuy", about="The price of a new stack. Leave it empty for no rebuys.", group=_MONEY),
    Blank("count", "Last level for a rebuy or late entry", "rebuy_until", group=_MONEY),
    Blank("amount", "Add-on", "addon", about="The price of one more stack, once for each player.", group=_MONEY),
    Blank("amount", "Bounty", "bounty", about="Paid on top. It goes to whoever knocks the player out.", group=_MONEY),
    Blank("amount", "Fee", "fee", about="Paid on top, to the kitty.", group=_MONEY),
    Blank("count", "Starting chips", "stack", group=_CHIPS),
    Blank("count", "Minutes in a level", "minutes", group=_CHIPS),
    Blank("text", "Levels", "levels", about="As in 25/50, 50/100, break, 100/200/200.", group=_CHIPS),
    Blank("count", "Most players at a table", "table_size", group=_CHIPS),
    Blank("text", "Shares by place", "prizes", about="As in 50/30/20. Empty, it goes by the entries.", group=_PRIZES),
    Blank("amount", "Round prizes down to", "round_to", group=_PRIZES),
    Blank("text", "League points", "points", about="As in 10/7/5/3/1. Empty, it is Dr. Neau's formula.", group=_PRIZES),
)
_UNSET = {"rebuy": "none", "rebuy_until": "none", "addon": "none", "prizes": "auto", "points": "neau"}  # an empty field


def set_up(request: PanelRequest) -> Panel:
    draft = Draft(request.fields)
    seating, entering = _who_plays(draft, request)
    buy_in = draft.one(Blank("amount", "Buy-in", "buyin"))
    paces = tuple(Pick(capital(name), name) for name in structure_names(request.table.book.house))
    pace = draft.one(Blank("one", "Pace", "structure", value=STANDARD, options=paces, about=_PACES))
    paid = draft.one(one_of("Paid", Pick("On credit", ""), Pick("In cash", How.CASH), name="paid"))
    draw = draft.one(one_of("Seats", Pick("As they sit", ""), Pick("Draw for them", Verb.TABLES), name="draw"))
    terms = {"buyin": buy_in} | {blank.name: draft.one(blank) for blank in _TERMS}
    if not (entering and buy_in):
        return panel(_TITLE, draft.form(_START, "Give the players and the buy-in.", ready=False))
    entries = [
        *seating,
        line_of([Verb.TOURNAMENT, pace, *(Filled([value], before=f"{key}=") for key, value in terms.items())]),
        *(line_of([name, Verb.BUY_IN, paid]) for name in entering),
    ]
    line, trial = "; ".join(entries), scratch_table(request.session)
    try:
        trial.enter(f"{line}; {Verb.CLOCK} start")
    except Refusal as refusal:
        return panel(_TITLE, draft.form(_START, _by_label(refusal, draft), ready=False))
    says, tournament = " ".join(_in_words(trial.view())), trial.engine.night.in_play()
    if draw or len(tournament.entrants) > tournament.structure.table_size:
        line, says = f"{line}; {Verb.TABLES}", f"{says} The seats will be drawn."
    started = f"{line}; {Verb.CLOCK} start"
    return panel(_TITLE, draft.form(replace(_START, words=(started,)), says, others=[replace(_LATER, words=(line,))]))


def change_terms(request: PanelRequest) -> Panel:
    """The same fields as they stand, less those that every entry has paid for."""
    terms, draft = dict(request.table.engine.night.in_play().structure.pairs()), Draft(request.fields)
    changes = []
    for blank in _TERMS:
        if blank.name in ("bounty", "fee", "stack"):
            continue
        unset = _UNSET.get(blank.name, "")
        now = "" if terms[blank.name] == unset else terms[blank.name]
        typed = draft.one(replace(blank, value=now, group=""))
        if typed != now:
            changes.append(Filled([typed or unset or now], before=f"{blank.name}="))
    if not changes:
        return panel(_CHANGE.label, draft.form(_CHANGE, "What has been paid so far stands.", ready=False))
    line = line_of([Verb.TOURNAMENT, *changes])
    try:
        first, *_ = scratch_table(request.session).enter(line)
    except Refusal as refusal:
        return panel(_CHANGE.label, draft.form(_CHANGE, _by_label(refusal, draft), ready=False))
    return panel(_CHANGE.label, draft.form(replace(_CHANGE, words=(line,)), first.without_notation))


def _by_label(refusal: Refusal, draft: Draft) -> str:
    """Put a refusal in the form's own words, with each field's label in place of its key."""
    for blank in draft.blanks:
        refusal.cause = refusal.cause.replace(f"`{blank.name}`", blank.label)
    refusal.cause = refusal.cause.replace("`", '"')
    refusal.hint = ""
    return reworded(refusal)


def _who_plays(draft: Draft, request: PanelRequest) -> tuple[list[str], list[str]]:
    """Return the entry that seats any newcomers, and the words for those who enter."""
    seats = request.view.seats
    names = Blank("names", "Names", "names", about="One to a line, or with commas between them.")
    ticked: tuple[str, ...] = ()
    if seats:
        present = tuple(each.words for each in players(seat for seat in seats if seat.present))
        ticked = draft.several(Blank("some", "Who plays", "seated", options=players(seats), ticked=present))
        names = replace(names, group="Add players")
    else:
        names = replace(names, value="\n".join(last_seats(request.session.journal, request.session.id)))
    new = Filled([draft.one(names)], "names").names
    seating = [line_of([Verb.SEAT, *new])] if new else []
    if len(ticked) == len(seats) and all(seat.present for seat in seats) and (ticked or new):
        return seating, [ALL]
    return seating, [*ticked, *new]


def _in_words(view: View) -> Iterator[str]:
    tournament = view.tournament
    assert tournament
    first, each = tournament.clock.levels[0], tournament.entrants[0]
    price = cash(each.paid, tournament.currency)
    yield f"{counted(tournament.entries, 'player')} pay {price} for {each.chips:,} chips."
    yield f"Blinds start at {first.blinds}, for {counted(first.seconds // 60, 'minute')}."
    yield f"It pays {a_few([cash(prize.amount, tournament.currency) for prize in tournament.prizes], 4)}."
