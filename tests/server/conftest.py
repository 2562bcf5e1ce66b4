import shutil

import pytest

from tests.server.scripted import Script, Server, scripted_model


@pytest.fixture
def park(demo_project, tmp_path):
    """A copy of the demo's project, which a test may change."""
    return shutil.copytree(demo_project.path, tmp_path / "park")


@pytest.fixture
def serve(park, tmp_path):
    """Starts a server with the given settings."""
    servers = []

    def start(model=None, engine=None, **settings):
        settings.setdefault("store", f"sqlite:///{tmp_path}/served.sqlite")
        servers.append(Server(model or scripted_model(park), engine or Script(), **settings))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def server(serve):
    return serve()
