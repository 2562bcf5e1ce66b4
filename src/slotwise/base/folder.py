"""A base on disk: its change to T5, the tokens of its output head, its drafts and its card."""

import hashlib
import os
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from pydantic import Field

from slotwise.base.change import FILES, Change
from slotwise.core.errors import ModelError
from slotwise.core.strict import Strict
from slotwise.engines.drafts import DRAFTS_FILE, Drafts
from slotwise.files import write_text
from slotwise.hub import hub_files
from slotwise.model_folder.card import TokenLayout, TrainedOn
from slotwise.model_folder.checksums import sha256
from slotwise.model_folder.folder import TOKENIZER_FILE, TOKENS_FILE, read_record

SHIPPED = Path(__file__).with_name("weights")
BASE_VARIABLE = "SLOTWISE_BASE"
"""Names another base's folder, to be used in place of the one that ships."""
BASE_CARD_FILE = "base.json"
CONFIG_FILE, WEIGHTS_FILE = "config.json", "model.safetensors"
ORIGIN_FILES = (CONFIG_FILE, TOKENIZER_FILE, WEIGHTS_FILE)


class Origin(Strict):
    """The checkpoint that a base changes."""

    name: str
    """Its name on the hub, or its folder, which may be relative to the base's."""
    revision: str = ""
    """The commit on the hub. A folder has none."""
    sha256: str
    """Of its weights."""


T5_SMALL = Origin(
    name="google-t5/t5-small",
    revision="df1b051c49625cf57a3d0d8d3863ed4d13564fe4",
    sha256="bd944e5f1b3ad9b70dd9d00010a517059e19265671076b8b0a4a58d9491842bc",
)


class Credit(Strict):
    name: str
    authors: str
    licence: str
    url: str = ""


class BaseCard(Strict):
    origin: Origin = T5_SMALL
    licence: str = ""
    """Under which the weights are passed on."""
    credits: tuple[Credit, ...] = ()
    trained_on: tuple[TrainedOn, ...] = ()
    settings: dict[str, Any] = Field(default_factory=dict)
    run: dict[str, Any] = Field(default_factory=dict)
    """The command, steps, minutes and hardware."""
    dev_scores: list[dict[str, float]] = Field(default_factory=list)
    earlier_runs: list[dict[str, Any]] = Field(default_factory=list)
    """The settings, run and scores of each base from which this one went on."""
    checksum: str = ""
    """Of the other files. `write_base` sets it."""

    def runs(self) -> list[dict[str, Any]]:
        return [*self.earlier_runs, self.model_dump(include={"settings", "run", "dev_scores"})]


def default_base() -> Path:
    return Path(os.environ.get(BASE_VARIABLE) or SHIPPED).absolute()


def is_base(path: Path) -> bool:
    return (path / BASE_CARD_FILE).is_file()


@dataclass(frozen=True)
class BaseFolder:
    path: Path
    card: BaseCard
    tokens: TokenLayout

    @classmethod
    def read(cls, path: Path | None = None) -> Self:
        """By default the base that ships."""
        path = path or default_base()
        if not is_base(path):
            raise ModelError(f"{path}: not a base, since it has no {BASE_CARD_FILE}")
        card = read_record(BaseCard, path / BASE_CARD_FILE)
        return cls(path, card, read_record(TokenLayout, path / TOKENS_FILE))

    def change(self) -> Change:
        if _checksum(self.path, self.card.origin) != self.card.checksum:
            raise ModelError(f"{self.path}: a file is damaged. Install slotwise or the base again")
        return Change.read(self.path)

    def origin_folder(self) -> Path:
        """Where the checkpoint that it changes is. The first call may download it."""
        origin, folder = self.card.origin, self.path / self.card.origin.name
        if origin.revision:
            folder = hub_files(origin.name, origin.revision, ORIGIN_FILES)
        if sha256(folder / WEIGHTS_FILE) != origin.sha256:
            raise ModelError(
                f"{(folder / WEIGHTS_FILE).resolve()}: is not the file that the base was made "
                "from, or is damaged. If it was downloaded, delete it and try again"
            )
        return folder


def write_base(
    folder: Path, change: Change, tokens: TokenLayout, card: BaseCard, drafts: Drafts | None = None
) -> BaseFolder:
    """Write a base, or replace one. Without `drafts`, the engine guesses only by copying."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as name:
        scratch = Path(name)
        change.write(scratch)
        (drafts or Drafts({})).write(scratch / DRAFTS_FILE)
        write_text(scratch / TOKENS_FILE, tokens.model_dump_json())
        card = card.model_copy(update={"checksum": _checksum(scratch, card.origin)})
        write_text(scratch / BASE_CARD_FILE, card.model_dump_json(indent=2) + "\n")
        for file in (*_CHECKED, BASE_CARD_FILE):
            shutil.move(scratch / file, folder / file)
    return BaseFolder(folder, card, tokens)


_CHECKED = (*FILES, DRAFTS_FILE, TOKENS_FILE)


def _checksum(folder: Path, origin: Origin) -> str:
    parts = [origin.sha256, *(sha256(folder / file) for file in _CHECKED)]
    return hashlib.sha256("".join(parts).encode()).hexdigest()
