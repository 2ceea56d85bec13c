"""Running a tournament: its menu, one player, a knockout, the tables, and the counts that a deal goes by."""

from dataclasses import replace

from referee.app.cautions import scratch_table
from referee.app.live import directing
from referee.app.live.buttons import Blank, Button, Filled, Pick, amount, line_of, one_of, players, some_of
from referee.app.live.panels.blocks import Panel, PanelRequest, Piece, buttons, finder, panel, rows
from referee.app.live.panels.drafts import Draft
from referee.app.live.panels.tournament_setup import set_up
from referee.app.live.plain import plain, reworded
from referee.app.report import Paragraph, Tabular
from referee.core.entries import DealKind, How
from referee.core.errors import Refusal, Unreadable
from referee.core.money import cash
from referee.core.verbs import Verb
from referee.core.words import caseless
from referee.notation.writer import write_name
from referee.table.view.standings import EntrantView, TournamentView

_PAID = one_of("Paid", Pick("On credit", ""), Pick("In cash", How.CASH))
_DEALS = {"icm": "ICM", "chips": "Chips", "even": "Even"}
_RECORD = Button("Record the counts", place="main")
_DEAL = Button("Record a hand", (Verb.HAND,), to_table=True)
_SET_CLOCK = Button("Set the clock", (Verb.CLOCK, "set", Blank("count", "Minutes left in this level")), to_table=True)
_ADD_ONS = Button("Add-ons", note="For several players at once", panel="addons")
_NO_SEARCH = 12  # players, who can be found by eye


def _tournament(request: PanelRequest) -> TournamentView:
    if not (tournament := request.view.tournament):
        raise Unreadable("No tournament is being played.", "Start one under More.", rule="tournament")
    return tournament


def _entrant(request: PanelRequest, tournament: TournamentView) -> EntrantView:
    for entrant in tournament.entrants:
        if entrant.seat == request.words:
            return entrant
    raise Unreadable("That player is not in the tournament.", "Pick another.", rule="name")


def menu(request: PanelRequest) -> Panel:
    view = request.view
    if not view.tournament or view.tournament.finished:
        return set_up(request)
    tournament = view.tournament
    levels = [
        [each.title, " / ".join(filter(None, (each.blinds, each.ante))), str(each.seconds // 60)]
        for each in tournament.clock.levels
    ]
    return panel(
        "The tournament",
        buttons(*directing.clock_buttons(tournament.clock), _SET_CLOCK, None if view.hand else _DEAL),
        rows(
            [
                Button("Entrants", note="Bust, rebuy, add on, count or move", panel="entrants"),
                Button("Late entry", note="Someone who has just come", panel="late"),
                *([_ADD_ONS] if any(each.may_add_on for each in tournament.entrants) else []),
                Button("Tables", note="The draw, and who sits where", panel="tables"),
                Button("Counts and deals", note="ICM, by chips or even, side by side", panel="deals"),
                Button("Change the terms", note="Rebuys, levels and prizes, from now on", panel="terms"),
            ]
        ),
        Tabular(
            ["Place", "Prize"], [[each.place, cash(each.amount, tournament.currency)] for each in tournament.prizes]
        ),
        Tabular(["Level", "Blinds and ante", "Min"], levels),
    )


def late_entry(request: PanelRequest) -> Panel:
    entered = {each.seat for each in _tournament(request).entrants}
    waiting = players(seat for seat in request.view.seats if seat.id not in entered)
    draft = Draft(request.fields)
    name = draft.one(Blank("one", "Who", "seated", options=(Pick("Someone new", ""), *waiting))) if waiting else ""
    seating = []
    if not name:
        name = Filled([draft.one(Blank("name", "Name", "name"))], "name").words
        seating = [f"{Verb.SEAT} {name}"]
    line = "; ".join([*seating, line_of([name, Verb.BUY_IN, draft.one(replace(_PAID, name="paid"))])])
    enter = Button("Enter the player", (line,), place="main", to_table=True)
    if not name:
        return panel("Late entry", draft.form(enter, "Give the player's name.", ready=False))
    try:
        after = _after(request, [line])
    except Refusal as refusal:
        return panel("Late entry", draft.form(enter, reworded(refusal), ready=False))
    new = after.entrants[-1]
    says = f"{new.name} will pay {cash(new.paid, after.currency)} for {new.chips:,} chips."
    return panel("Late entry", draft.form(enter, f"{says} {new.standing}." if after.tables else says))


def add_ons(request: PanelRequest) -> Panel:
    tournament, draft = _tournament(request), Draft(request.fields)
    options = tuple(Pick(each.name, write_name(each.name)) for each in tournament.entrants if each.may_add_on)
    buyers = draft.several(Blank("some", "Who", "who", options=options))
    paid = draft.one(replace(_PAID, name="paid"))
    sell = Button("Add on", place="main", to_table=True)
    if not buyers:
        return panel("Add-ons", draft.form(sell, "Tick each player who adds on.", ready=False))
    line = "; ".join(line_of([name, Verb.ADD_ON, paid]) for name in buyers)
    says = f"The prize pool will be {cash(_after(request, [line]).pool, tournament.currency)}."
    return panel("Add-ons", draft.form(replace(sell, words=(line,)), says))


def entrants(request: PanelRequest) -> Panel:
    """List them for the other tables' sake, while a hand takes up the screen."""
    tournament = _tournament(request)
    return panel("Entrants", _to_pick_from([directing.player(tournament, each) for each in tournament.entrants]))


def entrant(request: PanelRequest) -> Panel:
    tournament = _tournament(request)
    player = _entrant(request, tournament)
    name = write_name(player.name)
    paid, won = cash(player.paid, tournament.currency), cash(player.won, tournament.currency)
    offers = [replace(each, label=f"{each.label} {each.note}", note="") for each in directing.purchases(player)]
    if player.place is None:
        offers.insert(0, directing.bust(tournament, player))
        offers.append(Button("Count chips", (name, Verb.COUNT, Blank("count", "Chips counted"))))
    if player.place is None and len(tournament.tables) > 1:
        tables = (Pick(f"Table {each.number}", str(each.number)) for each in tournament.tables)
        offers.append(Button("Move", (name, Verb.MOVES, one_of("To", *tables))))
    return panel(
        player.name,
        Paragraph(f"{player.standing} · paid {paid} · won {won}", "soft"),
        buttons(*offers, Button("Seat and phone", (player.seat,), panel="player")),
    )


def knockout(request: PanelRequest) -> Panel:
    tournament = _tournament(request)
    player = _entrant(request, tournament)
    busts = f"{write_name(player.name)} {Verb.BUSTS} by"
    others = [each for each in tournament.entrants if each.place is None and each is not player]
    table_of = {each.name: table.number for table in tournament.tables for each in table.seats}
    others.sort(key=lambda each: table_of.get(each.name) != table_of.get(player.name))
    choices = [Button(each.name, (f"{busts} {write_name(each.name)}",), to_table=True) for each in others]
    several = Button(
        "Several share it",
        (busts, some_of("Who", (Pick(each.name, write_name(each.name)) for each in others))),
        to_table=True,
    )
    return panel(
        f"Who knocked out {player.name}?", _to_pick_from(choices), buttons(several) if len(others) > 1 else None
    )


def _to_pick_from(choices: list[Button]) -> Piece:
    if len(choices) <= _NO_SEARCH:
        return rows(choices)
    return finder("Find a player", {"Players": [(each, caseless(each.label)) for each in choices]})


def mover(request: PanelRequest) -> Panel:
    for move in _tournament(request).moves:
        if move.words == request.words:
            choices = (Button(name, (directing.move_to(name, move.table),), to_table=True) for name in move.names)
            return panel(f"Who moves to table {move.table}?", Paragraph(f"{move.words}.", "soft"), rows(choices))
    return tables(request)


def tables(request: PanelRequest) -> Panel:
    tournament = _tournament(request)
    moves = directing.seat_moves(tournament)
    return panel(
        "Tables",
        rows(moves) if moves else None,
        *(
            Tabular([f"Table {table.number}", "Seat"], [[each.name, str(each.number)] for each in table.seats])
            for table in tournament.tables
        ),
        buttons(Button("Draw again" if tournament.tables else "Draw the seats", (Verb.TABLES,))),
    )


def deals(request: PanelRequest) -> Panel:
    """Each deal is tried on a copy of the table, so what is shown is what would be paid."""
    tournament, draft = _tournament(request), Draft(request.fields)
    if tournament.finished:
        return panel("Counts and deals", Paragraph("The tournament is over."))
    left = [each for each in tournament.entrants if each.place is None]
    counts = []
    for each in left:
        about = "" if tournament.uncounted else f"Last recorded: {each.chips:,}."
        blank = Blank("count", f"{each.name}'s chips", f"count {each.seat}", about=about)
        if typed := draft.one(blank):
            counts.append(line_of([write_name(each.name), Verb.COUNT, Filled([typed], "count")]))
    says = f"There are {tournament.chips_in_play:,} chips in play."
    try:
        counted = _after(request, counts)
    except Refusal as refusal:
        return panel("Counts and deals", draft.form(_RECORD, reworded(refusal), ready=False), Paragraph(says, "soft"))
    control = draft.form(replace(_RECORD, words=("; ".join(counts),)), says, ready=bool(counts))
    return panel("Counts and deals", control, *_side_by_side(request, counts, counted), _agreed(counted))


def _agreed(tournament: TournamentView) -> Piece:
    """Offer a deal at amounts that the players name."""
    left = [each for each in tournament.entrants if each.place is None]
    to_share = cash(sum(prize.amount for prize in tournament.prizes[: len(left)]), tournament.currency)
    amounts = (word for each in left for word in (write_name(each.name), amount(f"{each.name}'s prize")))
    words = (Verb.CHOP, DealKind.AGREED, *amounts)
    return buttons(Button("Chop: Other amounts", words, f"{to_share} in all", to_table=True))


def _side_by_side(request: PanelRequest, counts: list[str], counted: TournamentView) -> list[Piece]:
    left = [each for each in counted.entrants if each.place is None]
    table = [[each.name] for each in left]
    offers, troubles = [], []
    for how, label in _DEALS.items():
        entries = [*counts, f"{Verb.CHOP} {how}"]
        try:
            prizes = {each.seat: cash(each.prize, counted.currency) for each in _after(request, entries).entrants}
            offers.append(Button(f"Chop: {label}", ("; ".join(entries),), to_table=True))
        except Refusal as refusal:
            prizes = {}
            troubles.append(plain(refusal.cause))
        for row, each in zip(table, left, strict=True):
            row.append(prizes.get(each.seat, "–"))
    return [
        Tabular(["Deal", *_DEALS.values()], table),
        Paragraph(" ".join(dict.fromkeys(troubles)), "warning") if troubles else None,
        buttons(*offers),
    ]


def _after(request: PanelRequest, entries: list[str]) -> TournamentView:
    trial = scratch_table(request.session)
    if entries:
        trial.enter("; ".join(entries))
    tournament = trial.view().tournament
    assert tournament
    return tournament
