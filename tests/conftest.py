from pathlib import Path

import pytest
from hypothesis import settings

import slotwise
from slotwise.grounding.lexicon import build_lexicons
from tests import postgres, toy

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def toy_project(tmp_path_factory):
    return slotwise.Project(toy.write_project(tmp_path_factory.mktemp("toy") / "project"))


@pytest.fixture(scope="session")
def toy_lexicons(toy_project):
    return build_lexicons(toy_project.schema, toy_project.tables, {})


@pytest.fixture(scope="session")
def tiny_bases(tmp_path_factory):
    kinds = ("t5", "flan", "bart")
    return {kind: toy.write_base(tmp_path_factory.mktemp(kind), kind) for kind in kinds}


@pytest.fixture(scope="session")
def trained(tmp_path_factory, toy_project, tiny_bases):
    """Gives the folder of a tiny `t5` or `bart` that has learnt the toy project."""
    models = {}

    def model(kind):
        if kind not in models:
            out = tmp_path_factory.mktemp("model") / kind
            base = tiny_bases[kind]
            models[kind] = slotwise.train(
                toy_project, out, base=base, steps=350, settings=toy.QUICK
            )
        return models[kind]

    return model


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
