"""`assistant.yaml`. Every scalar is read as text, so `no` and `17:00` stay what the owner typed."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from slotwise.core.errors import KeyFault, ProjectError
from slotwise.core.schema import PROJECT_FORMAT, Schema
from slotwise.files import MEGABYTE, KeyPath, read_text, validate, write_text

SCHEMA_FILE = "assistant.yaml"
_MOST_BYTES = 5 * MEGABYTE
_MOST_DEPTH = 20
_MOST_NODES = 1_000_000


def read_schema(path: Path) -> Schema:
    lines: dict[KeyPath, int] = {(): 1}
    data = _plain(_compose(path), (), lines, path)
    version = data.get("format", "") if isinstance(data, dict) else ""
    if str(version).isdecimal() and int(version) > PROJECT_FORMAT:
        raise ProjectError(
            f"{path}: project format {version} is newer than this slotwise reads "
            f"({PROJECT_FORMAT}). Upgrade slotwise"
        )
    return validate(Schema, data, lambda keys: _place(path, keys, lines))


@contextmanager
def naming_lines_of(path: Path) -> Iterator[None]:
    """Add the file and line to a fault that shows only once the schema is used."""
    try:
        yield
    except KeyFault as fault:
        lines: dict[KeyPath, int] = {(): 1}
        _plain(_compose(path), (), lines, path)
        place = _place(path, fault.keys, lines)
        raise ProjectError(f"{place}: {'.'.join(fault.keys)}: {fault}") from None


def _place(path: Path, keys: KeyPath, lines: Mapping[KeyPath, int]) -> str:
    return f"{path}:{lines[keys]}" if keys in lines else _place(path, keys[:-1], lines)


def write_schema(path: Path, schema: Schema) -> None:
    data = {"format": schema.format} | schema.model_dump(mode="json", exclude_defaults=True)
    write_text(
        path, yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None)
    )


def _compose(path: Path) -> yaml.Node:
    text = read_text(path, _MOST_BYTES)
    try:
        root: yaml.Node | None = yaml.compose(text, Loader=yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ProjectError(f"{path}:{line}: not valid YAML: {error.problem}") from error
    except RecursionError as error:
        raise ProjectError(f"{path}: nested more than {_MOST_DEPTH} deep") from error
    except yaml.YAMLError as error:
        raise ProjectError(f"{path}: not valid YAML: {str(error).splitlines()[0]}") from error
    if root is None:
        raise ProjectError(f"{path}: the file is empty")
    return root


def _plain(node: yaml.Node, keys: KeyPath, lines: dict[KeyPath, int], path: Path) -> Any:
    """`node` as dicts, lists and strings; the line of every key goes into `lines`."""
    if len(keys) > _MOST_DEPTH or len(lines) > _MOST_NODES:
        raise ProjectError(
            f"{path}:{node.start_mark.line + 1}: nested more than {_MOST_DEPTH} deep, "
            f"or holds more than {_MOST_NODES:,} values"
        )
    if isinstance(node, yaml.ScalarNode):
        return node.value
    if isinstance(node, yaml.SequenceNode):
        lines |= {(*keys, at): item.start_mark.line + 1 for at, item in enumerate(node.value)}
        return [_plain(item, (*keys, at), lines, path) for at, item in enumerate(node.value)]
    merged: dict[str, Any] = {}
    mapping: dict[str, Any] = {}
    for key_node, value in node.value:
        name, line = str(key_node.value), key_node.start_mark.line + 1
        if (*keys, name) in lines:
            raise ProjectError(f"{path}:{line}: {name!r} is given twice")
        lines[(*keys, name)] = line
        if name == "<<" and isinstance(value, yaml.MappingNode):
            merged = _plain(value, (*keys, name), lines, path)
        elif not _is_null(value):
            mapping[name] = _plain(value, (*keys, name), lines, path)
        elif keys[-1:] == ("slots",):
            mapping[name] = {}  # a slot with every default
    return merged | mapping


def _is_null(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style and node.value in ("", "~", "null")
