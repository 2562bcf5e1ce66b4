"""Reading a handler's answer. What is neither a clear yes nor a clear no is in doubt."""

from typing import Any, NamedTuple

from slotwise.core.text import key

_LONGEST_REASON = 300
_YES = frozenset(
    {"ok", "true", "success", "succeeded", "successful", "accepted", "created", "received"}
    | {"confirmed", "booked", "saved", "done", "completed", "200", "201", "202", "204"}
    | {"workflowwasstarted"}  # n8n's default
)
_DONE = {
    "book": frozenset[str](),
    "amend": frozenset({"amended", "updated", "changed"}),
    "cancel": frozenset({"cancelled", "canceled", "deleted"}),
}
_OUTCOMES = _YES | {"status", "statuscode", "code", "state", "outcome", "issuccess", "available"}
_WRAPPERS = frozenset({"data", "result", "body", "response", "booking", "record", "records"})
_FAULTS = ("err", "fail", "fault", "exception", "reason", "reject", "refus", "denied", "declin")
_RECORD_IDS = frozenset(
    {"id", "uuid", "reference", "bookingid", "orderid", "reservationid", "recordid", "eventid"}
)


class Verdict(NamedTuple):
    is_accepted: bool
    reason: str | None = None


def read_verdict(answer: object, action: str) -> Verdict | None:
    """`answer` is a function's result, or a webhook's JSON or text. `None` if it is in doubt."""
    if answer is False:
        return Verdict(False)
    if isinstance(answer, dict):
        if answer.get("ok") is False:
            reason = " ".join(str(answer.get("reason") or "").split())[:_LONGEST_REASON]
            return Verdict(False, reason or None)
        errors = [value for name, value in answer.items() if "error" in key(str(name))]
        is_ok = answer.get("ok") is True and answer.get("success") is not False
        if not any(errors) and (is_ok or len(errors) == len(answer)):
            return Verdict(True)
    if answer is None or _signs(answer, _YES | _DONE[action]) == {True}:
        return Verdict(True)
    return None


def _signs(answer: object, yes: frozenset[str]) -> set[bool]:
    """True if something in `answer` speaks of success, and False if something speaks against."""
    if isinstance(answer, list):
        return {_signs(one, yes) == {True} for one in answer}
    if isinstance(answer, dict):
        return {sign for name, one in answer.items() for sign in _field_signs(str(name), one, yes)}
    return {key(str(answer)) in yes}


def _field_signs(name: str, value: Any, yes: frozenset[str]) -> set[bool]:
    name = key(name)
    if "error" in name or name.startswith(_FAULTS):
        return {False} if value else set()
    if name in _OUTCOMES or name in yes or name in _WRAPPERS:
        return _signs(value, yes)
    is_yes = value and (name in _RECORD_IDS or (name == "message" and key(str(value)) in yes))
    return {True} if is_yes else set()
