"""The routes, and the layers around them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import Depends, FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPBearer
from fastapi_offline import FastAPIOffline
from starlette.middleware import Middleware
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.cors import CORSMiddleware

from slotwise.server.bodies import problems
from slotwise.server.failures import invalid_request
from slotwise.server.guard import Guard
from slotwise.server.observing import Observer
from slotwise.server.proxies import Proxied
from slotwise.server.routes import (
    bookings,
    conversations,
    desk,
    health,
    pages,
    project,
    rasa,
    teaching,
    visitors,
)
from slotwise.server.service import Service
from slotwise.server.settings import MOST_BODY_BYTES


def create_app(service: Service) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        service.tables.watch()
        service.mailer.start()
        service.expiry.watch()
        yield
        service.close()

    settings = service.settings
    cors = Middleware(
        CORSMiddleware,
        allow_origins=settings.origins,
        allow_methods=["GET", "POST", "DELETE"],
        allow_headers=["*"],
        allow_credentials=True,  # as Rasa does. The guard ignores a browser's own from other sites
        expose_headers=["Retry-After"],
    )
    app = FastAPIOffline(
        title="slotwise",
        version=version("slotwise"),
        summary="A task-oriented assistant that says only what its database holds.",
        redoc_url=None,
        lifespan=lifespan,
        responses=problems(400, 401, 403, 413, 422, 429, 503),
        exception_handlers={RequestValidationError: invalid_request},
        middleware=[
            *([cors] if settings.origins else []),
            Middleware(Observer, service.metrics),
            Middleware(Guard, settings),
            Middleware(Proxied),
            # For a body that is sent in chunks, with no length.
            Middleware(RequestBodyLimitMiddleware, MOST_BODY_BYTES),
        ],
    )
    app.state.service = service
    # This only documents the key. The guard enforces it, on every path.
    keyed = [Depends(HTTPBearer(auto_error=False))] if settings.key else []
    for routes in (conversations, rasa, bookings, desk, project, teaching, health):
        app.include_router(routes.router, dependencies=keyed)
    for router in (visitors.router, rasa.channel):
        app.include_router(router, dependencies=[] if settings.is_public else keyed)
    app.include_router(pages.router)
    return app
