"""The two pages and their files. They may run no script and load nothing but their own."""

from collections.abc import Sequence
from pathlib import Path

from fastapi import APIRouter, HTTPException
from fastapi.responses import FileResponse

from slotwise.server.service import Served

router = APIRouter(include_in_schema=False)

_STATIC = Path(__file__).parents[1] / "static"
# Not `mimetypes`, which on Windows follows the registry and may call a script plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css"}
_FILES = {
    (path.parent.name, path.name): path for path in _STATIC.glob("*/*") if path.suffix in _TYPES
}


@router.get("/")
async def owners_page() -> FileResponse:
    return _page("owner", ["'none'"])


@router.get("/chat")
async def chat_page(service: Served) -> FileResponse:
    return _page("chat", ["'self'", *service.settings.origins])


@router.get("/owner/{name}")
async def owners_file(name: str) -> FileResponse:
    return _file("owner", name)


@router.get("/chat/{name}")
async def chat_file(name: str) -> FileResponse:
    return _file("chat", name)


def _page(folder: str, framed_by: Sequence[str]) -> FileResponse:
    policy = "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'"
    headers = {"Content-Security-Policy": f"{policy}; frame-ancestors {' '.join(framed_by)}"}
    return FileResponse(_STATIC / folder / "index.html", headers=headers, media_type="text/html")


def _file(folder: str, name: str) -> FileResponse:
    if (path := _FILES.get((folder, name))) is None:
        raise HTTPException(404)
    return FileResponse(path, media_type=_TYPES[path.suffix])
