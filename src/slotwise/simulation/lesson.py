"""One message with its setting and its commands: what the base learns from."""

from dataclasses import dataclass, field

from slotwise.core.commands import Commands
from slotwise.core.scene import Scene
from slotwise.core.state import State
from slotwise.tables.lexicon import Lexicons


@dataclass(frozen=True)
class Lesson:
    lexicons: Lexicons
    user: str
    commands: Commands
    """As a model writes them: `Set` for a booking detail, in the user's words."""
    state: State = field(default_factory=dict)
    domain: str | None = None
    """The one in focus before the message."""
    scene: Scene = field(default_factory=Scene)
