"""Reading a resume or an essay into unconfirmed cards. Every word on a card is the document's own."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import accumulate, groupby

from geode_tui.exchange.blocks import Block
from geode_tui.exchange.readers.names import label_field, section_kind, split_label
from geode_tui.exchange.readers.periods import split_period
from geode_tui.exchange.readers.source import Step
from geode_tui.exchange.resume_reading.background import BACKGROUND_KINDS, employment, listed_background
from geode_tui.exchange.resume_reading.entries import ParsedEntry, entries_of, passages_of
from geode_tui.exchange.resume_reading.heads import Head, essay_head, read_head
from geode_tui.exchange.resume_reading.joining import joined_background, joined_stories, words_of
from geode_tui.exchange.resume_reading.looks import weighed
from geode_tui.exchange.resume_reading.stories import StoryReading, writing_sample
from geode_tui.exchange.resume_reading.tagger import TaggedLine, tagged
from geode_tui.exchange.resume_reading.tools import is_tool_list, listed_tools, tools_in
from geode_tui.exchange.resume_reading.wrapping import rejoined
from geode_tui.model.cards import Background, Story
from geode_tui.strings import t
from geode_tui.text.privacy.sensitive import drop_sensitive
from geode_tui.text.sentence.technologies import key

MAX_PASSAGE_CHARACTERS = 20_000
_PART_SIZE = 80_000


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
    lines: list[TaggedLine] = []
    for part in _parts(rejoined(blocks)):
        step(t("imports.proposing", count=0))
        lines += tagged(weighed(part))
    resume, entries = ParsedResume(), entries_of(lines)
    is_resume = any(entry.is_experience or entry.kind in ("employer", *BACKGROUND_KINDS) for entry in entries)
    own_tools = _listed_as_skills(entries)
    listed: set[str] = set()
    heads: dict[int, Head] = {}
    for entry in entries:
        step(t("imports.proposing", count=len(resume.stories)))
        if entry.kind in ("essay", "other"):
            for passage in passages_of(entry):
                _read_prose(passage, resume, is_in_resume=is_resume)
        elif entry.kind in BACKGROUND_KINDS:
            cards, left_over = listed_background(entry)
            resume.background += cards
            resume.left_over += left_over
        elif entry.kind not in ("section", "group"):
            heads[id(entry)] = head = read_head(entry, heads.get(id(entry.parent)))
            # A copy, since its story may add a role that its projects must not inherit.
            _read_entry(entry, replace(head), resume, own_tools, listed)
    resume.background = joined_background(resume.background)
    resume.stories = joined_stories(resume.stories, resume.background)
    _set_aside(listed, resume)
    resume.left_over += _on_no_card([it.text for it in lines if not it.line.is_header], resume)
    resume.left_over += dict.fromkeys(it.text for it in lines if it.line.is_header)
    return resume


def _parts(blocks: list[Block]) -> Iterator[list[Block]]:
    """A resume is one part. A far longer document is tagged in several, to bound memory and allow cancelling."""
    sizes = accumulate(len(block.text) + 40 for block in blocks)
    for _, part in groupby(zip(blocks, sizes, strict=True), key=lambda it: it[1] // _PART_SIZE):
        yield [block for block, _ in part]


def _read_entry(entry: ParsedEntry, head: Head, resume: ParsedResume, own_tools: set[str], listed: set[str]) -> None:
    if _is_too_long(entry, resume):
        return
    job = employment(entry, head)
    resume.background += filter(None, [job])
    reading = StoryReading(entry, head)
    # A form has no room to describe a job, whose duties are then the name of its post.
    is_form = entry.tagged[0].line.is_record and not entry.has_children
    is_story = is_form if job and reading.is_only_listed else entry.kind != "employer"
    if is_story and (story := reading.story(own_tools)):
        resume.stories.append(story)
        listed.update([story.origin] * reading.is_only_listed)
        resume.left_over += reading.unplaced
    elif not job:
        resume.left_over += entry.lines


def _read_prose(passage: ParsedEntry, resume: ParsedResume, *, is_in_resume: bool) -> None:
    if _is_too_long(passage, resume):
        return
    resume.samples += filter(None, [writing_sample(passage)])
    reading = StoryReading(passage, essay_head(passage))
    is_essay = passage.kind == "essay" or not is_in_resume
    if is_essay and reading.tells_of_deeds(is_in_resume=is_in_resume) and (story := reading.story(())):
        resume.stories.append(story)
        resume.left_over += reading.unplaced
    else:
        resume.left_over += passage.lines


def _is_too_long(entry: ParsedEntry, resume: ParsedResume) -> bool:
    if len(entry.text) > MAX_PASSAGE_CHARACTERS:
        resume.warnings.append(t("imports.long_passage", opening=drop_sensitive(entry.text[:200])[:30]))
        resume.left_over += entry.lines
    return len(entry.text) > MAX_PASSAGE_CHARACTERS


def _set_aside(listed: set[str], resume: ParsedResume) -> None:
    """Bare rows that nothing further on tells of. In a resume of nothing else, they are cards to fill in."""
    if told := [story for story in resume.stories if story.origin not in listed]:
        bare = (story.origin for story in resume.stories if story.origin in listed)
        resume.left_over += [line for origin in bare for line in origin.split("\n")]
        resume.stories = told


def _listed_as_skills(entries: list[ParsedEntry]) -> set[str]:
    texts = (line.split(": ")[-1] for entry in entries if entry.kind == "skill" for line in entry.lines)
    return {key(name) for text in texts for name in (listed_tools if is_tool_list(text) else tools_in)(text)}


def _on_no_card(lines: list[str], resume: ParsedResume) -> list[str]:
    """Lines that nothing was made of. The usual names of sections and fields need no place."""
    passages = (text for card in (*resume.stories, *resume.background) for _, text in card.passages())
    kept = set(words_of(" ".join([*passages, *resume.left_over])))
    return [
        text
        for text in dict.fromkeys(lines)
        if not (section_kind(text) or label_field(text))
        and (words := words_of(split_period(split_label(text)[1])[1]))
        and sum(word not in kept for word in words) * 2 >= len(words)
    ]
