"""`slotwise serve`. Whatever can be refused is refused before the first request is taken."""

import logging
import socket
from dataclasses import replace

import uvicorn

from slotwise.core.errors import SlotwiseError
from slotwise.engines.loading import load_engine
from slotwise.model_folder.folder import ModelFolder
from slotwise.project.folder import Project
from slotwise.server.app import create_app
from slotwise.server.service import Service
from slotwise.server.settings import Settings
from slotwise.tables.sources import table_files

logger = logging.getLogger(__name__)

_SECONDS_TO_FINISH = 30


def serve(settings: Settings) -> None:
    model = ModelFolder.read(settings.model)
    if settings.project is not None:
        settings = _teaching(Project(settings.project), model, settings)
    with listening(settings) as listener:
        service = Service(settings, model, load_engine(settings.engine, model, is_shared=True))
        config = uvicorn.Config(
            create_app(service),
            access_log=False,  # it would print a key that is sent as ?token=
            log_level="warning",
            server_header=False,
            ws="none",
            timeout_graceful_shutdown=_SECONDS_TO_FINISH,
        )
        _announce(service, listener)
        uvicorn.Server(config).run([listener])


def _teaching(project: Project, model: ModelFolder, settings: Settings) -> Settings:
    """Serve the project's table files, which are the ones that corrections are learnt against."""
    project.check()
    if missing := model.schema.domains.keys() - project.schema.domains.keys():
        raise SlotwiseError(
            f"{project.path}: is not this model's project, since it has no domain {min(missing)!r}"
        )
    files = table_files(project.schema, project.path, {})
    own = {name: str(path) for name, path in files.items() if name in model.schema.domains}
    return replace(settings, tables={**own, **settings.tables})


def listening(settings: Settings) -> socket.socket:
    host = settings.host.strip("[]")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, settings.port), family=family, backlog=1024)
    except OSError as error:
        cause = str(error.strerror).partition(" (while")[0]
        raise SlotwiseError(f"cannot listen on {host}, port {settings.port}: {cause}") from error
    # Connections inherit this. Without it, a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _announce(service: Service, listener: socket.socket) -> None:
    host, port = listener.getsockname()[:2]
    address = f"http://{f'[{host}]' if ':' in host else host}:{port}"
    logger.info("Store: %s", service.database.place)
    for name, path in service.tables.files.items():
        logger.info("Table %s: %s, reloaded when it changes", name, path)
    if service.settings.is_public:
        logger.info("Open to visitors: %s/chat", address)
    logger.info("Serving on %s, with the API's docs at /docs. Ctrl-C stops it.", address)
