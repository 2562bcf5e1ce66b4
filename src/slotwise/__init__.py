"""Task-oriented assistants that train and run on a CPU and say only what their database holds.

The names in `__all__` are the public interface. Every subpackage is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from slotwise.assistant.assistant import Assistant
    from slotwise.assistant.conversation import Conversation
    from slotwise.assistant.reply import Reply
    from slotwise.core.errors import SlotwiseError
    from slotwise.evaluation.evaluate import evaluate
    from slotwise.project.folder import Project
    from slotwise.research.pretraining.pretrain import pretrain
    from slotwise.training.train import train

__all__ = [
    "Assistant",
    "Conversation",
    "Project",
    "Reply",
    "SlotwiseError",
    "evaluate",
    "pretrain",
    "train",
]

# Loaded on first use, so that `import slotwise` is quick and needs no torch.
_MODULES = {
    "Assistant": "assistant.assistant",
    "Conversation": "assistant.conversation",
    "Project": "project.folder",
    "Reply": "assistant.reply",
    "SlotwiseError": "core.errors",
    "evaluate": "evaluation.evaluate",
    "pretrain": "research.pretraining.pretrain",
    "train": "training.train",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'slotwise' has no attribute {name!r}")
    return getattr(import_module(f"slotwise.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
