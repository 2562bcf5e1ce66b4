"""Every failure as a status and `{"detail": REASON}`. A visitor is told nothing of the inside."""

import logging
import traceback
from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse

from slotwise.conversations.events import Conflict, NoConversation
from slotwise.core.errors import ProjectError, SlotwiseError
from slotwise.storage.database import StoreError

logger = logging.getLogger(__name__)

_MOST_FAULTS = 5


def refusal(status: int, reason: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    return JSONResponse({"detail": reason.encode(errors="replace").decode()}, status, headers)


def page_to_wait_on(seconds: int, framed_by: Sequence[str]) -> HTMLResponse:
    """For a browser that is over its rate. It asks again by itself."""
    page = (
        '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">'
        f'<meta http-equiv="refresh" content="{seconds}"><title>One moment</title>'
        '<main style="font-family: system-ui, sans-serif; margin: 2em"><h1>One moment</h1>'
        f"<p>That was a lot of requests. This page comes back in {seconds} seconds.</p></main>"
    )
    policy = " ".join(["frame-ancestors 'self'", *framed_by])
    return HTMLResponse(page, 429, {"Retry-After": str(seconds), "Content-Security-Policy": policy})


async def invalid_request(_: Request, error: Exception) -> JSONResponse:
    assert isinstance(error, RequestValidationError)
    return refusal(422, "; ".join(map(_explained, error.errors()[:_MOST_FAULTS])))


def _explained(fault: Mapping[str, Any]) -> str:
    if fault["type"] == "json_invalid":
        return f"the body is not valid JSON: {fault['ctx']['error']}"
    is_name = fault["type"] == "string_pattern_mismatch"
    cause = "must not be empty, or hold a control character" if is_name else fault["msg"]
    return f"{'.'.join(map(str, fault['loc']))}: {cause}"


def failure(error: Exception, *, is_owner: bool) -> JSONResponse:
    """Reasons are logged with `%r`, since they may quote a user or a cell."""
    if isinstance(error, StoreError | ProjectError):
        logger.warning("A database cannot be used: %r", str(error))
        cause = f": {error}" if is_owner else ". Try again shortly"
        return refusal(503, f"a database cannot be used just now{cause}", {"Retry-After": "2"})
    if isinstance(error, NoConversation):
        return refusal(404, str(error) if is_owner else "no conversation has this token")
    if isinstance(error, SlotwiseError):
        return refusal(409 if isinstance(error, Conflict) else 422, str(error))
    frames = "".join(traceback.format_tb(error.__traceback__))
    logger.error("A request failed:\n%s%r", frames, error)
    cause = f": {type(error).__name__}: {error}" if is_owner else ""
    return refusal(500, f"the server failed{cause}")
