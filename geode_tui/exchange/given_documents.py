"""A document as the text to check, or as evidence for one check, with nothing imported."""

from itertools import dropwhile
from pathlib import Path

from geode_tui.exchange.blocks import as_text
from geode_tui.exchange.readers import read_document
from geode_tui.exchange.readers.lines import is_dated
from geode_tui.exchange.readers.names import STORY_SECTIONS, section_kind
from geode_tui.exchange.readers.source import Step
from geode_tui.exchange.readers.tables import HEADER_LEVEL
from geode_tui.model.cards import Card, Story
from geode_tui.text.tokens import has_hangul

_WORD_PROCESSORS = (".docx", ".hwp", ".hwpx")


def read_essay(name: str, step: Step, warnings: list[str] | None = None) -> str:
    """As it would be pasted into a portal, which counts each line break: without the page's header and footer."""
    document = read_document(name, step)
    if warnings is not None:
        warnings += document.warnings
    blocks = list(dropwhile(lambda it: it.kind == "heading" and it.level == HEADER_LEVEL, document.blocks))
    text = document.plain.strip() or as_text(blocks)
    # An English letter mostly parts its paragraphs by their spacing, with no empty line to go by.
    if Path(name).suffix.lower() in _WORD_PROCESSORS and (has_hangul(text) or any(it.is_apart for it in blocks[1:])):
        return "\n".join("\n" * block.is_apart + as_text([block]) for block in blocks).strip()
    return text


def is_resume(text: str) -> bool:
    """It has dated entries, and a heading for jobs or projects beside one of another kind."""
    lines = text.split("\n")
    kinds = set(map(section_kind, lines)) - {"", "essay"}
    return len(kinds) > 1 and not kinds.isdisjoint(STORY_SECTIONS) and sum(map(is_dated, lines)) > 1


def read_evidence(name: str, step: Step, warnings: list[str]) -> list[Card]:
    """The cards that `import` would propose, and one more for every line that it would leave over."""
    from geode_tui.exchange.resume_reading import read_resume  # It loads numpy, which an essay does not need.

    document = read_document(name, step)
    warnings += document.warnings
    resume = read_resume(document.blocks)
    rest = [Story(statements=resume.left_over)] if resume.left_over else []
    return [*resume.stories, *resume.background, *rest]
