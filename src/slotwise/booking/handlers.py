"""Telling the owner's function or webhook. Both take and give plain JSON."""

import importlib
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from string import Template
from typing import Any, NamedTuple

from slotwise.core.booking_rules import BookingRules
from slotwise.core.errors import SlotwiseError

_LONGEST_REASON = 300
_REFUSING_STATUSES = (409, 422)


class HandlerError(SlotwiseError):
    """The handler gave no clear answer, so it may or may not have acted."""


class Verdict(NamedTuple):
    is_accepted: bool
    reason: str | None = None


def has_handler(rules: BookingRules) -> bool:
    return bool(rules.function or rules.webhook)


def tell(rules: BookingRules, event: dict[str, Any]) -> Verdict:
    if not has_handler(rules):
        return Verdict(True)
    name = f"the booking function {rules.function}" if rules.function else "the booking webhook"
    call = _call if rules.function else _post
    try:
        return _verdict(_within(rules.timeout, lambda: call(rules, event)))
    except HandlerError as error:
        raise HandlerError(f"{name}: {error}") from error
    except TimeoutError as error:
        raise HandlerError(f"{name}: no answer in {rules.timeout:g} seconds") from error
    except (Exception, SystemExit) as error:
        raise HandlerError(f"{name}: {type(error).__name__}: {error}") from error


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


def _call(rules: BookingRules, event: dict[str, Any]) -> object:
    module, _, name = (rules.function or "").partition(":")
    return getattr(importlib.import_module(module), name)(event)


def _post(rules: BookingRules, event: dict[str, Any]) -> object:
    import httpx

    response = httpx.post(
        _with_variables(rules.webhook or ""),
        json=event,
        headers={"Idempotency-Key": event["key"]},
        timeout=rules.timeout,
        follow_redirects=False,
    )
    try:
        answer = response.json()
    except ValueError:
        answer = None
    if response.is_success:
        return answer if isinstance(answer, dict | bool) else None
    # A bare 409 may only mean that the first request under this key is still running.
    says_no = isinstance(answer, dict) and answer.get("ok") is False
    if response.status_code in _REFUSING_STATUSES and says_no:
        return answer
    raise HandlerError(f"answered with status {response.status_code}")


class _Address(Template):
    idpattern = "(?!)"  # a bare $ stays as it is
    braceidpattern = r"\w+"


def _with_variables(url: str) -> str:
    for name in _Address(url).get_identifiers():
        if name not in os.environ:
            raise HandlerError(f"the environment variable {name} is not set")
    return _Address(url).safe_substitute(os.environ)


def _verdict(answer: object) -> Verdict:
    if answer is None or isinstance(answer, bool):
        return Verdict(answer is not False)
    if isinstance(answer, dict):
        # With a reason or an error but no "ok", success is too doubtful to claim.
        is_accepted = answer.get("ok", None if {"reason", "error"} & set(answer) else True)
        if isinstance(is_accepted, bool):
            reason = " ".join(str(answer.get("reason") or "").split())[:_LONGEST_REASON]
            return Verdict(is_accepted, reason or None)
    raise HandlerError('must answer with nothing, {"ok": true} or {"ok": false, "reason": "..."}')
