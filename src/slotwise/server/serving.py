"""`slotwise serve`. Whatever can be refused is refused before the first request is taken."""

import logging
import math
import socket

import uvicorn

from slotwise.assistant.definition import open_definition
from slotwise.core.errors import SlotwiseError
from slotwise.project.folder import Project
from slotwise.server.app import create_app
from slotwise.server.service import Service
from slotwise.server.settings import Settings

logger = logging.getLogger(__name__)

_SECONDS_TO_FINISH = 30


def serve(settings: Settings) -> None:
    # Corrections are learnt against the project's schema and tables, so those are served.
    definition = open_definition(
        settings.path, settings.project or settings.teach, trust=settings.is_trusted
    )
    if settings.teach is not None:
        Project(settings.teach).check()
    definition.log_hidden_columns()
    with listening(settings) as listener:
        engine = definition.engine(settings.engine, is_shared=True)
        service = Service(settings, definition, engine)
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
    if math.isinf(days := service.expiry.days):
        logger.info("Conversations are kept until you delete them")
    else:
        logger.info("Conversations are deleted after %g days of silence. See --keep-days", days)
    for path in service.tables.definition.schema_files:
        logger.info("Settings: %s, reloaded when it changes", path)
    for name, path in service.tables.files.items():
        logger.info("Table %s: %s, reloaded when it changes", name, path)
    if service.settings.is_public:
        logger.info("Open to visitors: %s/chat", address)
    logger.info("Serving on %s, with the API's docs at /docs. Ctrl-C stops it.", address)
