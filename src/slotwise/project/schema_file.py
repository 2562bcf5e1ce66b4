"""Reading and writing `assistant.yaml`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import yaml

from slotwise.core.errors import KeyFault, ProjectError
from slotwise.core.schema import PROJECT_FORMAT, Schema
from slotwise.files import validate, write_text
from slotwise.project.yaml_file import place_of, read_yaml

SCHEMA_FILE = "assistant.yaml"


def read_schema(path: Path) -> Schema:
    data, lines = read_yaml(path)
    version = data.get("format", "") if isinstance(data, dict) else ""
    if str(version).isdecimal() and int(version) > PROJECT_FORMAT:
        raise ProjectError(
            f"{path}: project format {version} is newer than this slotwise reads "
            f"({PROJECT_FORMAT}). Upgrade slotwise"
        )
    chat = data.get("chat", {}) if isinstance(data, dict) else {}
    if ("chat", "colour") in lines and "colour" not in chat:
        raise ProjectError(
            f"{place_of(path, ('chat', 'colour'), lines)}: chat.colour is empty, since # starts a "
            'comment. Put the colour in quotes, as in "#1d5fc2"'
        )
    return validate(Schema, data, lambda keys: place_of(path, keys, lines))


@contextmanager
def naming_lines_of(path: Path) -> Iterator[None]:
    """Add the file and line to a fault that shows only once the schema is used."""
    try:
        yield
    except KeyFault as fault:
        _, lines = read_yaml(path)
        place = place_of(path, fault.keys, lines)
        raise ProjectError(f"{place}: {'.'.join(fault.keys)}: {fault}") from None


def write_schema(path: Path, schema: Schema) -> None:
    data = {"format": schema.format} | schema.model_dump(mode="json", exclude_defaults=True)
    write_text(
        path, yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None)
    )
