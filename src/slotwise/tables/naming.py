"""Telling which of several sheets or SQL tables is a domain's."""

from collections.abc import Sequence

from slotwise.core.errors import ProjectError, unknown
from slotwise.core.text import key
from slotwise.english.words import singular


def named_like(domain: str, names: Sequence[str]) -> list[str]:
    exact = [name for name in names if key(name) == key(domain)]
    return exact or [name for name in names if singular(key(name)) == singular(key(domain))]


def choose_table(place: str, names: Sequence[str], wanted: str | None, domain: str) -> str:
    """The one that is `wanted`, or else the one named like the domain, or else the only one."""
    if wanted is not None:
        found = [wanted] if wanted in names else [n for n in names if key(n) == key(wanted)]
        if not found:
            raise ProjectError(f"{place}: " + unknown("table", wanted, names))
        return found[0]
    if not names:
        raise ProjectError(f"{place}: holds no table")
    if len(found := named_like(domain, names) or list(names)) == 1:
        return found[0]
    raise ProjectError(
        f"{place}: holds several tables: {', '.join(found)}. Choose one with `table_name` in "
        f"assistant.yaml, or give init --sheet {domain or 'DOMAIN'}=NAME"
    )
