"""What an assistant is made of, read from a model folder, a project or a table file."""

import logging
import os
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from slotwise.assistant.responder import Responder
from slotwise.assistant.trust import reach_of_file, reach_of_handlers, reach_of_tables
from slotwise.base.engine import base_engine
from slotwise.base.folder import BaseFolder
from slotwise.booking.orphans import check_rows
from slotwise.booking.record import digest
from slotwise.booking.stock import check_rules
from slotwise.booking.store import Store
from slotwise.core.errors import KeyFault, ModelError, ProjectError, SlotwiseError
from slotwise.core.schema import Schema
from slotwise.dialogue.form import BookingForm
from slotwise.engines.decoding import Decoder
from slotwise.engines.loading import load_engine
from slotwise.files import read_text
from slotwise.meaning.intents import IntentClassifier
from slotwise.model_folder.card import Card, Learnt
from slotwise.model_folder.folder import (
    CARD_FILE,
    INTENTS_FOLDER,
    MODEL_SCHEMA_FILE,
    ModelFolder,
    is_model,
    is_unfinished,
    read_record,
)
from slotwise.project.answers_file import with_file_answers
from slotwise.project.folder import Project
from slotwise.project.schema_file import SCHEMA_FILE, naming_lines_of
from slotwise.project.summary import hidden_notes
from slotwise.recipes.registry import recipe_class
from slotwise.replying.sentences import check_wording
from slotwise.storage.default_store import find_store, hand_on, sqlite_url, store_key
from slotwise.tables.sources import Tables, open_tables, table_files

logger = logging.getLogger(__name__)

BASE_RECIPE = "compact"
_BASE_LEARNT = Learnt(tasks=("state",))

Replacements = Mapping[str, str | os.PathLike[str]]


@dataclass(frozen=True)
class Definition:
    """Opening one reads no weights and touches no store."""

    path: Path
    """The model, project or table file that was named."""
    schema: Schema
    folder: Path
    """What the schema's paths are relative to."""
    model: ModelFolder | None = None
    """Without one, the base answers."""
    project: Project | None = None
    """The one that the schema is from."""
    read_tables: Tables = field(default_factory=dict)
    """A table file has been read already, to infer its schema."""
    is_trusted: bool = False
    """Whether a model's own schema may reach beyond its folder. A project's always may."""

    @property
    def recipe(self) -> str:
        return self.model.card.recipe if self.model else BASE_RECIPE

    @property
    def learnt(self) -> Learnt:
        return self.model.learnt if self.model else _BASE_LEARNT

    @property
    def schema_files(self) -> list[Path]:
        """Those that `reread` reads: the schema's own, and then any of fixed answers."""
        if self.project:
            names = [SCHEMA_FILE, self.project.schema.answers_file]
        else:
            names = [MODEL_SCHEMA_FILE, self.model.schema.answers_file] if self.model else []
        return [self.folder / name for name in names if name]

    def tables(self, replacements: Replacements | None = None) -> Tables:
        if self.project and not replacements:
            return self.project.tables
        if self.read_tables and not replacements:
            return self.read_tables
        self.check_tables_allowed(replacements or ())
        return open_tables(self.schema, self.folder, replacements)

    def check_tables_allowed(self, replaced: Collection[str]) -> None:
        self._refuse_untrusted(reach_of_tables(self.schema, self.folder, replaced))

    def check_file_allowed(self, name: str | None) -> None:
        self._refuse_untrusted(reach_of_file(name, self.folder))

    def check_handlers_allowed(self) -> None:
        self._refuse_untrusted(reach_of_handlers(self.schema))

    def engine(self, name: str = "onnx", *, is_shared: bool = False) -> Decoder:
        if self.model:
            return load_engine(name, self.model, is_shared=is_shared)
        return base_engine(name, BaseFolder.read(), is_shared=is_shared)

    def responder(
        self,
        engine: Decoder,
        tables: Tables,
        protocol: str = "checked",
        intent_threshold: float | None = None,
    ) -> Responder:
        recipe = recipe_class(self.recipe)(self.schema, self.learnt)
        return Responder(recipe, engine, tables, protocol, intent_threshold, self._intents)

    @cached_property
    def _intents(self) -> IntentClassifier | None:
        names = self.learnt.matched_intents
        return IntentClassifier.read(self.path / INTENTS_FOLDER, names) if names else None

    def form(self, tables: Tables, store: Store) -> BookingForm:
        """Refuses tables whose rules cannot be read, or that have lost a booked row."""
        self.check_handlers_allowed()
        for name, table in tables.items():
            if self.schema.domains[name].booking_slots:
                check_rules(self.schema, name, table)
                check_rows(self.schema, name, table, store)
        return BookingForm(self.schema, tables, store)

    def log_hidden_columns(self) -> None:
        for note in hidden_notes(self.schema):
            logger.info("%s", note)

    def default_store(self) -> str:
        """The URL of the store to use when none is named."""
        bookable = [name for name, one in self.schema.domains.items() if one.booking_slots]
        begins_beside = self.model is not None and self.model.card.store is None
        file = find_store(self.store_key(), self.path, bookable, begins_beside=begins_beside)
        return sqlite_url(file)

    def store_key(self) -> str:
        if self.model is None:
            return project_store_key(self.project) if self.project else store_key(self.path)
        # A model of format 5 is known by its card, whatever its folder is called.
        return self.model.card.store or f"model-{digest(read_text(self.path / CARD_FILE))}"

    def reread(self) -> "Definition":
        """With the schema as it is now, for the same engine."""
        if self.project:
            return _with_project(self, Project(self.folder))
        if self.model is None:
            return self
        if read_record(Card, self.path / CARD_FILE) != self.model.card:
            raise SlotwiseError(f"{self.path}: holds a new model. Start the server again")
        model = replace(self.model, schema=read_record(Schema, self.path / MODEL_SCHEMA_FILE))
        return _with_own_schema(replace(self, model=model), model)

    def _refuse_untrusted(self, reach: Iterable[str]) -> None:
        if self.is_trusted or self.project or self.model is None:
            return
        if wanted := list(dict.fromkeys(reach)):
            raise ModelError(
                f"{self.path}: this model would {', and '.join(wanted)}. If you allow that, pass "
                "--trust, or trust=True in Python"
            )


def open_definition(
    path: str | os.PathLike[str],
    project: str | os.PathLike[str] | None = None,
    *,
    trust: bool = False,
) -> Definition:
    """`project` gives a model that project's settings and tables, in place of its own copies."""
    path = Path(path)
    if path.name == SCHEMA_FILE and path.is_file():
        path = path.parent
    if is_model(path) or is_unfinished(path):
        model = ModelFolder.read(path)
        alone = Definition(path, model.schema, path, model, is_trusted=trust)
        if project is None:
            return _with_own_schema(alone, model)
        return _with_project(alone, Project(project))
    if project is not None and Path(project).resolve() != path.resolve():
        raise SlotwiseError(f"{path}: is not a model, so it cannot take the project {project}")
    if (path / SCHEMA_FILE).is_file():
        opened = Project(path)
        return _with_project(Definition(path, opened.schema, path), opened)
    if path.is_file():
        from slotwise.project.starting import open_bare_table

        schema, tables = open_bare_table(path)
        return Definition(path, schema, path.parent, read_tables=tables)
    if path.is_dir():
        raise ProjectError(
            f"{path}: not a model or a project, since it has no {CARD_FILE} and no {SCHEMA_FILE}"
        )
    raise ProjectError(f"{path}: there is no such model, project or table file")


def project_store_key(project: Project, replaced: Path | None = None) -> str:
    """A project with nothing stored yet takes over the store of the model at `replaced`."""
    files = [project.path / SCHEMA_FILE, *table_files(project.schema, project.path, {}).values()]
    own = [file for file in files if file.resolve().is_relative_to(project.path.resolve())]
    key, its_key = store_key(project.path, own), None
    if replaced is not None:
        with suppress(SlotwiseError):  # there is no model yet, or none that can be read
            its_key = open_definition(replaced, trust=True).store_key()
        hand_on(key, replaced, its_key)
    return key


def _with_own_schema(definition: Definition, model: ModelFolder) -> Definition:
    try:
        check_wording(model.schema)
    except KeyFault as fault:
        place = f"{model.path / MODEL_SCHEMA_FILE}: {'.'.join(fault.keys)}"
        raise ModelError(f"{place}: {fault}") from None
    definition.check_file_allowed(model.schema.answers_file)
    return replace(definition, schema=with_file_answers(model.schema, model.path))


def _with_project(definition: Definition, project: Project) -> Definition:
    if model := definition.model:
        learnt, domains = model.schema.domains, project.schema.domains
        if missing := learnt.keys() - domains.keys():
            raise ProjectError(
                f"{project.path}: is not this model's project, since it has no domain "
                f"{min(missing)!r}"
            )
        new = [
            f"{name}.{slot}"
            for name, domain in domains.items()
            for slot in domain.slots
            if name not in learnt or slot not in learnt[name].slots
        ]
        if new and model.card.recipe != BASE_RECIPE:
            logger.warning("%s has not learnt %s. Train it again", model.path, ", ".join(new))
    with naming_lines_of(project.path / SCHEMA_FILE):
        check_wording(project.schema)
    schema = with_file_answers(project.schema, project.path)
    return replace(definition, schema=schema, folder=project.path, project=project)
