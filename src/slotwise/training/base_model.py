"""The checkpoint that training starts from, and the tokens that its output head will hold."""

import logging
import shutil
import string
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
import transformers
from huggingface_hub import try_to_load_from_cache
from tokenizers import AddedToken, Tokenizer

from slotwise.base.folder import CONFIG_FILE, ORIGIN_FILES, T5_SMALL, BaseFolder, is_base
from slotwise.base.pytorch import apply_change
from slotwise.core.errors import ModelError
from slotwise.engines.pytorch.backbone import load_model
from slotwise.engines.vocabulary import Vocabulary
from slotwise.hub import hub_files
from slotwise.model_folder.card import Card, TokenLayout
from slotwise.model_folder.checksums import check_files
from slotwise.model_folder.folder import (
    CARD_FILE,
    ENGINE_FOLDER,
    TOKENIZER_FILE,
    TOKENS_FILE,
    is_model,
    read_record,
)
from slotwise.model_folder.provenance import Provenance
from slotwise.recipes.base import Example, Framing
from slotwise.recipes.registry import recipe_class
from slotwise.training.layers import thin_decoder
from slotwise.training.settings import Fitting, base_name, writes_commands

logger = logging.getLogger(__name__)

# T5 and BART number their tokens from the most frequent.
_FREQUENT_TOKENS = 500
_WEIGHTS_FILES = {"model.safetensors", "pytorch_model.bin"}
_LIKENESS, _DIFFERENCE = 0.8, 0.6


@dataclass(frozen=True)
class BaseModel:
    model: Any
    tokenizer: Any
    vocabulary: Vocabulary
    name: str
    """Its hub name, or its folder's without the path."""
    provenance: Provenance

    def save(self, folder: Path) -> None:
        self.model.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)
        # safetensors writes for its owner alone, which would shut out a server's own account.
        for weights in folder.glob("*.safetensors"):
            shutil.copymode(folder / "config.json", weights)


def load_base(settings: Fitting, writable: Iterable[str]) -> BaseModel:
    """The base with its recipe's markers, and a head that can write each text of `writable`."""
    recipe, name = recipe_class(settings.recipe), base_name(settings)
    folder = Path(name)
    _warn_of_another_layout(folder, settings.recipe)
    model, tokenizer = load_checkpoint(name)
    if settings.decoder_layers:
        thin_decoder(model, settings.decoder_layers)
    earlier = _earlier_layout(folder) if writes_commands(settings) else None
    framing = recipe.framing
    _add_markers(model, tokenizer.backend_tokenizer, framing)
    config, serialised = model.config, tokenizer.backend_tokenizer.to_str()
    opening = (config.bos_token_id,) if config.model_type == "bart" else ()
    is_bare = framing.is_bare and config.model_type == "t5"
    token_of = tokenizer.backend_tokenizer.token_to_id
    layout = TokenLayout(
        source_start=opening,
        decoder_start=() if is_bare else (config.decoder_start_token_id, *opening),
        end=config.eos_token_id,
        ends_source=not is_bare,
        history=framing.history and (token_of(framing.history[0]), token_of(framing.history[1])),
        head=(),
        copies_words=bool(earlier and earlier.copies_words),
    )
    headless = Vocabulary(Tokenizer.from_str(serialised), layout)
    tokens = {token for text in set(writable) for token in headless.encode(text)}
    tokens |= set(range(min(_FREQUENT_TOKENS, len(tokenizer))))
    tokens |= set(earlier.head if earlier else ())
    # With every character, a grammar can be met from wherever the model has got to.
    known = tokenizer.get_vocab()
    tokens |= {known[character] for character in f"{string.printable}▁Ġ" if character in known}
    layout = layout.model_copy(update={"head": (layout.end, *sorted(tokens - headless.special))})
    vocabulary = Vocabulary(Tokenizer.from_str(serialised), layout)
    if is_base(folder):
        card = BaseFolder.read(folder).card
        name, provenance = f"slotwise base {card.checksum[:8]}", Provenance(card.trained_on)
    else:
        name, provenance = (
            folder.resolve().name if folder.exists() else name,
            Provenance.read(folder),
        )
    return BaseModel(model, tokenizer, vocabulary, name, provenance)


def load_checkpoint(name: str) -> tuple[Any, Any]:
    """The model and the tokenizer of a base's folder, a checkpoint's folder or a hub name."""
    base = BaseFolder.read(Path(name)) if is_base(Path(name)) else None
    source = base.origin_folder() if base else _at_hand(name)
    if is_model(folder := Path(name)):
        checksums = read_record(Card, folder / CARD_FILE).checksums
        check_files(folder, checksums, unread=f"{ENGINE_FOLDER}/*")
    model = load_model(source)
    if base:
        apply_change(model, base.change())
    try:
        return model, transformers.AutoTokenizer.from_pretrained(source, trust_remote_code=False)
    except (OSError, ValueError) as error:
        raise ModelError(f"{name}: cannot load its tokenizer: {error}") from error


def _at_hand(name: str) -> str | Path:
    """A cached checkpoint's folder. By its name, the hub would be asked for news at each use."""
    if Path(name).exists():
        return name
    if name == T5_SMALL.name:
        return hub_files(name, T5_SMALL.revision, ORIGIN_FILES)
    with suppress(ValueError):  # it is no name on the hub, as loading will say
        config = try_to_load_from_cache(name, CONFIG_FILE)
        if isinstance(config, str):
            cached = {file.name for file in Path(config).parent.iterdir()}
            if cached & _WEIGHTS_FILES and TOKENIZER_FILE in cached:
                return Path(config).parent
    return name


def _earlier_layout(folder: Path) -> TokenLayout | None:
    file = folder / TOKENS_FILE
    return read_record(TokenLayout, file) if file.is_file() else None


@torch.no_grad()
def _add_markers(model: Any, tokenizer: Tokenizer, framing: Framing) -> None:
    """Give each marker a token. One that the base already has keeps its token and its embedding."""
    new = [marker for marker in framing.markers if tokenizer.token_to_id(marker) is None]
    tokenizer.add_tokens(
        [AddedToken(one, lstrip=True, normalized=False, special=False) for one in framing.markers]
    )
    config, size = model.config, tokenizer.get_vocab_size()
    if new and size > config.vocab_size:
        model.resize_token_embeddings(size, mean_resizing=False)
    generator = torch.Generator().manual_seed(0)
    start = config.bos_token_id if config.model_type == "bart" else config.decoder_start_token_id
    matrices = {id(m): m for m in (model.get_input_embeddings().weight, model.lm_head.weight)}
    for matrix in matrices.values() if new else ():
        spread = matrix[: size - len(new)].std(dim=0)
        # Embeddings are mostly frozen, so a marker has to be usable as it starts out: near the
        # token whose job it takes over, and apart from every other marker.
        for marker in new:
            like = matrix[config.eos_token_id if marker in framing.closers else start]
            noise = spread * torch.randn(len(spread), generator=generator)
            matrix[tokenizer.token_to_id(marker)] = _LIKENESS * like + _DIFFERENCE * noise


def written_in(examples: Iterable[Example]) -> Iterator[str]:
    for example in examples:
        yield from (text for one in example.targets for text in (one.text, one.stop or ""))


def _warn_of_another_layout(base: Path, recipe: str) -> None:
    card = read_record(Card, base / CARD_FILE) if is_model(base) else None
    if card and card.pretraining and recipe.removesuffix("-cascaded") != card.recipe:
        logger.warning(
            "%s was pre-trained in the %s layout, and this run uses %s. It helps most with "
            "--recipe %s",
            base,
            card.recipe,
            recipe,
            card.recipe,
        )
