"""Cutting a document into passages, each about one job, project or answer."""

import re
from dataclasses import dataclass, field

from geode_tui.exchange.blocks import Block, as_text
from geode_tui.exchange.readers.lines import (
    LONGEST_TITLE,
    SECTION_LEVEL,
    is_question,
    is_sentence,
    label_field,
    section_kind,
    split_label,
)

_MOST_BLOCKS = 60
_YEAR = r"(?:19|20)\d\d"
_MONTH_NAME = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\.? "
_DATE = (
    rf"(?:(?:{_MONTH_NAME}|\d\d?/){_YEAR}"
    rf"|{_YEAR}(?:년(?: ?\d\d?월(?: ?\d\d?일)?)?|(?:(?:\. ?|[/-])\d\d?(?!\d)){{0,2}}\.?)"
    r"|\d\d\.\d\d(?= ?[~–-] ?(?:\d\d\.\d\d|현재)))"
)
_END = rf"(?:{_DATE}|\d\d?(?:\.\d\d?|월)?(?!\d)|현재|진행 ?중|재직 ?중|[Pp]resent|[Cc]urrent|[Nn]ow)"
PERIOD = re.compile(rf"(?<![\d.,]){_DATE}(?: ?(?:[~–—-]|to) ?{_END}| ?~)?(?![\w%])")


@dataclass
class Passage:
    section: str
    """The kind of section that it stands in, if that is known."""
    title: Block | None = None
    body: list[Block] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n".join(as_text([block]) for block in ([self.title, *self.body] if self.title else self.body))

    @property
    def has_content(self) -> bool:
        """More than the lines that introduce an entry: its dates, role and place."""
        return any(block.kind == "bullet" or is_sentence(block.text) or _labels_content(block) for block in self.body)


def split_passages(blocks: list[Block]) -> list[Passage]:
    passages = [Passage("")]
    section, section_level = "", 0
    for block, following in zip(blocks, [*blocks[1:], None], strict=True):
        current = passages[-1]
        if block.kind == "heading" and not _is_field_heading(block, current):
            kind = section_kind(block.text) or ("essay" if is_question(block.text) else "")
            if kind or block.level <= section_level:
                section, section_level = ("", 0) if kind in ("", "whole") else (kind, block.level)
            if not kind and current.title and not current.body and _is_subtitle(block, current.title):
                current.body.append(block)
            else:
                passages.append(Passage(section, block))
        elif _opens_entry(block, following, current):
            passages.append(Passage(section, block))
        elif block.kind == "paragraph" and current.title is None and is_sentence(block.text):
            # With no heading to hold them together, paragraphs tell of different things.
            passages.append(Passage(section, None, [block]))
        elif len(current.body) >= _MOST_BLOCKS:
            passages.append(Passage(section, current.title, [block]))
        else:
            current.body.append(block)
    return [passage for passage in passages if passage.title or passage.body]


def is_entry(passage: Passage) -> bool:
    """Whether it has a title of its own, not a section's name or a question."""
    title = passage.title
    return title is not None and not section_kind(title.text) and not is_question(title.text)


def _labels_content(block: Block) -> bool:
    return split_label(block.text)[0] in ("actions", "results", "my_scope", "situation")


def _is_subtitle(block: Block, title: Block) -> bool:
    """A role or dates in bold, under an employer in bold."""
    return block.level >= title.level > 2 and not section_kind(title.text) and not is_question(title.text)


def _is_field_heading(block: Block, current: Passage) -> bool:
    name = split_label(block.text)[0] or label_field(block.text)
    if not name or name == "title" or current.title is None or not is_entry(current):
        return False
    # 기술 스택 may be a part of this project, or the resume's next section.
    return not section_kind(block.text) or block.level > min(current.title.level, SECTION_LEVEL)


def _opens_entry(block: Block, following: Block | None, current: Passage) -> bool:
    name, value = split_label(block.text)
    if name or block.kind == "heading":
        return name == "title" and bool(value) and (current.has_content or not is_entry(current) or _has_label(current))
    if block.kind == "bullet":
        # Straight under a section's name, each bullet is an entry of its own.
        is_listed = current.title is not None and current.title.kind == "bullet" and block.level <= current.title.level
        return is_listed or (not is_entry(current) and current.section in ("experience", "") and not current.body)
    if len(block.text) > LONGEST_TITLE * 1.5 or (is_sentence(block.text) and not PERIOD.search(block.text[-12:])):
        return False
    if is_entry(current) and not current.has_content:
        return bool(PERIOD.search(block.text) and PERIOD.search(current.text))
    if current.body and current.body[-1].kind == "heading":
        return False
    leads_on = following is not None and (
        following.kind == "bullet" or bool(split_label(following.text)[0]) or _is_dateline(following)
    )
    return leads_on or (current.section != "essay" and PERIOD.search(block.text) is not None)


def _has_label(passage: Passage) -> bool:
    return passage.title is not None and split_label(passage.title.text)[0] == "title" and bool(passage.body)


def _is_dateline(block: Block) -> bool:
    return len(block.text) <= LONGEST_TITLE and PERIOD.search(block.text) is not None
