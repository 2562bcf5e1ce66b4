"""An assistant goes on with its bookings wherever it is moved, or else refuses to start."""

import json
import shutil
import stat
import tarfile

import pytest

from slotwise.assistant.definition import open_definition
from slotwise.booking.store import Store
from slotwise.storage.database import Database, StoreError
from tests import toy
from tests.booking.customer import Customer
from tests.booking.test_command import run


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


@pytest.fixture
def park(demo_project, tmp_path):
    park = shutil.copytree(demo_project.path, tmp_path / "park")
    assert Customer(Store(open_definition(park).default_store())).book() == "booked"
    return park


@pytest.fixture
def released(tmp_path):
    """A model of format 5, with one booking in the store beside it."""
    with tarfile.open(toy.ROOT / "tests/released/0.1.0.tar.xz") as archive:
        archive.extractall(tmp_path / "released", filter="data")
    return tmp_path / "released/model"


def booked(path):
    return len(json.loads(run(path, "--json")))


def test_a_moved_project_keeps_its_store_and_a_copy_has_its_own(park, tmp_path):
    assert booked(shutil.copytree(park, tmp_path / "copy")) == 0
    assert booked(park.rename(tmp_path / "moved")) == 1


def test_a_project_that_is_unpacked_again_keeps_its_store(park, demo_project):
    shutil.rmtree(park)
    assert booked(shutil.copytree(demo_project.path, park)) == 1


def test_a_deleted_store_is_not_begun_again_unasked(park, tmp_path):
    (file,) = (tmp_path / "data/slotwise/stores").glob("*.sqlite")
    assert [stat.S_IMODE(one.stat().st_mode) for one in (file, file.parent)] == [0o600, 0o700]
    backup = file.rename(tmp_path / "backup.sqlite")
    with pytest.raises(StoreError, match=r"has been deleted or moved.*--use-store FILE"):
        booked(park)
    assert "which has 1." in run(park, "--use-store", backup)
    assert booked(park) == 1
    run(park, "--use-store", tmp_path / "new.sqlite")
    assert booked(park) == 0


def test_a_released_model_that_has_run_once_keeps_its_store_under_any_name(released):
    assert booked(released) == 1
    assert booked(released.rename(released.with_name("model-v2"))) == 1


def test_a_released_model_that_was_renamed_earlier_is_shown_its_store(released):
    renamed = released.rename(released.with_name("model-v2"))
    with pytest.raises(StoreError, match=r"--use-store \S+/model\.bookings\.sqlite"):
        booked(renamed)
    run(renamed, "--use-store", f"{released}.bookings.sqlite")
    assert booked(renamed) == 1


def test_a_released_store_is_made_private(released):
    (file := released.with_name("model.bookings.sqlite")).chmod(0o644)
    database = Database(open_definition(released).default_store(), is_busy=True)
    database.prepare()
    modes = [stat.S_IMODE(one.stat().st_mode) for one in file.parent.glob(f"{file.name}*")]
    database.close()
    assert modes == [0o600] * 3


def test_a_named_store_that_is_not_there_is_pointed_out(park, tmp_path, caplog):
    run(park, "--store", f"sqlite:///{tmp_path}/typo.sqlite")
    assert f"no store at {tmp_path}/typo.sqlite" in caplog.text
