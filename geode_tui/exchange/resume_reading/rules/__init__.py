"""A first reading of a resume, by rule. The tagger takes it as one more piece of evidence, and may overrule it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from geode_tui.exchange.resume_reading.looks import ResumeLine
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


def guesses_for(lines: Sequence[ResumeLine]) -> list[Guess]:
    guesses = [Guess() for _ in lines]
    for section in split_sections([line for line in lines if not line.is_header]):
        for line in section.lines:
            guesses[line.number].section = section.kind
        entries = [] if section.kind in _LISTS else split_entries(section)
        whole = {id(entry): entry for entry in nested(entries)}
        facts: tuple[bool, ...] = ()
        names: dict[str, str] = {}
        for entry in entries:
            if id(entry) in whole:
                head = read_head(entry)
                facts = (head.is_post, bool(entry.parent), entry.has_children, bool(entry.body))
                names = {"title": head.title, "org": head.employer, "role": head.role, "dates": head.period}
            for at, number in enumerate(entry.numbers):
                guess, opening = guesses[number], "opens" if id(entry) in whole else "part"
                guess.part = opening if not at else "head" if at < len(entry.head) else "body"
                guess.entry, guess.names = facts, names if at < 6 else {}
    return guesses
