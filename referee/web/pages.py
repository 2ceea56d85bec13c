"""The three pages and the card faces. They are the same for everyone, and hold nothing about any session."""

import mimetypes
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

_HERE = Path(__file__).parent
_SCREENS = {"/": "seat", "/table": "table", "/dealer": "dealer"}


@cache
def page_routes() -> list[BaseRoute]:
    for suffix, kind in ((".js", "text/javascript"), (".css", "text/css")):
        mimetypes.add_type(kind, suffix)  # the Windows registry may say otherwise, and a browser then runs nothing
    templates = Environment(loader=FileSystemLoader(_HERE / "templates"), autoescape=True, trim_blocks=True)
    page = templates.get_template("page.html")
    return [
        *(_fixed(path, page.render(screen=screen)) for path, screen in _SCREENS.items()),
        Mount("/static", StaticFiles(directory=_HERE / "static")),
    ]


def _fixed(path: str, html: str) -> Route:
    async def respond(_: Request) -> Response:
        return Response(html, media_type="text/html")

    return Route(path, respond)
