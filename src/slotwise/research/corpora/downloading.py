"""Fetching a corpus into a cache, which holds it whole or not at all."""

import logging
import os
import shlex
import shutil
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import httpx

from slotwise.core.errors import SlotwiseError, unknown
from slotwise.files import MEGABYTE, replacing
from slotwise.progress import progress_bar
from slotwise.research.corpora.catalogue import CATALOGUE, Publication
from slotwise.research.corpora.download_checks import fault_of

logger = logging.getLogger(__name__)

_PATIENCE_SECONDS = 60


@dataclass(frozen=True)
class Download:
    path: Path
    """What `command` reads: the one file, or the folder of several."""
    was_cached: bool
    command: str


def publication(name: str) -> Publication:
    if name not in CATALOGUE:
        raise SlotwiseError(unknown("corpus", name, CATALOGUE))
    return CATALOGUE[name]


def default_cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "slotwise"


def cached_path(name: str, cache: Path) -> Path | None:
    """Where the corpus lies, if the cache has all of it."""
    files = [cache / name / file for file in publication(name).files]
    if not files or not all(file.is_file() for file in files):
        return None
    return files[0] if len(files) == 1 else cache / name


def download(name: str, cache: Path, mirror: str | None = None) -> Download:
    """A `mirror` is laid out as the cache is: `MIRROR/NAME/FILE`."""
    about = publication(name)
    if not about.files:
        raise SlotwiseError(
            f"{about.title} has no stable address. Its owner's page is {about.page}\n"
            f"{about.directions}\nThen run: {about.command.format(name=name, path='PATH')}"
        )
    was_cached = cached_path(name, cache) is not None
    if not was_cached:
        _fill(name, cache, mirror)
    path = cached_path(name, cache) or cache / name
    return Download(path, was_cached, about.command.format(name=name, path=shlex.quote(str(path))))


def _fill(name: str, cache: Path, mirror: str | None) -> None:
    """Whole files wait in a folder of their own, lest half a corpus be imported as all of it."""
    about, waiting = publication(name), cache / f".{name}.partial"
    missing = [file for file in about.files if not (cache / name / file).is_file()]
    # Wikimedia refuses clients that do not say what they are.
    headers = {"User-Agent": f"slotwise/{version('slotwise')}"}
    with httpx.Client(headers=headers, follow_redirects=True, timeout=_PATIENCE_SECONDS) as client:
        for file in missing:
            if (waiting / file).is_file():
                continue
            address = f"{mirror.rstrip('/')}/{name}/{file}" if mirror else about.files[file]
            try:
                _fetch(client, address, waiting / file)
            except (httpx.HTTPError, httpx.InvalidURL, _BrokenError) as error:
                raise SlotwiseError(
                    f"{address}: {str(error).rstrip('.') or type(error).__name__}. Try again, or "
                    f"get {about.title} from {about.page}"
                ) from error
    for file in missing:
        (cache / name / file).parent.mkdir(parents=True, exist_ok=True)
        (waiting / file).replace(cache / name / file)
    shutil.rmtree(waiting)


class _BrokenError(Exception):
    """The server answered, but not with the file."""


def _fetch(client: httpx.Client, address: str, target: Path) -> None:
    logger.info("Downloading %s", address)
    with client.stream("GET", address) as response:
        if response.status_code != httpx.codes.OK:
            raise _BrokenError(
                f"the server answered {response.status_code} {response.reason_phrase}"
            )
        with replacing(target) as scratch:
            _save(response, scratch, f"{target.name} (MB)")
            # Given either header, httpx itself notices a body that stops short.
            is_counted = any(
                one in response.headers for one in ("Content-Length", "Transfer-Encoding")
            )
            if fault := fault_of(scratch, target.suffix, is_counted=is_counted):
                raise _BrokenError(fault)


def _save(response: httpx.Response, path: Path, title: str) -> None:
    total, done = int(response.headers.get("Content-Length", 0)) // MEGABYTE, 0
    with path.open("wb") as file, progress_bar(title, total, shown=total > 0) as bar:
        try:
            for chunk in response.iter_bytes(MEGABYTE):
                file.write(chunk)
                bar.advance(response.num_bytes_downloaded // MEGABYTE - done)
                done = response.num_bytes_downloaded // MEGABYTE
        except httpx.TransportError as error:
            raise _BrokenError(
                f"the download broke off after {response.num_bytes_downloaded:,} bytes"
            ) from error
