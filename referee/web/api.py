"""The requests under /api. The first four are for programs too, and the rest serve only the pages."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from typing import Annotated
from urllib.parse import quote as percent_encoded

from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route
from starlette.types import Message, Receive, Scope, Send

from referee.app import Records, secrecy
from referee.app.handles import MAX_LINE, ROOM, NotYourMove, Unusable, Viewer
from referee.app.live import plain
from referee.app.live.buttons import Filled, fields_of, line_of
from referee.app.live.club import club_actions
from referee.app.live.panels import DEALERS_PANELS, SEATS_PANELS, money
from referee.app.live.panels.blocks import PanelRequest
from referee.app.live.table import Conflict, Doubted, Unconfirmed
from referee.app.question import read_number
from referee.core.errors import Breach, Refusal
from referee.web.addresses import Addresses
from referee.web.broadcast import Broadcast
from referee.web.guards import MAX_STREAMS, HttpError, RateLimiter, json_response, read_body, refused
from referee.web.render import render

_STALLED = 30  # seconds that a screen may take nothing, before it is dropped
_STATUSES = {NotYourMove: 403, Conflict: 409, Unusable: 503}


_After = Annotated[int, Field(ge=0)]
_Id = Annotated[str, Field(min_length=1, max_length=100)] | Annotated[int, Field(ge=0, lt=10**20)]


class LineBody(BaseModel):
    line: Annotated[str, Field(min_length=1)]
    after: _After
    id: _Id


class TapBody(BaseModel):
    """A button's words and its blanks, or what the dealer typed."""

    parts: Annotated[list[str | Filled], Field(min_length=1)]
    after: _After
    id: _Id
    typed: bool = False  # so it may be a question
    sure: bool = False  # a caution about it has been answered


class ClaimBody(BaseModel):
    name: Annotated[str, Field(min_length=1)]
    id: Annotated[str, Field(max_length=100)] = ""  # the phone's secret, by which it can ask again


class FormBody(BaseModel):
    words: Annotated[str, Field(max_length=MAX_LINE)] = ""
    blanks: list[Filled] = []


class Api:
    def __init__(self, broadcast: Broadcast, addresses: Addresses) -> None:
        self.broadcast = broadcast
        self.live = broadcast.live
        self.addresses = addresses
        self.rate_limiter = RateLimiter()
        self.streams: Counter[Viewer] = Counter()

    def routes(self) -> list[Route]:
        return [
            Route("/api/view", self.view),
            Route("/api/events", self.events),
            Route("/api/lines", self.lines, methods=["POST"]),
            Route("/api/seats", self.seats, methods=["POST"]),
            Route("/api/taps", self.taps, methods=["POST"]),
            Route("/api/invitation", self.invitation),
            Route("/api/actions/{name}", self.action, methods=["POST"]),
            Route("/api/panels/{name}", self.panel, methods=["POST"]),
            Route("/api/files/{name}", self.file, methods=["POST"]),
        ]

    def viewer(self, request: Request) -> Viewer:
        if not (viewer := self.broadcast.viewer(_key(request))):
            raise HttpError(401, "That key does not open this table.", "Scan the code on the TV again.")
        request.state.viewer = viewer
        if request.method == "POST":
            self.rate_limiter.check(viewer)
        return viewer

    async def view(self, request: Request) -> Response:
        self.viewer(request)
        await self.broadcast.run(self.live.refresh)
        return json_response(self.live.views[self.viewer(request)])

    async def events(self, request: Request) -> Response:
        viewer = self.viewer(request)
        if self.streams[viewer] >= MAX_STREAMS:
            raise HttpError(429, f"That key is at its limit of {MAX_STREAMS} screens.", "Close one.", rule="limit")
        if self.broadcast.stuck:
            await self.broadcast.run(self.live.refresh)  # meets the fault, and answers with it
        return _EventStream(self, viewer, _key(request))

    def check_may_play(self, request: Request) -> None:
        if self.viewer(request) == ROOM:
            raise HttpError(403, "The table's key only watches.", "Claim a seat to play.", rule="phone")

    async def lines(self, request: Request) -> Response:
        self.check_may_play(request)
        sent = await read_body(request, LineBody)
        viewer = self.viewer_still(request)
        return json_response(
            await self.broadcast.run(lambda: self.live.enter(viewer, sent.line, sent.after, str(sent.id)))
        )

    async def taps(self, request: Request) -> Response:
        self.check_may_play(request)
        sent = await read_body(request, TapBody)
        viewer, line = self.viewer_still(request), line_of(sent.parts)

        def take() -> object:
            if sent.typed and viewer.is_dealer and self.live.is_question(line):
                return {"panel": "typed"}
            try:
                return self.live.enter(viewer, line, sent.after, str(sent.id), cautious=not sent.sure)
            except Refusal as refusal:
                if viewer.seat or not sent.typed:
                    plain.reword(refusal)
                raise

        return json_response(await self.broadcast.run(take))

    def viewer_still(self, request: Request) -> Viewer:
        """A seat may have been released while the body of its request was on the way."""
        if not (viewer := self.broadcast.viewer(_key(request))):
            raise HttpError(401, "The dealer has released this seat.", "Claim it again.")
        return viewer

    async def seats(self, request: Request) -> Response:
        if self.viewer(request).seat:
            raise HttpError(403, "This key has a seat already.", "Claim a seat with the table's key.", rule="phone")
        claim = await read_body(request, ClaimBody)
        return json_response({"key": await self.broadcast.run(lambda: self.live.claim(claim.name, claim.id))})

    async def invitation(self, request: Request) -> Response:
        if self.viewer(request).seat:
            raise _not_for_this_key()
        return json_response(self.addresses.invitation(self.live.keys.table, _reached_at(request)))

    async def action(self, request: Request) -> Response:
        viewer, live = self.viewer(request), self.live
        form = await read_body(request, FormBody)
        words = form.words
        fields = defaultdict(str, {name: values[0] for name, values in fields_of(form.blanks).items()})
        actions: dict[str, Callable[[], object]] = {}
        if (seat := self.viewer_still(request).seat) is not None:
            actions = {"flag": lambda: live.flag(seat, read_number(words, "42")), "release": lambda: live.release(seat)}
        elif viewer.is_dealer:
            actions = {
                "release": lambda: live.release(words),
                "replay": lambda: live.replay(read_number(words, "42") if words else None),
                "suits": lambda: live.use_four_colors(words == "4"),
                "night": lambda: live.start_night(fields["name"] or None, sure=bool(fields["sure"])),
                "address": lambda: self.addresses.pick(words),
                "reopen": lambda: live.reopen(words),
                **club_actions(live.journal, fields),
            }
        if not (action := actions.get(request.path_params["name"])):
            raise _not_for_this_key()
        await self.broadcast.run(action)
        return json_response({})

    async def panel(self, request: Request) -> Response:
        viewer = self.viewer(request)
        panels = DEALERS_PANELS if viewer.is_dealer else SEATS_PANELS
        panel = panels.get(request.path_params["name"])
        if viewer == ROOM or not panel:
            raise _not_for_this_key()
        return await self.ask(request, viewer, lambda asked: json_response(render(panel(asked))))

    async def file(self, request: Request) -> Response:
        def attached(asked: PanelRequest) -> Response:
            file = money.exported(asked, request.path_params["name"])
            disposition = f"attachment; filename*=UTF-8''{percent_encoded(file.name, safe='', errors='replace')}"
            headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
            return Response(file.data, headers=headers, media_type="application/octet-stream")

        if not (viewer := self.viewer(request)).is_dealer:
            raise _not_for_this_key()
        return await self.ask(request, viewer, attached)

    async def ask(self, request: Request, viewer: Viewer, answer: Callable[[PanelRequest], Response]) -> Response:
        """A question has a thread and a connection of its own, so that a long export holds up no tap."""
        form, live = await read_body(request, FormBody), self.live
        keys, fields = live.keys, fields_of(form.blanks)
        session = live.session_of(viewer)
        if session is not live.session:
            keys = keys._replace(seats={})  # the phones are at tonight's seats
        tv_link = self.addresses.best(_reached_at(request)).link("table", keys.table)
        invitation = partial(self.addresses.invitation, keys.table, _reached_at(request))

        def answered() -> Response:
            with Records(live.journal.path, session.name) as record:
                return answer(
                    PanelRequest(record.session, viewer, form.words, fields, keys, tv_link, invitation, live.pinned)
                )

        return await run_in_threadpool(answered)


def on_refusal(request: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, Refusal)
    status = next((status for kind, status in _STATUSES.items() if isinstance(refusal, kind)), 422)
    if isinstance(refusal, HttpError):
        return refused(refusal, refusal.http_status)
    if isinstance(refusal, Doubted):
        return refused(refusal, status, replies=[{"label": each.label, "line": each.line} for each in refusal.replies])
    if isinstance(refusal, Unconfirmed):
        return refused(refusal, status, anyway=refusal.anyway)
    secrecy.redact_refusal(refusal, request.state.viewer)
    if request.state.viewer.is_dealer:
        return refused(refusal, status, may_allow=isinstance(refusal, Breach))
    return refused(refusal, status)


def _key(request: Request) -> str:
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else ""


def _reached_at(request: Request) -> str:
    """Which of this machine's addresses the request came to."""
    return str(request.scope["server"][0])


def _not_for_this_key() -> HttpError:
    return HttpError(403, "That is not for this key.", "Ask the dealer.", rule="phone")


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
