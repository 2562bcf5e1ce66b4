"""The chat page, the desk and their files. They may run no script but their own."""

import json
from collections.abc import Sequence
from pathlib import Path

import jinja2
from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import HTMLResponse

from slotwise.dialogue.talk import contact
from slotwise.server.service import Served, Service
from slotwise.server.visitor_view import title_of

router = APIRouter(include_in_schema=False)

_STATIC = Path(__file__).parents[1] / "static"
_PAGES = jinja2.Environment(loader=jinja2.FileSystemLoader(_STATIC), autoescape=True)
# Not `mimetypes`, which on Windows follows the registry and may call a script plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css"}
_FILES = {
    (path.parent.name, path.name): path.read_text("utf-8")
    for path in _STATIC.glob("*/*")
    if path.suffix in _TYPES
}
# So that a new title or colour shows at once, and an upgrade never mixes old scripts with new.
_FRESH = {"Cache-Control": "no-cache"}
_POLICY = "default-src 'self'; img-src data: http: https:; base-uri 'none'; form-action 'none'"


@router.get("/")
async def desk_page(service: Served) -> HTMLResponse:
    return _page("desk", service, ["'none'"])


@router.get("/chat")
async def chat_page(service: Served) -> HTMLResponse:
    return _page("chat", service, ["'self'", *service.settings.origins])


@router.get("/chat/look.css")
async def owners_colours(service: Served) -> Response:
    look = service.tables.definition.schema.chat
    rules = f":root {{ --brand: {look.colour}; --on-brand: {look.text_colour}; }}\n"
    return Response(rules, headers=_FRESH, media_type=_TYPES[".css"])


@router.get("/chat/embed.js")
async def embedding_script(service: Served) -> Response:
    schema = service.tables.definition.schema
    look = {"title": title_of(schema), "colour": schema.chat.colour, "ink": schema.chat.text_colour}
    script = _FILES["chat", "embed.js"].replace("OWNERS_LOOK", json.dumps(look))
    return Response(script, headers=_FRESH, media_type=_TYPES[".js"])


@router.get("/desk/{name}")
async def desk_file(name: str) -> Response:
    return _file("desk", name)


@router.get("/chat/{name}")
async def chat_file(name: str) -> Response:
    return _file("chat", name)


def _page(folder: str, service: Service, framed_by: Sequence[str]) -> HTMLResponse:
    schema = service.tables.definition.schema
    page = _PAGES.get_template(f"{folder}/index.html")
    policy = {"Content-Security-Policy": f"{_POLICY}; frame-ancestors {' '.join(framed_by)}"}
    text = page.render(title=title_of(schema), contact=contact(schema))
    return HTMLResponse(text, headers=_FRESH | policy)


def _file(folder: str, name: str) -> Response:
    if (text := _FILES.get((folder, name))) is None:
        raise HTTPException(404)
    return Response(text, headers=_FRESH, media_type=_TYPES[Path(name).suffix])
