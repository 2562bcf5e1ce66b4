import os
from pathlib import Path
from types import SimpleNamespace

import pytest
from filelock import FileLock
from hypothesis import settings

import slotwise
from slotwise.core.move import Move
from slotwise.dialogue.facts import Focus, look_up
from slotwise.importers.source import Source
from slotwise.research.corpora.multiwoz.ontology import multiwoz_schema
from slotwise.research.corpora.multiwoz.tables import read_tables
from slotwise.tables.lexicon import build_lexicons
from slotwise.tables.sources import embed
from tests import postgres, toy
from tests.research.corpora.invented import DATABASES, write_files

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

_IS_ONE_OF_SEVERAL = "PYTEST_XDIST_WORKER" in os.environ
if _IS_ONE_OF_SEVERAL:
    # Each process has one core, on which torch's threads would spin waiting for each other.
    os.environ["OMP_WAIT_POLICY"] = "PASSIVE"


@pytest.fixture(scope="session", autouse=True)
def data_folder(tmp_path_factory):
    """Default stores go here, and never among the user's own. Nor is the user sent email."""
    folder = tmp_path_factory.mktemp("data")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(folder))
        for name in list(os.environ):
            if name.startswith(("SLOTWISE_STORE", "SLOTWISE_SMTP_", "SLOTWISE_EMAIL_")):
                patch.delenv(name)
        yield folder


@pytest.fixture(scope="session")
def toy_project(tmp_path_factory):
    return slotwise.Project(toy.write_project(tmp_path_factory.mktemp("toy") / "project"))


@pytest.fixture(scope="session")
def toy_lexicons(toy_project):
    return build_lexicons(toy_project.schema, toy_project.tables, {})


@pytest.fixture(scope="session")
def fenby(tmp_path_factory):
    """MultiWOZ's schema over a few invented rows."""
    schema = multiwoz_schema()
    sheets = read_tables(Source(write_files(tmp_path_factory.mktemp("db"), DATABASES)))
    tables = {name: embed(schema.domains[name], sheet) for name, sheet in sheets.items()}
    return SimpleNamespace(
        schema=schema, tables=tables, lexicons=build_lexicons(schema, tables, {})
    )


@pytest.fixture(scope="session")
def tiny_bases(tmp_path_factory):
    kinds = ("t5", "flan", "bart")
    return {kind: toy.write_base(tmp_path_factory.mktemp(kind), kind) for kind in kinds}


@pytest.fixture(scope="session")
def tiny_base(tmp_path_factory, tiny_bases):
    """A base in the shipped one's format: a random change to the tiny T5."""
    return toy.write_changed_base(tmp_path_factory.mktemp("base"), tiny_bases["t5"])


@pytest.fixture(scope="session")
def train_once(tmp_path_factory, toy_project, tiny_bases):
    """Trains a tiny base on the toy project, once for all the processes of a run."""
    folder = tmp_path_factory.getbasetemp()
    folder = folder.parent if _IS_ONE_OF_SEVERAL else folder

    def model(name, kind, **options):
        out = folder / f"trained-{name}"
        with FileLock(f"{out}.lock"):
            if not out.exists():
                slotwise.train(toy_project, out, base=tiny_bases[kind], overwrite=True, **options)
        return out

    return model


@pytest.fixture(scope="session")
def trained(train_once):
    """Gives the folder of a tiny `t5` or `bart` that has learnt the toy project."""
    return lambda kind: train_once(kind, kind, steps=350, settings=toy.QUICK)


@pytest.fixture(scope="session")
def toy_model(trained):
    return trained("t5")


@pytest.fixture(scope="session")
def demo_project():
    return slotwise.Project(Path(slotwise.__file__).parent / "cli" / "demo_project")


@pytest.fixture(scope="session")
def cluster():
    if postgres.INITDB is None:
        pytest.skip("PostgreSQL is not installed")
    started = postgres.Cluster()
    yield started
    started.remove()


@pytest.fixture(params=["sqlite", "postgresql"])
def store_url(request, tmp_path):
    """An empty store, of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/store.sqlite"
    return request.getfixturevalue("cluster").new_database()


@pytest.fixture
def facts_for(toy_lexicons):
    """The facts of a turn that set the whole of `state`, or else had shown the first row."""

    def facts(state, requests=(), action=None, shown=False, domain="restaurant"):
        lexicon, move = toy_lexicons[domain], Move(domain, tuple(requests), action)
        focus = Focus().showing(lexicon.table.find(state, limit=1) if shown else [])
        return look_up(lexicon, state, () if shown else set(state), move, focus)

    return facts
