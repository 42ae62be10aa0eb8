"""Which entries stand alone, which lie under an employer, and which are only a part of the one above."""

import re
from collections import Counter, defaultdict

from geode_tui.exchange.blocks import Block
from geode_tui.exchange.readers.names import STORY_SECTIONS, section_kind, split_label
from geode_tui.exchange.readers.periods import is_duration, split_period
from geode_tui.exchange.resume_reading.cues import has, is_role
from geode_tui.exchange.resume_reading.looks import MARKED
from geode_tui.exchange.resume_reading.rules.entries import MOST_BLOCKS, Entry

_LONGEST_TAG = 10
_MOST_UNDATED_PROJECTS = 5


def nested(entries: list[Entry]) -> list[Entry]:
    return _with_episodes(_with_whole_heads(entries))


def _with_whole_heads(entries: list[Entry]) -> list[Entry]:
    """A head with no text under it, and the next with no dates or no name of its own, are two halves of one entry."""
    children = Counter(id(entry.parent) for entry in entries)
    kept: list[Entry] = []
    whole: dict[int, Entry] = {}
    for entry in entries:
        is_below = bool(kept) and entry.parent is kept[-1] and children[id(kept[-1])] == 1
        entry.parent = whole.get(id(entry.parent), entry.parent)
        above = kept[-1] if kept else entry
        is_plain = entry.section in STORY_SECTIONS and not children[id(entry)]
        may_join = is_plain and above is not entry and above.head and entry.head
        if may_join and entry.body and not entry.depth and _is_subtitled(above, entry):
            above.body += _as_part(entry)
            whole[id(entry)] = above
        elif may_join and is_below and _is_dateline(entry, above):
            above.head, above.body = above.head + entry.head, entry.body
        else:
            kept.append(entry)
    return kept


def _as_part(entry: Entry) -> list[Block]:
    return [*(Block("heading", text) for text in entry.head), *entry.body]


def _is_subtitled(above: Entry, entry: Entry) -> bool:
    is_bare = len(above.body) < 2 and all(len(block.text) <= _LONGEST_TAG for block in above.body)
    return is_bare and above.dated_at is not None and not entry.is_dated and -0.5 < above.weight - entry.weight < 0.1


def _is_dateline(entry: Entry, above: Entry) -> bool:
    """Under the heading of a post or a project, a line with its dates says where or for whom."""
    if above.body or above.is_dated or entry.dated_at is None or not entry.weight < MARKED < above.weight:
        return False
    name = above.head[0]
    is_group = has("organisation", name) or section_kind(name) or has("projects", name)
    return is_role(name) or (entry.section == "project" and not entry.depth and bool(entry.body) and not is_group)


def _with_episodes(entries: list[Entry]) -> list[Entry]:
    """A job's projects are entries of their own. A project's undated parts are its episodes, and join it."""
    kept: list[Entry] = []
    episodes: set[int] = set()
    children = Counter(id(entry.parent) for entry in entries)
    divided = _divided_into_duties(entries)
    for entry in entries:
        while entry.parent and (id(entry.parent) in episodes or _is_dated_outside(entry, entry.parent)):
            entry.parent = entry.parent.parent
        if not entry.parent or entry.parent.weight <= entry.weight:
            entry.parent = _job_around(entry, kept)
        parent = entry.parent
        is_part = parent is not None and (_is_episode(entry, parent) or _is_only_part(entry, parent, children))
        is_duty = id(parent) in divided
        if (is_part or is_duty) and kept and len(kept[-1].body) < MOST_BLOCKS:
            kept[-1].body += _as_part(entry)
            episodes.add(id(entry))
            continue
        if parent:
            parent.has_children = True
        kept.append(entry)
    return kept


def _divided_into_duties(entries: list[Entry]) -> set[int]:
    """Jobs with many small headings, none with the dates, labels or parts that a project would have."""
    parts: dict[int, list[Entry]] = defaultdict(list)
    for entry in entries:
        if entry.parent and entry.section == "work" and entry.parent.dated_at is not None:
            parts[id(entry.parent)].append(entry)
    return {
        job
        for job, own in parts.items()
        if len(own) > _MOST_UNDATED_PROJECTS
        and sum(len(it.body) for it in own) < 4 * len(own)
        and not any(map(_has_project_facts, own))
    }


def _has_project_facts(entry: Entry) -> bool:
    is_timed = any(map(is_duration, re.findall(r"\(([^()]+)\)", " ".join(entry.head))))
    return entry.is_dated or is_timed or entry.weight > MARKED or any(split_label(text)[0] for text in entry.lines)


def _is_only_part(entry: Entry, parent: Entry, children: Counter[int]) -> bool:
    """One undated heading divides nothing: the job above it is the experience."""
    is_project = any(split_label(text)[0] == "title" for text in entry.head) or children[id(entry)]
    is_project = is_project or (entry.weight > MARKED and bool(entry.head) and not parent.body)
    is_named = (
        parent.section in STORY_SECTIONS and not section_kind(parent.head[0]) and not has("projects", parent.head[0])
    )
    is_whole = parent.dated_at is not None or (is_named and not entry.depth)
    return children[id(parent)] == 1 and is_whole and not entry.is_dated and not is_project


def _job_around(entry: Entry, above: list[Entry]) -> Entry | None:
    """A project may look stronger than its job. It has another shape, names no post and lies within the job's dates."""
    job = next((it for it in reversed(above) if it.parent is None), None)
    if entry.section != "work" or job is None:
        return None
    # Whatever it looks like, a post that tells of no work itself is told by the pieces of work after it.
    is_untold = has("role", " ".join(job.head)) and all(split_label(block.text)[0] for block in job.body)
    is_its_work = is_untold and any(has("piece_of_work", split_period(text)[1]) for text in entry.head[:1])
    if not is_its_work and (job.weight == entry.weight or job.dated_at == entry.dated_at):
        return None
    own, outer = entry.period, job.period
    is_post = any(has(cue, text) for cue in ("role", "organisation") for text in entry.head)
    return job if own and outer and outer.first <= own.first < outer.last and not is_post else None


def _is_dated_outside(entry: Entry, parent: Entry) -> bool:
    """Whatever it looks like, it is no part of what had ended before it or not yet begun."""
    own, outer = entry.period, parent.period
    return bool(own and outer and (own.last < outer.first or (outer.months > 1 and own.first > outer.last)))


def _is_episode(entry: Entry, parent: Entry) -> bool:
    if entry.head and has("episode", entry.head[0]):
        return True
    if entry.is_dated:
        return False
    is_employer = has("organisation", parent.head[0]) or (parent.section == "work" and parent.parent is None)
    is_employer |= parent.dated_at is not None and is_role(split_period(parent.head[0])[1].partition(",")[0])
    is_group = not parent.body and parent.dated_at is None
    return (
        (parent.section in STORY_SECTIONS or parent.dated_at is not None or parent.parent is not None)
        and not is_employer
        and not is_group
        and not parent.has_children
    )
