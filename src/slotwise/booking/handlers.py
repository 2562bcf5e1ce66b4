"""Telling the owner's function or webhook. Both take and give plain JSON."""

import asyncio
import importlib
import json
import os
import reprlib
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from slotwise.booking.verdicts import Verdict, read_verdict
from slotwise.core.booking_rules import BookingRules
from slotwise.core.errors import SlotwiseError
from slotwise.core.urls import UnsetVariable, fill_in
from slotwise.files import MEGABYTE

_REFUSING_STATUSES = (409, 422)


class HandlerError(SlotwiseError):
    """The handler gave no clear answer, so it may or may not have acted."""


def has_handler(rules: BookingRules) -> bool:
    return bool(rules.function or rules.webhook)


def tell(rules: BookingRules, event: dict[str, Any]) -> Verdict:
    if not has_handler(rules):
        return Verdict(True)
    name = f"the booking function {rules.function}" if rules.function else "the booking webhook"
    try:
        answer = _within(rules.timeout, lambda: _ask(rules, event))
        verdict = read_verdict(answer, event["action"])
    except (HandlerError, UnsetVariable) as error:
        raise HandlerError(f"{name}: {error}") from error
    except TimeoutError as error:
        raise HandlerError(f"{name}: no answer in {rules.timeout:g} seconds") from error
    except (Exception, SystemExit) as error:
        raise HandlerError(f"{name}: {type(error).__name__}: {error}") from error
    if verdict is None:
        raise HandlerError(
            f"{name}: answered {reprlib.repr(answer)}, which is no clear yes or no. Answer with "
            'nothing, {"ok": true} or {"ok": false, "reason": "..."}'
        )
    return verdict


def _within(seconds: float, work: Callable[[], object]) -> object:
    """A daemon thread, not an executor: a handler that hangs must not keep the process alive."""
    result: Future[object] = Future()

    def run() -> None:
        try:
            result.set_result(work())
        except BaseException as error:  # noqa: BLE001 - raised again in the caller's thread
            result.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return result.result(seconds)


def _ask(rules: BookingRules, event: dict[str, Any]) -> object:
    if rules.function is None:
        return asyncio.run(_post(rules, event))
    module, _, name = rules.function.partition(":")
    answer = getattr(importlib.import_module(module), name)(event)
    return asyncio.run(answer) if asyncio.iscoroutine(answer) else answer


async def _post(rules: BookingRules, event: dict[str, Any]) -> object:
    """Asynchronous for its deadline: httpx's own starts again with each byte that arrives."""
    import httpx

    url, headers = fill_in(rules.webhook or "", os.environ), {"Idempotency-Key": event["key"]}
    body = bytearray()
    async with (
        asyncio.timeout(rules.timeout),
        httpx.AsyncClient(timeout=None, follow_redirects=False) as client,
        client.stream("POST", url, json=event, headers=headers) as response,
    ):
        async for chunk in response.aiter_bytes():
            body += chunk
            if len(body) > MEGABYTE:
                raise HandlerError("answered with more than 1 MB")
    answer = _parsed(body.decode("utf-8-sig", errors="replace").strip())
    # A bare 409 may only mean that the first request under this key is still running.
    says_no = isinstance(answer, dict) and answer.get("ok") is False
    if response.is_success or (response.status_code in _REFUSING_STATUSES and says_no):
        return answer
    raise HandlerError(f"answered with status {response.status_code}")


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except ValueError:
        return text or None
