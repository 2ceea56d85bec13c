"""The requests under /api. The first four are for programs too, and the rest serve only the pages."""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import Annotated
from urllib.parse import quote as percent_encoded

from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route
from starlette.types import Message, Receive, Scope, Send

from referee.core.errors import Breach, Refusal
from referee.journal.failures import Unusable
from referee.journal.journal import Journal
from referee.journal.session import Session
from referee.notation.reader import MAX_LINE
from referee.table.senders import NotYourMove
from referee.table.view import ROOM, Viewer
from referee.web.addresses import Address
from referee.web.broadcast import Broadcast
from referee.web.guards import MAX_STREAMS, Pace, TurnedAway, json_response, read_body, refused
from referee.web.live import Conflict
from referee.web.panels import DEALERS_PANELS, SEATS_PANELS, money
from referee.web.panels.blocks import Question, number_in

_STALLED = 30  # seconds that a screen may take nothing, before it is dropped
_STATUSES = {NotYourMove: 403, Conflict: 409, Unusable: 503}


class Line(BaseModel):
    line: Annotated[str, Field(min_length=1)]
    after: Annotated[int, Field(ge=0)]
    id: Annotated[str, Field(min_length=1, max_length=100)] | Annotated[int, Field(ge=0, lt=10**20)]


class Claim(BaseModel):
    name: Annotated[str, Field(min_length=1)]


class Words(BaseModel):
    words: Annotated[str, Field(max_length=MAX_LINE)]


class Api:
    def __init__(self, broadcast: Broadcast, address: Address) -> None:
        self.broadcast = broadcast
        self.live = broadcast.live
        self.address = address
        self.pace = Pace()
        self.streams: Counter[Viewer] = Counter()

    def routes(self) -> list[Route]:
        return [
            Route("/api/view", self.view),
            Route("/api/events", self.events),
            Route("/api/lines", self.lines, methods=["POST"]),
            Route("/api/seats", self.seats, methods=["POST"]),
            Route("/api/invitation", self.invitation),
            Route("/api/actions/{name}", self.action, methods=["POST"]),
            Route("/api/panels/{name}", self.panel, methods=["POST"]),
            Route("/api/files/{name}", self.file, methods=["POST"]),
        ]

    def viewer(self, request: Request) -> Viewer:
        if not (viewer := self.broadcast.viewer(_key(request))):
            raise TurnedAway(401, "That key does not open this table.", "Scan the code on the TV again.")
        request.state.viewer = viewer
        if request.method == "POST":
            self.pace.check(viewer)
        return viewer

    async def view(self, request: Request) -> Response:
        self.viewer(request)
        await self.broadcast.run(self.live.refresh)
        return json_response(self.live.views[self.viewer(request)])

    async def events(self, request: Request) -> Response:
        viewer = self.viewer(request)
        if self.streams[viewer] >= MAX_STREAMS:
            raise TurnedAway(429, f"That key is at its limit of {MAX_STREAMS} screens.", "Close one.", rule="limit")
        return _EventStream(self, viewer, _key(request))

    async def lines(self, request: Request) -> Response:
        if self.viewer(request) == ROOM:
            raise TurnedAway(403, "The table's key only watches.", "Claim a seat to play.", rule="phone")
        sent = await read_body(request, Line)
        viewer = self.viewer_still(request)
        return json_response(
            await self.broadcast.run(lambda: self.live.enter(viewer, sent.line, sent.after, str(sent.id)))
        )

    def viewer_still(self, request: Request) -> Viewer:
        """A seat may have been released while the body of its request was on the way."""
        if not (viewer := self.broadcast.viewer(_key(request))):
            raise TurnedAway(401, "The dealer has released this seat.", "Claim it again.")
        return viewer

    async def seats(self, request: Request) -> Response:
        if self.viewer(request).seat:
            raise TurnedAway(403, "This key has a seat already.", "Claim a seat with the table's key.", rule="phone")
        claim = await read_body(request, Claim)
        return json_response({"key": await self.broadcast.run(lambda: self.live.claim(claim.name))})

    async def invitation(self, request: Request) -> Response:
        if self.viewer(request).seat:
            raise _not_for_this_key()
        return json_response(self.address.invitation(self.live.keys.table))

    async def action(self, request: Request) -> Response:
        viewer, live = self.viewer(request), self.live
        words = (await read_body(request, Words)).words
        actions: dict[str, Callable[[], None]] = {}
        if (seat := self.viewer_still(request).seat) is not None:
            actions = {"flag": lambda: live.flag(seat, number_in(words)), "release": lambda: live.release(seat)}
        elif viewer.is_dealer:
            actions = {
                "release": lambda: live.release(words),
                "replay": lambda: live.replay(number_in(words) if words else None),
                "suits": lambda: live.use_four_colors(words == "4"),
                "settle": lambda: live.mark_earlier_nights(settled=words != "reopen"),
                "merge": lambda: live.merge_regulars(words),
                "unmerge": lambda: live.unmerge_regular(words),
                "night": lambda: live.start_night(words or None),
            }
        if not (action := actions.get(request.path_params["name"])):
            raise _not_for_this_key()
        await self.broadcast.run(action)
        return json_response({})

    async def panel(self, request: Request) -> Response:
        viewer = self.viewer(request)
        panels = DEALERS_PANELS if viewer.is_dealer else SEATS_PANELS if viewer.seat else {}
        if not (panel := panels.get(request.path_params["name"])):
            raise _not_for_this_key()
        return await self.ask(request, viewer, lambda question: json_response(panel(question)))

    async def file(self, request: Request) -> Response:
        def attached(question: Question) -> Response:
            name, data = money.exported(question, request.path_params["name"])
            disposition = f"attachment; filename*=UTF-8''{percent_encoded(name, safe='', errors='replace')}"
            headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
            return Response(data, headers=headers, media_type="application/octet-stream")

        if not (viewer := self.viewer(request)).is_dealer:
            raise _not_for_this_key()
        return await self.ask(request, viewer, attached)

    async def ask(self, request: Request, viewer: Viewer, answer: Callable[[Question], Response]) -> Response:
        """A question has a thread and a connection of its own, so that a long export holds up no tap."""
        words, live = (await read_body(request, Words)).words, self.live

        def answered() -> Response:
            with Journal(live.journal.path) as journal:
                session = Session.open(journal, live.session.name)
                return answer(Question(session, viewer, words, live.keys, self.address, live.pinned))

        return await run_in_threadpool(answered)


def on_refusal(request: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, Refusal)
    status = next((status for kind, status in _STATUSES.items() if isinstance(refusal, kind)), 422)
    if isinstance(refusal, TurnedAway):
        return refused(refusal, refusal.http_status)
    if request.state.viewer.is_dealer:
        return refused(refusal, status, may_allow=isinstance(refusal, Breach))
    refusal.hint = ""  # it tells the dealer what to type
    return refused(refusal, status)


def _key(request: Request) -> str:
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else ""


def _not_for_this_key() -> TurnedAway:
    return TurnedAway(403, "That is not for this key.", "Ask the dealer.", rule="phone")


class _EventStream(StreamingResponse):
    """Counted while it is open, and dropped if its screen stops reading."""

    def __init__(self, api: Api, viewer: Viewer, key: str) -> None:
        headers = {"Cache-Control": "no-store", "Connection": "close"}
        super().__init__(api.broadcast.events(key), headers=headers, media_type="text/event-stream")
        self.streams, self.viewer = api.streams, viewer

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_in_time(message: Message) -> None:
            async with asyncio.timeout(_STALLED):
                await send(message)

        self.streams[self.viewer] += 1
        try:
            await super().__call__(scope, receive, send_in_time)
        except TimeoutError:
            pass
        finally:
            self.streams[self.viewer] -= 1
