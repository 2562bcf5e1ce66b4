"""The checkpoint that training starts from, and the tokens that its output head will hold."""

import string
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

import transformers
from tokenizers import Tokenizer

from slotwise.core.errors import ModelError
from slotwise.core.text import fold
from slotwise.engines.pytorch.backbone import load_model
from slotwise.engines.vocabulary import Vocabulary
from slotwise.model_folder.card import TokenLayout
from slotwise.recipes.base import Recipe
from slotwise.training.data import TrainingData

# T5 and BART number their tokens from the most frequent.
_FREQUENT_TOKENS = 500
_MOST_VALUES_OF_A_SLOT = 500


@dataclass(frozen=True)
class BaseModel:
    model: Any
    tokenizer: Any
    vocabulary: Vocabulary


def load_base(name: str, recipe: Recipe, data: TrainingData) -> BaseModel:
    model = load_model(name)
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    except (OSError, ValueError) as error:
        raise ModelError(f"{name}: cannot load its tokenizer: {error}") from error
    config, serialised = model.config, tokenizer.backend_tokenizer.to_str()
    opening = (config.bos_token_id,) if config.model_type == "bart" else ()
    layout = TokenLayout(
        source_start=opening,
        decoder_start=(config.decoder_start_token_id, *opening),
        end=config.eos_token_id,
        head=(),
    )
    headless = Vocabulary(Tokenizer.from_str(serialised), layout)
    tokens = {token for text in set(_writable(recipe, data)) for token in headless.encode(text)}
    tokens |= set(range(min(_FREQUENT_TOKENS, len(tokenizer))))
    # With every character, a grammar can be met from wherever the model has got to.
    known = tokenizer.get_vocab()
    tokens |= {known[character] for character in f"{string.printable}▁Ġ" if character in known}
    layout = layout.model_copy(update={"head": (layout.end, *headless.copyable(list(tokens)))})
    return BaseModel(model, tokenizer, Vocabulary(Tokenizer.from_str(serialised), layout))


def _writable(recipe: Recipe, data: TrainingData) -> Iterator[str]:
    yield from recipe.phrases()
    for turn in data.real + data.simulated:
        yield from (one.text for example in recipe.examples(*turn) for one in example.targets)
    for lexicon in data.lexicons.values():
        for name, slot in lexicon.domain.tracked.items():
            if slot.type == "category":
                yield from map(fold, islice(lexicon.values(name), _MOST_VALUES_OF_A_SLOT))
