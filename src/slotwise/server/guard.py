"""What every request passes before any route sees it: host, origin, rate, key and size."""

import base64
import secrets
from contextlib import suppress

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from slotwise.server.failures import page_to_wait_on, refusal
from slotwise.server.queueing import VISITOR_ADDRESS
from slotwise.server.rates import Rate, client_of
from slotwise.server.settings import MOST_BODY_BYTES, Settings, is_loopback

_PUBLIC_PATHS = ("/chat/", "/webhooks/rest/")
"""All that `--public` opens."""
_READS_FOR_A_WRITE = 10  # a page load is several requests, and none of them runs the model
# Basic, because a browser then asks for the key by itself and sends it with every request.
_CHALLENGE = {"WWW-Authenticate": 'Basic realm="slotwise: any name, and the key as password"'}


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        self._owners_rate = Rate(settings.rate)
        self._visitors_rate = Rate(settings.visitor_rate)
        self._reading_rate = Rate(settings.visitor_rate * _READS_FOR_A_WRITE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        # Rasa reads any body as JSON, and its clients rely on that. Forms from other sites are
        # stopped by their origin.
        MutableHeaders(scope=scope)["content-type"] = "application/json"
        request = Request(scope)
        request.state.is_owner = is_owner = self._has_key(request)
        VISITOR_ADDRESS.set(None if is_owner else client_of(_address(request)))
        answer = self._refusal(request, is_owner) or self._app
        return await answer(scope, receive, send)

    def _refusal(self, request: Request, is_owner: bool) -> Response | None:
        settings, host = self._settings, request.headers.get("host", "")
        # Any site can point a name of its own at 127.0.0.1, and would then be "the same origin".
        if settings.key is None and not is_loopback(_without_port(host)):
            return refusal(403, "a server without a key answers only to localhost")
        if _is_from_another_site(request) and request.headers["origin"] not in settings.origins:
            return refusal(403, "this origin is not listed. The owner can add it with --origin")
        is_open = settings.is_public and f"{request.scope['path']}/".startswith(_PUBLIC_PATHS)
        rate = self._owners_rate if is_owner else self._visitors_rate
        if is_open and not is_owner and request.method in ("GET", "HEAD"):
            rate = self._reading_rate
        if wait := rate.seconds_to_wait(_address(request)):
            if "text/html" in request.headers.get("accept", ""):
                return page_to_wait_on(wait, settings.origins)
            message = f"over {rate.limit:,} requests a minute. Try again in {wait} seconds"
            return refusal(429, message, {"Retry-After": str(wait)})
        if not (is_owner or is_open):
            return refusal(401, "this needs the owner's key, as a bearer token", _CHALLENGE)
        length = request.headers.get("content-length", "")
        if length.isdecimal() and int(length) > MOST_BODY_BYTES:
            return refusal(413, f"the body is over {MOST_BODY_BYTES:,} bytes")
        return None

    def _has_key(self, request: Request) -> bool:
        if self._settings.key is None:
            return True
        scheme, _, credentials = request.headers.get("authorization", "").partition(" ")
        offered = [request.query_params.get("token", "").encode()]  # as Rasa's clients send it
        if scheme.lower() == "bearer":
            offered.append(credentials.strip().encode())
        # The owner's browser adds this by itself, also to what a listed site's script sends.
        elif scheme.lower() == "basic" and not _is_from_another_site(request):
            with suppress(ValueError):
                offered.append(base64.b64decode(credentials).partition(b":")[2])
        return any(secrets.compare_digest(one, self._settings.key.encode()) for one in offered)


def _address(request: Request) -> str:
    return request.client.host if request.client else "unknown"


def _is_from_another_site(request: Request) -> bool:
    host = request.headers.get("host", "")
    return request.headers.get("origin") not in (None, f"http://{host}", f"https://{host}")


def _without_port(host: str) -> str:
    name, _, port = host.rpartition(":")
    return name if port.isdecimal() else host
