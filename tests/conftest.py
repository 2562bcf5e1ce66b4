import os
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

import slotwise
from slotwise.grounding.lexicon import build_lexicons
from tests import postgres, toy

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

_IS_ONE_OF_SEVERAL = "PYTEST_XDIST_WORKER" in os.environ
if _IS_ONE_OF_SEVERAL:
    # Each process has one core, on which torch's threads would spin waiting for each other.
    os.environ["OMP_WAIT_POLICY"] = "PASSIVE"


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
