"""Life behind a reverse proxy: the sub-path that it serves us under, and whether it is believed."""

import logging
import re

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

logger = logging.getLogger(__name__)

_SUB_PATH = re.compile(r"(/[\w~-][\w.~-]*)+", re.ASCII)


class Proxied:
    """Lies inside the guard, which so judges the very path that is routed."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._has_warned = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            headers = Headers(scope=scope)
            self._warn_if_unbelieved(scope, headers.get("x-forwarded-for"))
            # The pages' addresses are relative. Only /docs and redirects need to know this.
            prefix = headers.get("x-forwarded-prefix", "").rstrip("/")
            if _SUB_PATH.fullmatch(prefix):
                scope.update(root_path=prefix, path=prefix + scope["path"])
        await self._app(scope, receive, send)

    def _warn_if_unbelieved(self, scope: Scope, forwarded_for: str | None) -> None:
        """Uvicorn has put the forwarded address in the client's place if it trusts the proxy."""
        client = scope["client"][0] if scope.get("client") else ""
        if forwarded_for and client not in forwarded_for and not self._has_warned:
            self._has_warned = True
            logger.warning(
                "%s sent X-Forwarded-For, which is ignored. If that is your proxy, all visitors "
                "share one address's limits until you name it in FORWARDED_ALLOW_IPS",
                client,
            )
