"""Reading a resume or an essay into unconfirmed cards, by rule. Every word on a card is the document's own."""

import re
from dataclasses import dataclass, field

from geode_tui.exchange.blocks import Block
from geode_tui.exchange.labels import header_key
from geode_tui.exchange.readers.lines import is_dated
from geode_tui.exchange.readers.names import STORY_SECTIONS, label_field, section_kind, split_label
from geode_tui.exchange.readers.periods import split_period
from geode_tui.exchange.readers.source import Step
from geode_tui.exchange.readers.tables import HEADER_LEVEL
from geode_tui.exchange.resume_reading.background import BACKGROUND_SECTIONS, background_of, listed_background
from geode_tui.exchange.resume_reading.entries import ParsedEntry, split_entries
from geode_tui.exchange.resume_reading.sections import ParsedSection, split_sections
from geode_tui.exchange.resume_reading.stories import StoryReading, writing_sample
from geode_tui.exchange.resume_reading.tools import is_tool_list, listed_tools
from geode_tui.model.cards import Background, Story
from geode_tui.strings import t
from geode_tui.text.privacy.sensitive import Kind, drop_sensitive, find_sensitive
from geode_tui.text.sentence.dates import read_period
from geode_tui.text.sentence.technologies import key
from geode_tui.workflow.cards.merging import merged

MAX_PASSAGE_CHARACTERS = 20_000
_MOST_COMPARED = 30


@dataclass
class ParsedResume:
    stories: list[Story] = field(default_factory=list)
    background: list[Background] = field(default_factory=list)
    left_over: list[str] = field(default_factory=list)
    """The lines that are on no card, such as contacts, a summary and plans."""
    samples: list[str] = field(default_factory=list)
    """Prose that shows how the writer writes."""
    warnings: list[str] = field(default_factory=list)


def read_resume(blocks: list[Block], step: Step = lambda line: None) -> ParsedResume:
    headers = [block for block in blocks if block.kind == "heading" and block.level == HEADER_LEVEL]
    resume, sections = ParsedResume(), split_sections([block for block in blocks if block not in headers])
    dated = sum(is_dated(line.text) for section in sections if not section.kind for line in section.lines)
    is_sectioned = dated > 2 or any(section.kind in STORY_SECTIONS for section in sections)
    own_tools = _listed_as_skills(sections)
    for section in sections:
        if section.kind in BACKGROUND_SECTIONS:
            cards, left_over = listed_background(section)
            resume.background += cards
            resume.left_over += left_over
            continue
        for entry in split_entries(section):
            step(t("imports.proposing", count=len(resume.stories)))
            if is_sectioned and section is sections[0] and _is_letterhead(entry):
                resume.left_over += entry.lines
            else:
                _read_entry(entry, resume, own_tools, is_sectioned)
    resume.stories = _once_each(resume.stories)
    resume.background = _background_once_each(resume.background)
    resume.left_over += [*_on_no_card(sections, resume), *dict.fromkeys(block.text for block in headers)]
    return resume


def _is_letterhead(entry: ParsedEntry) -> bool:
    """A resume opens with its writer's name, contacts and summary."""
    is_first = entry.dated_at is None and not any(above.lines for above in entry.earlier)
    return not entry.section and (
        is_first or any(find_sensitive(it, (Kind.EMAIL, Kind.PHONE)) for it in entry.lines[:6])
    )


def _listed_as_skills(sections: list[ParsedSection]) -> set[str]:
    texts = (line.text.split(": ")[-1] for section in sections if section.kind == "skill" for line in section.lines)
    return {key(name) for text in texts if is_tool_list(text) for name in listed_tools(text)}


def _on_no_card(sections: list[ParsedSection], resume: ParsedResume) -> list[str]:
    """Lines that a rule took and then made nothing of. The names of sections and fields need no place."""
    passages = (text for card in (*resume.stories, *resume.background) for _, text in card.passages())
    kept = set(_words(" ".join([*passages, *resume.left_over])))
    lines = (line.text for section in sections for line in section.lines)
    return [
        text
        for text in dict.fromkeys(lines)
        if not (section_kind(text) or label_field(text))
        and (words := _words(split_period(split_label(text)[1])[1]))
        and sum(word not in kept for word in words) * 2 >= len(words)
    ]


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.casefold())


def _read_entry(entry: ParsedEntry, resume: ParsedResume, own_tools: set[str], is_sectioned: bool) -> None:
    if len(entry.text) > MAX_PASSAGE_CHARACTERS:
        resume.warnings.append(t("imports.long_passage", opening=drop_sensitive(entry.text[:200])[:30]))
        resume.left_over += entry.lines
        return
    resume.samples += filter(None, [writing_sample(entry)])
    reading = StoryReading(entry)
    if reading.is_citation:
        resume.left_over += entry.lines
        return
    background = background_of(entry, reading.head)
    is_story = not background or background.kind == "employment"
    story = reading.story(own_tools, is_sectioned=is_sectioned) if is_story else None
    if story:
        resume.stories.append(story)
        resume.left_over += reading.unplaced
    elif background:
        about = [background.detail, *reading.head.notes, *(block.text for block in entry.body)]
        background = background.changed(detail=", ".join(filter(None, about))) if entry.has_children else background
    else:
        resume.left_over += entry.lines
    resume.background += filter(None, [background])


def _once_each(stories: list[Story]) -> list[Story]:
    """A resume often lists its jobs and projects first, and tells of them further on."""
    groups: list[list[Story]] = []
    by_start: dict[int | str, list[list[Story]]] = {}
    for story in stories:
        begun_with = by_start.setdefault(_start(story.period) or story.origin, [])
        if group := next((it for it in begun_with[-_MOST_COMPARED:] if _is_same(it[0], story)), None):
            group.append(story)
        else:
            groups.append([story])
            begun_with.append(groups[-1])
    joined = [merged([first, *(it.changed(period="") for it in rest)]) for first, *rest in groups]
    told = {header_key(story.employer) for story in joined if story.employer and _is_told(story)}
    return [it for it in joined if _is_told(it) or it.employer not in it.title or header_key(it.employer) not in told]


def _is_same(listed: Story, told: Story) -> bool:
    """The list may give a shorter title, if it gives the same dates and neither has them from its employer."""
    is_shortened = listed.period == told.period and all(it.period in it.origin for it in (listed, told))
    return header_key(listed.title) == header_key(told.title) or (
        is_shortened and listed.my_role in ("", told.my_role) and set(_words(listed.title)) < set(_words(told.title))
    )


def _is_told(story: Story) -> bool:
    return bool(story.actions or story.results or story.my_scope or story.situation)


def _background_once_each(cards: list[Background]) -> list[Background]:
    """A job that is listed and then told of may be worded in two ways. The other wording is left over."""
    kept: dict[object, Background] = {}
    for card in cards:
        start = _start(card.period) if card.kind == "employment" and card.organisation else 0
        same = (header_key(card.organisation), start) if start else card.passages()[0]
        first = kept.setdefault(same, card)
        if card.name and first.name and header_key(card.name) != header_key(first.name):
            kept[card.passages()[0]] = card
        elif card.name and not first.name:
            kept[same] = card
    return list(kept.values())


def _start(period: str) -> int:
    """Its first month, however it is written, or 0."""
    return found.first if (found := read_period(period)) else 0
