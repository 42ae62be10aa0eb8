"""Reading a resume or an essay into unconfirmed cards, by rule. Every word on a card is the document's own."""

from dataclasses import dataclass, field

from geode_tui.exchange.blocks import Block
from geode_tui.exchange.readers.lines import is_dated
from geode_tui.exchange.readers.names import STORY_SECTIONS, label_field, section_kind, split_label
from geode_tui.exchange.readers.periods import split_period
from geode_tui.exchange.readers.source import Step
from geode_tui.exchange.readers.tables import HEADER_LEVEL
from geode_tui.exchange.resume_reading.background import BACKGROUND_SECTIONS, background_of, listed_background
from geode_tui.exchange.resume_reading.entries import ParsedEntry, split_entries
from geode_tui.exchange.resume_reading.joining import joined_background, joined_stories, words_of
from geode_tui.exchange.resume_reading.nesting import nested
from geode_tui.exchange.resume_reading.sections import ParsedSection, split_sections
from geode_tui.exchange.resume_reading.stories import StoryReading, writing_sample
from geode_tui.exchange.resume_reading.tools import is_tool_list, listed_tools, tools_in
from geode_tui.model.cards import Background, Story
from geode_tui.strings import t
from geode_tui.text.privacy.sensitive import Kind, drop_sensitive, find_sensitive
from geode_tui.text.sentence.technologies import key

MAX_PASSAGE_CHARACTERS = 20_000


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
    listed: set[str] = set()
    for section in sections:
        if section.kind in BACKGROUND_SECTIONS:
            cards, left_over = listed_background(section)
            resume.background += cards
            resume.left_over += left_over
            continue
        for entry in nested(split_entries(section)):
            step(t("imports.proposing", count=len(resume.stories)))
            if is_sectioned and section is sections[0] and _is_letterhead(entry):
                resume.left_over += entry.lines
            else:
                _read_entry(entry, resume, own_tools, is_sectioned, listed)
    resume.background = joined_background(resume.background)
    resume.stories = joined_stories(resume.stories, resume.background)
    _set_aside(listed, resume)
    resume.left_over += [*_on_no_card(sections, resume), *dict.fromkeys(block.text for block in headers)]
    return resume


def _set_aside(listed: set[str], resume: ParsedResume) -> None:
    """Bare rows that nothing further on tells of. In a resume of nothing else, they are cards to fill in."""
    if told := [story for story in resume.stories if story.origin not in listed]:
        bare = (story.origin for story in resume.stories if story.origin in listed)
        resume.left_over += [line for origin in bare for line in origin.split("\n")]
        resume.stories = told


def _is_letterhead(entry: ParsedEntry) -> bool:
    """A resume opens with its writer's name, contacts and summary."""
    is_first = entry.dated_at is None and not any(above.lines for above in entry.earlier)
    return not entry.section and (
        is_first or any(find_sensitive(it, (Kind.EMAIL, Kind.PHONE)) for it in entry.lines[:6])
    )


def _listed_as_skills(sections: list[ParsedSection]) -> set[str]:
    texts = (line.text.split(": ")[-1] for section in sections if section.kind == "skill" for line in section.lines)
    return {key(name) for text in texts for name in (listed_tools if is_tool_list(text) else tools_in)(text)}


def _on_no_card(sections: list[ParsedSection], resume: ParsedResume) -> list[str]:
    """Lines that a rule took and then made nothing of. The names of sections and fields need no place."""
    passages = (text for card in (*resume.stories, *resume.background) for _, text in card.passages())
    kept = set(words_of(" ".join([*passages, *resume.left_over])))
    lines = (line.text for section in sections for line in section.lines)
    return [
        text
        for text in dict.fromkeys(lines)
        if not (section_kind(text) or label_field(text))
        and (words := words_of(split_period(split_label(text)[1])[1]))
        and sum(word not in kept for word in words) * 2 >= len(words)
    ]


def _in_only_job(story: Story, resume: ParsedResume) -> Story:
    """Undated work that follows a list of one job, under a heading of its own, was done in that job."""
    jobs = [card for card in resume.background if card.kind == "employment"]
    if len(jobs) != 1 or story.employer or story.my_role or story.period:
        return story
    return story.changed(employer=jobs[0].organisation, my_role=jobs[0].name)


def _read_entry(
    entry: ParsedEntry, resume: ParsedResume, own_tools: set[str], is_sectioned: bool, listed: set[str]
) -> None:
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
        resume.stories.append(_in_only_job(story, resume) if entry.section == "work" else story)
        listed.update([story.origin] * reading.is_only_listed)
        resume.left_over += reading.unplaced
    elif background:
        about = [background.detail, *reading.head.notes, *(block.text for block in entry.body)]
        background = background.changed(detail=", ".join(filter(None, about))) if entry.has_children else background
    else:
        resume.left_over += entry.lines
    resume.background += filter(None, [background])
