"""What a resume says in one place about an entry in another: its employer, or the same thing over again."""

import re

from geode_tui.exchange.labels import header_key
from geode_tui.exchange.resume_reading.cues import has
from geode_tui.model.cards import Background, Story
from geode_tui.text.sentence.dates import Period, read_period
from geode_tui.workflow.cards.merging import merged

_MOST_COMPARED = 30
_LEGAL_FORM = re.compile(r"(?i)\([^()]*\)|㈜|주식회사|,? (?:inc|ltd|llc|corp)\b\.?")


def joined_stories(stories: list[Story], background: list[Background]) -> list[Story]:
    jobs = [card for card in background if card.kind == "employment"][:_MOST_COMPARED]
    return [_with_job(story, jobs) for story in _once_each(stories)]


def _with_job(story: Story, jobs: list[Background]) -> Story:
    """A project that names an employer in its first lines, and falls in that job's time, was done in that job."""
    opening = header_key(story.employer or " ".join(story.origin.split("\n")[:2])[:120])
    own = read_period(story.period)
    found = [
        job
        for job in jobs
        if len(name := header_key(_LEGAL_FORM.sub("", job.organisation))) > 1
        and name in opening
        and not has("education", job.organisation)  # A student's projects are not those of a campus job.
        and (span := read_period(job.period))
        and (span.first <= own.first <= span.last if own else story.employer)
    ]
    if len(found) != 1:
        return story
    return story.changed(employer=story.employer or found[0].organisation, my_role=story.my_role or found[0].name)


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.casefold())


def _once_each(stories: list[Story]) -> list[Story]:
    """A resume often lists its jobs and projects first, and tells of them further on."""
    groups: list[list[Story]] = []
    for story in stories:
        if group := next((it for it in groups[-_MOST_COMPARED:] if _is_same(it[0], story)), None):
            group.append(story)
        else:
            groups.append([story])
    joined = [_as_one(group) for group in groups]
    told = {header_key(story.employer) for story in joined if story.employer and _is_told(story)}
    return [it for it in joined if _is_told(it) or it.employer not in it.title or header_key(it.employer) not in told]


def _as_one(group: list[Story]) -> Story:
    """The same dates, post or employer may be written in two ways."""
    first = {name: next(filter(None, (getattr(it, name) for it in group)), "") for name in ("period", "employer")}
    return merged([story.changed(**first) for story in group]) if group[1:] else group[0]


def _is_same(listed: Story, told: Story) -> bool:
    """The list may give a shorter title. With no dates to agree on, it must be brief and have the very title."""
    titles = sorted((header_key(story.title) for story in (listed, told)), key=len)
    shorter, longer = sorted((set(words_of(story.title)) for story in (listed, told)), key=len)
    is_shortened = (len(titles[0]) > 3 and titles[0] in titles[1]) or len(shorter & longer) * 3 > len(shorter) * 2
    if not is_shortened:
        return False
    employers = [header_key(_LEGAL_FORM.sub("", story.employer)) for story in (listed, told)]
    if employers[0] not in employers[1] and employers[1] not in employers[0]:
        return False
    starts = [_start(story.period) if story.period in story.origin else 0 for story in (listed, told)]
    if all(starts) and titles[0] == titles[1]:
        return starts[0] == starts[1]
    if all(starts):
        is_one_post = listed.my_role in told.my_role or not told.my_role
        return read_period(listed.period) == read_period(told.period) and is_one_post and shorter <= longer
    is_brief = min(story.origin.count("\n") for story in (listed, told)) < 3
    return titles[0] == titles[1] and is_brief


def _is_told(story: Story) -> bool:
    return bool(story.actions or story.results or story.my_scope or story.situation)


def joined_background(cards: list[Background]) -> list[Background]:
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
    unsure = [
        it for it in kept.values() if it.kind == "employment" and not (it.name or has("organisation", it.organisation))
    ]
    spans = [read_period(card.period) for card in unsure[:_MOST_COMPARED]]
    # Nobody has three jobs at once. With nothing else to say that they are jobs, these are projects.
    projects = [card for card, span in zip(unsure, spans, strict=False) if sum(_overlap(span, it) for it in spans) > 2]
    return [card for card in kept.values() if card not in projects]


def _overlap(one: Period | None, other: Period | None) -> bool:
    """By more than the year in which one job may give way to the next, or wholly."""
    if not one or not other or min(one.months, other.months) < 2:
        return False
    return min(one.last, other.last) - max(one.first, other.first) + 1 >= min(13, one.months, other.months)


def _start(period: str) -> int:
    """Its first month, however it is written, or 0."""
    return found.first if (found := read_period(period)) else 0
