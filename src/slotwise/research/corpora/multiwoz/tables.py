"""MultiWOZ's databases. The taxi's is a list of colours and makes, and the bus's a copy."""

import re
from pathlib import Path

from slotwise.files import parse_json, read_text
from slotwise.importers.source import Source
from slotwise.tables.table_files import Sheet, read_sheet, sheet_of_records

_DOMAINS = ("restaurant", "hotel", "attraction", "train", "police", "hospital")
_COMMENT = re.compile(r"(?m)^#.*")
# The dialogues give these, though the databases have them in a comment or not at all.
_UNLISTED = {
    "police": {"postcode": "CB11JG"},
    "hospital": {"address": "Hills Rd, Cambridge", "postcode": "CB20QQ"},
}


def read_tables(source: Source) -> dict[str, Sheet]:
    names = {domain: f"{domain}_db.json" for domain in _DOMAINS}
    return {
        domain: _sheet(domain, source.text(name), source.place(name))
        for domain, name in names.items()
        if source.has(name)
    }


def read_table(domain: str, path: Path) -> Sheet:
    """One of the corpus's own database files, or any other table."""
    is_shipped = path.name == f"{domain}_db.json" and domain in _DOMAINS
    return _sheet(domain, read_text(path), path) if is_shipped else read_sheet(path)


def _sheet(domain: str, text: str, place: Path) -> Sheet:
    records = parse_json(_COMMENT.sub("", text), place)
    unlisted = _UNLISTED.get(domain, {})
    rows = [
        {"id": position}
        | {column: "" if cell == "?" else cell for column, cell in record.items()}
        | {column: cell for column, cell in unlisted.items() if column not in record}
        for position, record in enumerate(records)
    ]
    return sheet_of_records(str(place), rows)
