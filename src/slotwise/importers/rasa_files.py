"""A Rasa project's YAML. Every scalar is text that knows its place, so `no` stays "no"."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from slotwise.core.errors import ProjectError
from slotwise.files import read_text

_ANNOTATION = re.compile(
    r"\[(?P<text>[^\[\]]+)\](?:\((?P<entity>[^:)]+)(?::(?P<value>[^)]+))?\)"
    r"|(?P<json>\{[^}]*\}?|\[\s*\{[^\]]*\]?))"
)


class Text(str):
    path: Path
    line: int
    """Where the words start; in a block, that is the line after the `|`."""


class Entity(NamedTuple):
    name: str
    text: str
    value: str
    role: str = ""
    group: str = ""


class _Loader(yaml.BaseLoader):
    path: Path

    def construct_scalar(self, node: yaml.ScalarNode | yaml.MappingNode) -> Text:
        text = Text(node.value)
        is_block = isinstance(node, yaml.ScalarNode) and node.style in ("|", ">")
        text.path, text.line = self.path, node.start_mark.line + 1 + is_block
        return text


def yaml_files(folder: Path) -> list[Path]:
    found = (path for path in folder.rglob("[!.]*") if path.suffix in (".yml", ".yaml"))
    return sorted(path for path in found if path.is_file())


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        loader = _Loader(read_text(path))
        loader.path = path
        return mapping(loader.get_single_data(), path)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ProjectError(f"{path}:{line}: not valid YAML: {error.problem}") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise ProjectError(f"{path}: not valid YAML: {str(error).splitlines()[0]}") from error


def place(value: Any, otherwise: object = "") -> str:
    """The file and line of the first text in `value`."""
    while value and isinstance(value, list | dict):
        value = next(iter(value))
    return f"{value.path}:{value.line}" if isinstance(value, Text) else str(otherwise)


def mapping(value: Any, within: object = "") -> dict[str, Any]:
    if value and not isinstance(value, dict):
        raise ProjectError(f"{place(value, within)}: expected keys with values")
    return value or {}


def items(value: Any) -> list[Any]:
    """A list, of which Rasa lets one item stand alone."""
    return value if isinstance(value, list) else [value] if value else []


def names(value: Any) -> list[str]:
    """The names in a list whose items may carry settings: `- greet`, `- pay: {...}`."""
    return [name for item in items(value) for name in (item if isinstance(item, dict) else [item])]


def examples(entry: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """The place and the text of each example, from a block of `- ` lines or from a list."""
    given = entry.get("examples")
    if isinstance(given, Text):
        for number, line in enumerate(given.split("\n"), start=given.line):
            if line.strip() and not line.lstrip().startswith(("-", "#")):
                raise ProjectError(f"{given.path}:{number}: an example starts with '- '")
            if line.lstrip().startswith("-") and (text := line.lstrip()[1:].strip()):
                yield f"{given.path}:{number}", text
        return
    for item in items(given):
        written = item.get("text") if isinstance(item, dict) else item
        if not isinstance(written, str) or not written.strip():
            raise ProjectError(f"{place(item, place(entry))}: the example has no text")
        yield place(written), " ".join(written.split())


def parse_example(example: str, at: str) -> tuple[str, list[Entity]]:
    """The plain text, and the entities written `[text](name)` or `[text]{"entity": "name"}`."""
    entities = []
    for found in _ANNOTATION.finditer(example):
        text = found["text"].strip()
        if found["entity"]:
            entities.append(Entity(found["entity"].strip(), text, found["value"] or text))
            continue
        try:
            labels = json.loads(found["json"])
        except json.JSONDecodeError as error:
            raise ProjectError(f"{at}: {found[0]} is not valid JSON: {error.msg}") from error
        for label in items(labels) or [None]:
            if not isinstance(label, dict) or not label.get("entity"):
                raise ProjectError(f'{at}: {found[0]} has no "entity"')
            value = label.get("value", "")
            value = value if isinstance(value, str) else json.dumps(value)
            role, group = str(label.get("role") or ""), str(label.get("group") or "")
            entities.append(Entity(str(label["entity"]), text, value or text, role, group))
    return _ANNOTATION.sub(r"\g<text>", example), entities
