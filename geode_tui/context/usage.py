"""How far a conversation has come."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Usage:
    """Whoever runs the conversation reports this. Turn 0 means that there is none."""

    turn: int = 0
    tokens: int = 0
    window: int = 0

    @property
    def share(self) -> float:
        return self.tokens / self.window if self.window else 0.0
