"""A resume as lines: an English one, or a Korean 이력서 that goes on into its 경력기술서."""

from collections.abc import Iterator
from dataclasses import replace

from geode_tui.exchange.blocks import Block, bullet, heading, paragraph
from geode_tui.exchange.writers.document import (
    SIDE_MARGIN,
    STYLES,
    StyledDocument,
    StyledLine,
    StyleName,
    letterhead_lines,
)
from geode_tui.model.resume import Entry, Resume, Section
from geode_tui.text.posting.needs import shown_by
from geode_tui.workflow.tailoring.letterhead import wording
from geode_tui.workflow.tailoring.resume import applying_for


def resume_document(resume: Resume) -> StyledDocument:
    head = resume.head
    name = wording("resume", head.language)
    if head.language == "ko":
        lines = [*letterhead_lines(head, name, applying_for(resume.position, "ko")), *_korean(resume)]
        lines[0] = replace(lines[0], right=name if head.name else "")
    else:
        jobs = (entry.title for section in resume.sections if section.kind == "employment" for entry in section.entries)
        lines = [*letterhead_lines(head, name, next(jobs, "")), *_english(resume)]
    return StyledDocument(" – ".join(filter(None, (head.name, name))), lines, head, SIDE_MARGIN)


def resume_blocks(document: StyledDocument) -> list[Block]:
    """The same lines, for Markdown and plain text."""
    blocks = []
    for line in document.lines:
        text = " ".join(f"{line.bold}{line.text}".split())
        text += f" ({line.right})" if line.right and line.style != "name" else ""
        if rank := STYLES[line.style].rank:
            blocks.append(heading(text, rank))
        elif line.style == "bullet":
            blocks += [paragraph(f"{line.label}:"), bullet(text)] if line.label else [bullet(text)]
        elif line.style == "item" and not line.label:
            blocks.append(bullet(text))
        else:
            blocks.append(paragraph(f"{line.label}: {text}" if line.label else text))
    return blocks


def _english(resume: Resume) -> Iterator[StyledLine]:
    for section in resume.sections:
        yield StyledLine("section", wording(f"section.{section.kind}", "en"))
        for entry in section.entries:
            if section.kind in ("employment", "activity"):
                yield _named("entry", entry.title, entry.organisation, entry.period, ", ")
                yield from [StyledLine("note", text=entry.detail)] if entry.detail else []
                yield from (line for part in entry.parts for line in _english_story(part, "subentry", entry))
            elif section.kind == "project":
                yield from _english_story(entry, "entry")
            else:
                yield _listed(section, entry, "en")


def _english_story(story: Entry, style: StyleName, job: Entry | None = None) -> Iterator[StyledLine]:
    if story.title:
        yield _named(style, story.title, story.role, _own_period(story, job), " | ")
    lines = [line.text for line in story.highlights]
    yield from (StyledLine("bullet", text=line) for line in lines or filter(None, [story.detail]))
    if any(not _is_named_in(" ".join(lines), name) for name in story.technologies):
        yield StyledLine("note", text=f"{wording('field.technologies', 'en')}: {', '.join(story.technologies)}")


def _is_named_in(text: str, technology: str) -> bool:
    named = shown_by(technology, is_list=True).technologies
    return named <= shown_by(text).technologies if named else technology.casefold() in text.casefold()


def _korean(resume: Resume) -> Iterator[StyledLine]:
    """The 이력서 lists, and the 경력기술서 after it describes."""
    entries = {section.kind: section.entries for section in resume.sections}
    for section in (section for section in resume.sections if section.kind not in ("project", "activity")):
        total = _total(resume.months_worked) if section.kind == "employment" else ""
        yield StyledLine("section", wording(f"section.{section.kind}", "ko"), total)
        yield from (_listed(section, entry, "ko") for entry in section.entries)
    jobs = [job for job in entries.get("employment", []) if job.parts]
    if jobs or "project" in entries:
        yield StyledLine("part", wording("career", "ko"))
    yield from _korean_posts(jobs)
    if projects := entries.get("project"):
        yield StyledLine("section", wording("section.project", "ko"))
        yield from (line for project in projects for line in _korean_story(project, "entry"))
    if activities := entries.get("activity"):
        yield StyledLine("section", wording("section.activity", "ko"))
        yield from _korean_posts(activities)


def _korean_posts(posts: list[Entry]) -> Iterator[StyledLine]:
    for post in posts:
        yield _named("entry", post.organisation, post.title, post.period, " | ")
        yield from (line for part in post.parts for line in _korean_story(part, "subentry", post))


def _korean_story(story: Entry, style: StyleName, job: Entry | None = None) -> Iterator[StyledLine]:
    if story.title:
        yield StyledLine(style, story.title, right=_own_period(story, job))
    facts = {
        "detail": story.detail,
        "role": story.role,
        "team": story.team,
        "technologies": ", ".join(story.technologies),
    }
    yield from (
        StyledLine("item", text=text, label=wording(f"field.{name}", "ko")) for name, text in facts.items() if text
    )
    for name in ("actions", "results"):
        lines = [line.text for line in story.highlights if line.is_result == (name == "results")]
        label = wording(f"field.{name}", "ko")
        yield from (StyledLine("bullet", text=line, label="" if index else label) for index, line in enumerate(lines))


def _listed(section: Section, entry: Entry, language: str) -> StyledLine:
    if section.kind == "skill":
        group, skills = entry.skill_group()
        return StyledLine(
            "item", group and f"{group}: ", _joined(" | ", skills, entry.organisation, entry.detail), entry.period
        )
    place_first = language == "ko" and section.kind in ("employment", "education", "military")
    names = (entry.organisation, entry.title) if place_first else (entry.title, entry.organisation)
    first, *others = filter(None, (*names, entry.detail))
    separator = ", " if language == "en" and section.kind == "education" else " | "
    return _named("item", first, separator.join(others), entry.period, separator)


def _named(style: StyleName, first: str, second: str, period: str, separator: str) -> StyledLine:
    return StyledLine(style, first or second, f"{separator}{second}" if first and second else "", period)


def _own_period(story: Entry, job: Entry | None) -> str:
    return "" if job and job.period == story.period else story.period


def _joined(separator: str, *texts: str) -> str:
    return separator.join(filter(None, texts))


def _total(months: int) -> str:
    years, rest = divmod(months, 12)
    return f" (총 {_joined(' ', f'{years}년' * bool(years), f'{rest}개월' * bool(rest))})" if months else ""
