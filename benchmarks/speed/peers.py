"""Other people's engines, answering a turn's decode requests as fast as they can.

Neither takes a grammar, which only spares them work.
"""

import shutil
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from benchmarks.hardware import CORES
from slotwise.assistant.model_reply import CANDIDATES
from slotwise.engines.decoding import Decode, Memories, Output, padded
from slotwise.engines.vocabulary import Vocabulary
from slotwise.model_folder.folder import TOKENIZER_FILE

_GENERATED_AT_ONCE = 16
_CONVERTED = "ctranslate2"
_PROMPT_WORDS = "state: intent: act reply booked none one few many seen new"


class Generate:
    """`transformers.generate` in fp32, for the `pptod` recipe: greedy, cached and batched."""

    name = "generate"

    def __init__(self, model: Path, vocabulary: Vocabulary) -> None:
        from slotwise.engines.pytorch.backbone import load_model

        self._model = load_model(model).eval()
        self._vocabulary = vocabulary

    def decode(self, requests: Sequence[Decode], memories: Memories) -> list[Output]:
        # Batches of like length, since padding costs it more than small batches do.
        by_length, outputs = sorted(requests, key=lambda one: len(one.source)), {}
        for at in range(0, len(requests), _GENERATED_AT_ONCE):
            some = by_length[at : at + _GENERATED_AT_ONCE]
            outputs.update(zip(some, self._generate(some), strict=True))
        return [outputs[one] for one in requests]

    def _generate(self, requests: Sequence[Decode]) -> Iterator[Output]:
        import torch

        vocabulary = self._vocabulary
        source, real = padded([vocabulary.source(one.source) for one in requests])
        openings = torch.tensor([vocabulary.opening(one.prefix) for one in requests])
        ends = {vocabulary.layout.end, *(vocabulary.closing(one.stop) for one in requests)}
        with torch.inference_mode():
            lines = self._model.generate(
                torch.from_numpy(source),
                attention_mask=torch.from_numpy(real),
                decoder_input_ids=openings,
                decoder_start_token_id=openings[:, 0].tolist(),
                eos_token_id=sorted(ends),
                max_new_tokens=max(one.max_tokens for one in requests),
            )
        for line in lines[:, openings.shape[1] :].tolist():
            length = next((at for at, token in enumerate(line) if token in ends), len(line))
            yield Output(vocabulary.decode(line[:length]), length < len(line))


class CTranslate2:
    """int8, with a vocabulary map that gives it our small output head."""

    name = "ctranslate2"

    def __init__(self, model: Path, vocabulary: Vocabulary) -> None:
        import ctranslate2
        from tokenizers import Tokenizer

        # A worker on each core is nearly twice as fast as all the cores on one batch.
        self._translator = ctranslate2.Translator(
            str(model / _CONVERTED), compute_type="int8", inter_threads=CORES, intra_threads=1
        )
        self._outputs: dict[Decode, Output] = {}
        self._tokenizer = Tokenizer.from_file(str(model / TOKENIZER_FILE))
        self._vocabulary = vocabulary

    @staticmethod
    def convert(model: Path, vocabulary: Vocabulary) -> None:
        from ctranslate2.converters import TransformersConverter
        from tokenizers import Tokenizer

        first = sorted({*vocabulary.layout.head, *vocabulary.encode(_PROMPT_WORDS), 0, 1, 2})

        class HeadFirst(TransformersConverter):
            """With a vocabulary map it garbles a prefix, unless the map keeps its tokens' ids."""

            def _load(self) -> Any:
                spec = super()._load()
                (tokens,) = spec._vocabularies["target"]
                order = [*first, *sorted(set(range(len(tokens))) - set(first))]
                spec._vocabularies["target"] = [[tokens[at] for at in order]]
                for layer in (spec.decoder.embeddings, spec.decoder.projection):
                    layer.weight = layer.weight[order]
                return spec

        folder = model / _CONVERTED
        shutil.rmtree(folder, ignore_errors=True)
        HeadFirst(str(model)).convert(str(folder), quantization="int8")
        tokenizer = Tokenizer.from_file(str(model / TOKENIZER_FILE))
        head = " ".join(map(tokenizer.id_to_token, first))
        lines = [f"\t{head}", *(f"{token}\t{token}" for token in tokenizer.get_vocab())]
        (folder / "vmap.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")

    def decode(self, requests: Sequence[Decode], memories: Memories) -> list[Output]:
        # All the other candidates for a reply come from one search, which encodes its source once.
        if first := [one for one in requests if one.alternative == 0]:
            self._outputs = dict(self._translate(first, candidates=1))
        if second := [one for one in requests if one.alternative == 1]:
            self._outputs |= self._translate(second, CANDIDATES)
        return [self._outputs[one] for one in requests]

    def _translate(
        self, requests: Sequence[Decode], candidates: int
    ) -> Iterator[tuple[Decode, Output]]:
        vocabulary, spelt = self._vocabulary, self._tokenizer.id_to_token
        prefixes = [[*map(spelt, vocabulary.encode(one.prefix))] for one in requests]
        results = self._translator.translate_batch(
            [[*map(spelt, vocabulary.source(one.source))] for one in requests],
            prefixes,
            beam_size=1,
            num_hypotheses=candidates,
            return_alternatives=candidates > 1,
            max_batch_size=min(-(-len(requests) // CORES), 32),
            max_decoding_length=max(map(len, prefixes)) + max(one.max_tokens for one in requests),
            use_vmap=True,
        )
        for request, prefix, result in zip(requests, prefixes, results, strict=True):
            for rank, tokens in enumerate(result.hypotheses):
                if tokens[: len(prefix)] != prefix:
                    raise SystemExit(f"CTranslate2 read {tokens[: len(prefix)]} for {prefix}")
                written = [*map(self._tokenizer.token_to_id, tokens[len(prefix) :])]
                output = Output(vocabulary.decode(written), len(written) < request.max_tokens)
                yield replace(request, alternative=rank), output
