"""A reply that a model words: the first of its candidates that passes the check."""

from collections.abc import Generator, Sequence
from dataclasses import replace

from slotwise.dialogue.facts import Facts
from slotwise.engines.decoding import Decode, Output
from slotwise.recipes.base import Recipe
from slotwise.replying.check import refusal
from slotwise.replying.repair import repairs
from slotwise.replying.sources import with_sources

CANDIDATES = 4


def template_of(output: Output, recipe: Recipe, facts: Facts) -> str:
    return with_sources(recipe.template(output.text, facts.move.domain), facts)


def first_acceptable(
    request: Decode, output: Output, recipe: Recipe, facts: Facts, refused: list[tuple[str, str]]
) -> Generator[Sequence[Decode], Sequence[Output], str | None]:
    """Each candidate that fails is added to `refused`, with the reason."""
    for rank in range(CANDIDATES):
        if rank:
            (output,) = yield [replace(request, alternative=rank)]
        template = template_of(output, recipe, facts)
        reason = refusal(template, facts) if output.is_whole else "does not end"
        if reason is None:
            return template
        refused.append((template, reason))
        for repaired in repairs(template, output.is_whole, facts):
            if refusal(repaired, facts) is None:
                return repaired
    return None
