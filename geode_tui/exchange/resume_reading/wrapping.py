"""Joining lines that only their words show to be one: people break them by hand, and dates wrap in a narrow cell."""

import re
from dataclasses import replace

from geode_tui.exchange.blocks import Block, paragraph
from geode_tui.exchange.readers.lines import BULLET, is_dated, is_sentence, line_block, opens_block
from geode_tui.exchange.readers.names import STORY_SECTIONS, label_field, section_kind, split_label
from geode_tui.exchange.readers.periods import split_period
from geode_tui.exchange.resume_reading.cues import has, is_only_dates

_DASHES = ("-", "–", "—", "~")
_FROM, _TO = re.compile(r"(?i)from:? "), re.compile(r"(?i)to:? ")
_LONGEST_JOINED = 1_000


def rejoined(blocks: list[Block]) -> list[Block]:
    joined: list[Block] = []
    for block in (part for whole in _with_side_headings(blocks) for part in _apart_from_label(whole)):
        if joined and (text := _with_whole_dates(joined[-1].text, block.text) or _as_one(joined[-1], block)):
            joined[-1] = replace(joined[-1], text=text)
        else:
            joined.append(block)
    return [replace(it, text=it.text[:-1]) if _is_head_with_stop(it) else it for it in joined]


def _with_side_headings(blocks: list[Block]) -> list[Block]:
    """Each section's name may stand in the margin, on the line of its first entry."""
    cells = [block.text.partition(" | ") for block in blocks]
    kinds = {
        at: kind
        for at, (name, _, rest) in enumerate(cells)
        if rest and blocks[at].kind == "paragraph" and (kind := section_kind(name)) and not label_field(name)
    }
    has_entry = any(kind in STORY_SECTIONS and is_dated(cells[at][2]) for at, kind in kinds.items())
    if not has_entry or len(set(kinds.values())) < 3 or any(section_kind(it.text) in STORY_SECTIONS for it in blocks):
        return blocks
    parted: list[Block] = []
    for at, (block, (name, _, rest)) in enumerate(zip(blocks, cells, strict=True)):
        parted += [Block("heading", name, level=2), replace(block, text=rest)] if at in kinds else [block]
    return parted


def _is_head_with_stop(block: Block) -> bool:
    """A common LaTeX class ends each head with a full stop: `2019-2021 | Analyst, Elm Post, Reno.`"""
    dates, _, rest = block.text.partition(" | ")
    return block.kind == "paragraph" and rest.endswith(".") and "," in rest and is_only_dates(dates)


def _apart_from_label(block: Block) -> list[Block]:
    """A list may begin on the line of its label, which then holds for the bullets below too."""
    name, value = split_label(block.text)
    if name and block.kind == "paragraph" and BULLET.match(value):
        return [paragraph(block.text.removesuffix(value).rstrip(" \t|")), line_block(value, size=block.size)]
    return [block]


def _with_whole_dates(above: str, below: str) -> str:
    """`Mar. 2021 ~ | Elm Labs` above `Dec. 2022 | Intern`, or the same with the dates at the right."""
    if (start := _FROM.match(above)) and (end := _TO.match(below)):
        above, below = above[start.end() :], f"~ {below[end.end() :]}"
    upper, lower = above.split(" | "), below.split(" | ")
    for side in (0, -1):
        dates = f"{upper[side]} {lower[side]}"
        is_broken = upper[side].endswith(_DASHES) or lower[side].startswith(_DASHES)
        if (
            is_broken
            and len(lower[side]) < 20
            and split_period(dates)[0].endswith(lower[side])
            and is_dated(upper[side])
        ):
            del upper[side], lower[side]
            return " | ".join([*upper, *lower, dates])
    return ""


def _as_one(last: Block, block: Block) -> str:
    if block.kind != "paragraph" or opens_block(block.text) or is_dated(block.text) or section_kind(block.text):
        return ""
    if last.kind == "heading" or not 25 < len(last.text) < _LONGEST_JOINED:
        return ""
    is_open_prose = len(last.text) > 45 and not (is_dated(last.text) or is_sentence(last.text) or last.bold)
    carries_on = has("unfinished", last.text[-12:]) or (is_open_prose and re.match(r"[a-z]+ ", block.text))
    # Korean has no capitals to show it, but a line that finished one sentence has begun another.
    carries_on = carries_on or (is_open_prose and "니다. " in last.text and is_sentence(block.text))
    return f"{last.text} {block.text}" if carries_on else ""
