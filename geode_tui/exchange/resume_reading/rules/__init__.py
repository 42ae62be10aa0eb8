"""A first reading of a resume, by rule. The tagger takes it as one more piece of evidence, and may overrule it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from geode_tui.exchange.readers.lines import is_dated
from geode_tui.exchange.readers.names import STORY_SECTIONS, split_label
from geode_tui.exchange.resume_reading.cues import has
from geode_tui.exchange.resume_reading.looks import MARKED, ResumeLine
from geode_tui.exchange.resume_reading.rules.entries import split_entries
from geode_tui.exchange.resume_reading.rules.heads import read_head
from geode_tui.exchange.resume_reading.rules.nesting import nested
from geode_tui.exchange.resume_reading.rules.sections import split_sections

_LISTS = ("education", "skill", "certificate", "language", "award", "military")


@dataclass
class Guess:
    """What the rules make of one line."""

    section: str = "heading"
    part: str = ""
    """It `opens` an entry, opens a `part` of one, or is in a `head` or a `body`."""
    entry: tuple[bool, ...] = ()
    """Whether its entry is a post, lies under another, has others under it, and has a body."""
    names: dict[str, str] = field(default_factory=dict)
    is_plain: bool = False
    """Its entry is a marked heading above a flat list, in a section of jobs, projects or activities."""


def guesses_for(lines: Sequence[ResumeLine]) -> list[Guess]:
    guesses = [Guess() for _ in lines]
    for section in split_sections([line for line in lines if not line.is_header]):
        for line in section.lines:
            guesses[line.number].section = section.kind
        entries = [] if section.kind in _LISTS else split_entries(section)
        whole = {id(entry): entry for entry in nested(entries)}
        facts: tuple[bool, ...] = ()
        names: dict[str, str] = {}
        is_plain = False
        for entry in entries:
            if id(entry) in whole:
                head, is_marked = read_head(entry), lines[entry.numbers[0]].weight > MARKED
                is_flat = all(it.kind == "bullet" and it.level == 1 and not it.bold for it in entry.body)
                has_list = is_flat and any(not split_label(it.text)[0] and not is_dated(it.text) for it in entry.body)
                is_plain = section.kind in STORY_SECTIONS and is_marked and has_list and not entry.has_children
                is_plain &= not any(has(cue, head.title) for cue in ("award", "certificate", "course", "military"))
                facts = (head.is_post, bool(entry.parent), entry.has_children, bool(entry.body))
                names = {"title": head.title, "org": head.employer, "role": head.role, "dates": head.period}
            for at, number in enumerate(entry.numbers):
                guess, opening = guesses[number], "opens" if id(entry) in whole else "part"
                guess.part = opening if not at else "head" if at < len(entry.head) else "body"
                guess.entry, guess.names, guess.is_plain = facts, names if at < 6 else {}, is_plain
    return guesses
