"""Choosing an engine by name."""

from collections.abc import Sequence

from slotwise.core.errors import ModelError, needing_train_extra, unknown
from slotwise.engines.decoding import Decode, Decoder, Memories, Output
from slotwise.engines.onnx_runtime import OnnxEngine
from slotwise.engines.vocabulary import Vocabulary
from slotwise.model_folder.checksums import check_files
from slotwise.model_folder.folder import ENGINE_FOLDER, TOKENIZER_FILE, ModelFolder

ENGINES = ("onnx", "torch")


class _NoDecoder:
    """For a model that only matches intents."""

    name = "sentence-encoder"

    def decode(self, requests: Sequence[Decode], memories: Memories) -> list[Output]:
        assert not requests
        return []


def check_engine_name(name: str) -> None:
    if name not in ENGINES:
        raise ModelError(unknown("engine", name, ENGINES))


def load_engine(name: str, model: ModelFolder, *, is_shared: bool = False) -> Decoder:
    """`is_shared` suits it to a process whose other threads are busy too."""
    check_engine_name(name)
    unread = "model*.safetensors" if name == "onnx" else f"{ENGINE_FOLDER}/*"
    check_files(model.path, model.card.checksums, unread=unread)
    if model.tokens is None:
        return _NoDecoder()
    try:
        vocabulary = Vocabulary.load(model.path / TOKENIZER_FILE, model.tokens)
        if name == "onnx":
            return OnnxEngine(model.path / ENGINE_FOLDER, vocabulary, is_shared)
    except Exception as error:  # neither library has a base class for its errors
        raise ModelError(f"{model.path}: a file is missing or damaged: {error}") from error
    with needing_train_extra("The torch engine"):
        from slotwise.engines.pytorch.backbone import load_model
        from slotwise.engines.pytorch.engine import TorchEngine
    return TorchEngine.of(load_model(model.path), vocabulary)
