"""The club's nights and payments, for the dealer to put right."""

from referee.app import Question, answer
from referee.app.live.buttons import Blank, Button, Pick, one_of
from referee.app.live.panels.blocks import Panel, PanelRequest, buttons, panel, rows
from referee.app.opening import unfinished
from referee.app.report import Paragraph, Subheading
from referee.core.pay_links import SERVICES
from referee.core.words import counted
from referee.journal import catalog
from referee.journal.books import Books
from referee.journal.decisions import Decisions
from referee.journal.session import Session
from referee.ledger.payments import payment_told
from referee.ledger.regulars import regulars_in

_LATEST_PAYMENTS = 50


def nights(request: PanelRequest) -> Panel:
    journal = request.session.journal
    void = Decisions.read(journal).void
    listed = [
        Button(each.name, (each.name,), f"{each.started:%Y-%m-%d}{' · void' if each.id in void else ''}", panel="night")
        for each in reversed(catalog.headings(journal))
    ]
    return panel("Nights", rows(listed))


def night(request: PanelRequest) -> Panel:
    session = Session.open(request.session.journal, request.words)
    this_night = {"night": session.name}
    if session.id in Decisions.read(session.journal).void:
        about = "This night is void, so it is off the tab and the standings."
        voiding = Button("Put it back on the books", action="unvoid", fields=this_night)
    else:
        about = unfinished(session) or f"It has {counted(len(session.names), 'player')}."
        voiding = Button("Void this night", note="Nothing is deleted", action="void", fields=this_night)
    reopen = Button("Open this night", (session.name,), "On this screen only", action="reopen")
    return panel(session.name, Paragraph(about), buttons(None if session.id == request.session.id else reopen, voiding))


def payments(request: PanelRequest) -> Panel:
    journal = request.session.journal
    books = Books.read(journal)
    regulars = [Pick(each.name, each.name) for each in regulars_in(journal)]
    if len(regulars) < 2:
        return panel("Payments", Paragraph("A payment needs two regulars. Seat the players first."))
    blanks = [
        one_of("Who paid", *regulars, name="payer"),
        one_of("Who was paid", *regulars, name="payee"),
        Blank("amount", "Amount", "amount"),
        Blank("text", "Note", "note", optional=True),
        Blank("text", "The day, if not today", "on", optional=True, about="As in 2026-03-05."),
    ]
    currencies = dict.fromkeys(each.currency for each in reversed(books.nights))
    if len(currencies) > 1:
        blanks.append(one_of("Currency", *(Pick(sign, sign) for sign in currencies), name="currency"))
    made = [Pick(payment_told(each), str(each.number)) for each in reversed(books.payments[-_LATEST_PAYMENTS:])]
    return panel(
        "Payments",
        buttons(
            Button("Record a payment", tuple(blanks), action="pay"),
            Button("Take one back", (one_of("Which", *made, name="payment"),), action="unpay") if made else None,
            Button("Pay links", panel="handles"),
        ),
        Subheading("Recorded here") if made else None,
        *(Paragraph(each.label) for each in made),
    )


def handles(request: PanelRequest) -> Panel:
    report = answer(request.record, request.audience, Question("handle"))
    regulars = [Pick(each.name, each.name) for each in regulars_in(request.session.journal)]
    whose = one_of("Whose", *regulars, name="player")
    service = one_of("Service", *(Pick(each.title, key) for key, each in SERVICES.items()), name="service")
    return panel(
        report.title,
        *report.blocks,
        buttons(
            Button("Set a handle", (whose, service, Blank("text", "Handle", "handle")), action="handle")
            if regulars
            else None,
            Button("Clear a handle", (whose, service), action="handle") if report.data else None,
        ),
    )
