"""The outside of every request: its failure, its safety headers, its log line and its metrics."""

import logging
import time

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from slotwise.server.failures import failure
from slotwise.server.metrics import Metrics

logger = logging.getLogger(__name__)

_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
}


class Observer:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started, status = time.perf_counter(), 0

        async def sending(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, headers = message["status"], MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                self._record(scope, status, time.perf_counter() - started)
            await send(message)

        try:
            await self._app(scope, receive, sending)
        except Exception as error:
            if status:
                raise
            is_owner = scope.get("state", {}).get("is_owner", False)
            await failure(error, is_owner=is_owner)(scope, receive, sending)
        return None

    def _record(self, scope: Scope, status: int, seconds: float) -> None:
        # The route's pattern and not its address, which may hold a key or a person's id.
        route = getattr(scope.get("route"), "path_format", "other")
        self._metrics.requests.labels(route, status).inc()
        self._metrics.seconds.labels(route).observe(seconds)
        if scope["method"] not in ("GET", "HEAD") or status >= 400:
            logger.info("%s %s %d %.0f ms", scope["method"], route, status, seconds * 1000)
