"""Adding a fixed answer or a synonym to `assistant.yaml`, with the owner's comments kept."""

from itertools import count
from pathlib import Path

from filelock import FileLock

from slotwise.core.errors import SlotwiseError, unknown
from slotwise.core.schema import Schema
from slotwise.core.text import key, words
from slotwise.english.words import COMMON_WORDS
from slotwise.files import read_text, replacing
from slotwise.importers.schema_edits import Additions, with_additions
from slotwise.project.schema_file import SCHEMA_FILE, read_schema
from slotwise.tables.lexicon import Lexicon, Lexicons

_WORDS_IN_A_NAME = 3


def add_answer(folder: Path, questions: list[str], text: str) -> str:
    """Gives the answer's name. Questions for a text that is an answer already join that one."""
    with _lock(folder):
        schema = read_schema(folder / SCHEMA_FILE)
        name = next((name for name, one in schema.answers.items() if one.text == text), None)
        owners = {key(q): other for other, one in schema.answers.items() for q in one.questions}
        for question in questions:
            if (owner := owners.get(key(question), name)) != name:
                raise SlotwiseError(
                    f"{question!r} already has the answer {owner!r}. Change that in {SCHEMA_FILE}"
                )
        new = list({key(one): one for one in questions if key(one) not in owners}.values())
        added = {"questions": new} if name else {"text": text, "questions": new}
        name = name or _unused_name(questions[0], schema)
        _add(folder, {"answers": {name: added}})
    return name


def add_synonym(
    folder: Path, lexicons: Lexicons, domain: str, slot: str, value: str, word: str
) -> str:
    """Gives the value in the table's spelling."""
    if domain not in lexicons:
        raise SlotwiseError(unknown("domain", domain, lexicons))
    lexicon = lexicons[domain]
    if slot not in (slots := slots_with_synonyms(lexicon)):
        raise SlotwiseError(unknown("slot", slot, slots, domain))
    if (known := lexicon.known(slot, value)) is None:
        raise SlotwiseError(unknown(slot, value, lexicon.values(slot)))
    if not words(word):
        raise SlotwiseError(f"{word!r} is not a word")
    with _lock(folder):
        written = read_schema(folder / SCHEMA_FILE).domains.get(domain, lexicon.domain)
        kind = written.slots.get(slot, lexicon.domain.slots[slot])
        meant = kind.synonym_keys.get(key(word))
        if meant == key(known):
            return known
        if meant or (lexicon.table is not None and lexicon.table.count({slot: word})):
            raise SlotwiseError(f"{word!r} already means {lexicon.known(slot, word) or meant!r}")
        spelt = next((one for one in kind.synonyms if key(one) == key(known)), known)
        _add(folder, {"domains": {domain: {"slots": {slot: {"synonyms": {spelt: [word]}}}}}})
    return known


def slots_with_synonyms(lexicon: Lexicon) -> list[str]:
    domain = lexicon.domain
    return [
        name
        for name, slot in domain.columns.items()
        if name == domain.name_slot or (slot.use == "search" and slot.type in ("category", "list"))
    ]


def _unused_name(question: str, schema: Schema) -> str:
    plain = [one.key for one in words(question) if one.key.isascii() and one.key.isalpha()]
    telling = [one for one in plain if one not in COMMON_WORDS] or plain
    stem = "_".join(telling[:_WORDS_IN_A_NAME]) or "answer"
    names = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
    return next(name for name in names if name not in schema.answers)


def _lock(folder: Path) -> FileLock:
    return FileLock(folder / f".{SCHEMA_FILE}.lock")


def _add(folder: Path, additions: Additions) -> None:
    path = (folder / SCHEMA_FILE).resolve()
    with replacing(path) as scratch:
        scratch.touch(path.stat().st_mode)  # the file may hold a password
        text = with_additions(read_text(path), additions)
        scratch.write_text(text, encoding="utf-8", newline="")
        read_schema(scratch)  # so that a file which cannot be read never takes its place
