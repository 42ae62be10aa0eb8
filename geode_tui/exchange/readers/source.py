"""What a reader is given."""

from collections.abc import Callable
from dataclasses import dataclass, field

from geode_tui.errors import GeodeError
from geode_tui.exchange.blocks import Block
from geode_tui.exchange.user_files import decode
from geode_tui.strings import t

MAX_CHARACTERS = 500_000
MAX_MARKUP_CHARACTERS = 10_000_000

Step = Callable[[str], None]
"""Shows a line of progress, and raises if the user has cancelled."""


@dataclass
class Document:
    name: str
    data: bytes
    step: Step
    blocks: list[Block] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    address: str = ""
    """A saved page's own URL."""
    plain: str = ""
    """A plain text file's text, exactly as written."""

    def text(self, limit: int = MAX_CHARACTERS) -> str:
        text = decode(self.data, self.name)
        self.require_at_most(len(text), limit)
        return text

    def require_at_most(self, characters: int, limit: int = MAX_CHARACTERS) -> None:
        if characters > limit:
            raise GeodeError(t("imports.too_long", path=self.name, limit=f"{limit:,}"))
