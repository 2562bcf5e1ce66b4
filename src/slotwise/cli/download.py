from pathlib import Path
from typing import Annotated, Any

import typer

from slotwise.cli.common import AsJson, echo_json


def command(
    name: Annotated[
        str | None, typer.Argument(metavar="NAME", help="A corpus. Leave it out for the list.")
    ] = None,
    cache: Annotated[
        Path | None,
        typer.Option(
            metavar="FOLDER",
            envvar="SLOTWISE_CACHE",
            help="Where downloads are kept. [default: ~/.cache/slotwise]",
        ),
    ] = None,
    mirror: Annotated[
        str | None,
        typer.Option(
            metavar="URL", envvar="SLOTWISE_MIRROR", help="Get URL/NAME/FILE, not the owner's."
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Get a published corpus from its owner, and show its licence."""
    from slotwise.research.corpora.catalogue import CATALOGUE
    from slotwise.research.corpora.downloading import default_cache, download

    cache = (cache or default_cache()).expanduser().absolute()
    if name is None:
        _echo_list([_described(one, cache) for one in CATALOGUE], as_json)
        return
    about = _described(name, cache)
    typer.echo(f"{about['title']}, from {about['owner']}: {about['page']}", err=as_json)
    typer.echo(f"Licence: {about['licence']}", err=as_json)
    got = download(name, cache, mirror)
    if as_json:
        echo_json(about | {"path": str(got.path), "cached": got.was_cached, "next": got.command})
        return
    typer.echo(f"{'Already in the cache' if got.was_cached else 'Saved'}: {got.path}")
    typer.echo(f"Next: {got.command}")


def _described(name: str, cache: Path) -> dict[str, Any]:
    from slotwise.research.corpora.downloading import cached_path, publication

    about, path = publication(name), cached_path(name, cache)
    return {
        "name": name,
        "title": about.title,
        "owner": about.owner,
        "licence": about.licence,
        "page": about.page,
        "addresses": list(about.files.values()),
        "path": None if path is None else str(path),
    }


def _echo_list(corpora: list[dict[str, Any]], as_json: bool) -> None:
    if as_json:
        echo_json({"corpora": corpora})
        return
    for one in corpora:
        status = "cached" if one["path"] else "" if one["addresses"] else "by hand"
        typer.echo(f"{one['name']:<12}{one['title']:<24}{status:<9}Licence: {one['licence']}")
