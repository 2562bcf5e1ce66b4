"""The tokens that a base can write, whatever the schema."""

import string
from collections.abc import Iterable

from tokenizers import Tokenizer

from slotwise.engines.vocabulary import Vocabulary
from slotwise.model_folder.card import TokenLayout

_WORD_START = "▁"
_IN_NUMBERS = frozenset(f"{string.digits}.-{_WORD_START}")


def base_layout(tokenizer: Tokenizer, phrases: Iterable[str]) -> TokenLayout:
    """For T5. The head holds `phrases`, every number and every character.

    A schema's own names and the user's words are not in it: they are copied from the source.
    """
    known = tokenizer.get_vocab()
    layout = TokenLayout(
        source_start=(),
        decoder_start=(known["<pad>"],),
        end=known["</s>"],
        head=(),
        copies_words=True,
    )
    headless = Vocabulary(Tokenizer.from_str(tokenizer.to_str()), layout)
    tokens = {token for text in set(phrases) for token in headless.encode(text)}
    tokens |= {token for piece, token in known.items() if _IN_NUMBERS.issuperset(piece)}
    tokens |= {known[one] for one in string.printable + _WORD_START if one in known}
    return layout.model_copy(update={"head": (layout.end, *sorted(tokens - headless.special))})
