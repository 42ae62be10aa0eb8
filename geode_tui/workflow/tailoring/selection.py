"""Which cards go on a resume and in what order: by fit, unless the user says otherwise."""

import re
from collections import Counter
from dataclasses import dataclass
from datetime import date
from typing import Literal, get_args

from geode_tui.errors import GeodeError
from geode_tui.model.application import Application, company_key, name_key
from geode_tui.model.cards import Background, Story
from geode_tui.model.resume import ResumeChoices, SectionKind
from geode_tui.strings import t
from geode_tui.text.sentence.dates import read_period
from geode_tui.vault.ids import canonical_id
from geode_tui.vault.vault import Vault
from geode_tui.workflow.tailoring.fit import is_career, match_posting
from geode_tui.workflow.tailoring.letterhead import language_of

Choice = Literal["pin", "drop", "auto"]
Inclusion = Literal["pinned", "chosen", "dropped", "unchosen", "other_language", "blind", "sentence"]

_POINTS = {"required": 3, "preferred": 2, "duty": 1}
_SECTIONS = get_args(SectionKind)
_MOST_STORIES = 8
_LEAST_STORIES = 4


@dataclass(frozen=True)
class ResumeCard:
    card: Story | Background
    section: SectionKind
    job: str
    """The ID of the job that a story stands under."""
    inclusion: Inclusion
    shows: int
    """How many of the posting's lines it shows, wholly or in part."""
    is_whole_job: bool
    """Whether it is a story that tells of its job as a whole."""

    @property
    def is_included(self) -> bool:
        return self.inclusion in ("pinned", "chosen")


@dataclass(frozen=True)
class Selection:
    language: Literal["ko", "en"]
    items: list[ResumeCard]
    """Every card that could be on the resume, in the resume's order."""
    passage_points: Counter[str]


def select(vault: Vault, application: Application) -> Selection:
    choices, posting = vault.resume_choices(application.id).load(), vault.posting(application.id).read()
    stories = [card for card in vault.cards.stories() if card.is_evidence]
    background = [card for card in vault.cards.background() if card.is_evidence]
    points: Counter[str] = Counter()
    shows: Counter[str] = Counter()
    passage_points: Counter[str] = Counter()
    for match in match_posting(posting, [*stories, *background], date.today()):
        for passage in match.passages:
            worth = _POINTS[match.demand] * (1 if match.missing else 2)
            points[passage.card.id] += worth
            passage_points[passage.text] += worth
            shows[passage.card.id] += 1
    language = choices.language or _language(posting or application.position, stories, background)
    stories.sort(key=lambda story: (-points[story.id], _recency(story)))
    background.sort(key=lambda card: (_recency(card), -points[card.id]))
    inclusions = _inclusions(stories, points, choices, language)
    jobs = [card for card in background if card.kind == "employment"]
    cards: list[Story | Background] = [*background, *stories]
    posts = {job.id: job.name for job in jobs}
    items = []
    for card in cards:
        job = _job_of(card, jobs) if isinstance(card, Story) else ""
        inclusion = "sentence" if is_only_statements(card) else inclusions.get(card.id, "chosen")
        # A job whose own lines were left out would stand on the resume as a bare heading.
        is_whole_job = isinstance(card, Story) and bool(job) and only_names_the_job(card, posts[job])
        inclusion = "chosen" if is_whole_job and inclusion == "unchosen" else inclusion
        inclusion = _chosen_by_user(card.id, choices) or inclusion
        if job in choices.dropped and inclusion == "pinned":
            job = ""
        elif job in choices.dropped:
            inclusion = "dropped"
        if application.blind and _section(card) == "military":
            inclusion = "blind"
        section = "employment" if job else _section(card)
        items.append(ResumeCard(card, section, job, inclusion, shows[card.id], is_whole_job))
    return Selection(language, _ordered(items, choices.order), passage_points)


def choose(vault: Vault, application_id: str, card_id: str, choice: Choice) -> None:
    card_id = _resume_card(vault, card_id)

    def chosen(choices: ResumeChoices) -> ResumeChoices:
        pinned, dropped = ([it for it in ids if it != card_id] for ids in (choices.pinned, choices.dropped))
        return choices.changed(
            pinned=pinned + [card_id] * (choice == "pin"), dropped=dropped + [card_id] * (choice == "drop")
        )

    vault.resume_choices(application_id).update(chosen)


def put_first(vault: Vault, application_id: str, card_ids: list[str]) -> None:
    """These open their section or their job, in this order."""
    first = [_resume_card(vault, card_id) for card_id in card_ids]
    vault.resume_choices(application_id).update(lambda it: it.changed(order=list(dict.fromkeys(first + it.order))))


def move(vault: Vault, application: Application, card_id: str, step: Literal[-1, 1]) -> None:
    """Change places with a neighbour in the same section or job."""
    items = select(vault, application).items
    for item in (item for item in items if item.card.id == card_id):
        ids = [it.card.id for it in items if (it.section, it.job) == (item.section, item.job)]
        place = max(ids.index(card_id) + step, 0)
        ids.remove(card_id)
        put_first(vault, application.id, [*ids[:place], card_id, *ids[place:]])


def is_only_statements(card: Story | Background) -> bool:
    """Sentences of an essay that were filed as true. They are no resume's lines, unless the user pins them."""
    if isinstance(card, Background):
        return not (card.name or card.organisation)
    return bool(card.statements) and not (card.actions or card.my_scope or card.results)


def only_names_the_job(story: Story, post: str) -> bool:
    """`Software Engineer, Ledgerly` is the title of an imported job, and adds nothing under that job."""
    rest = name_key(story.title)
    for name in (name_key(story.employer), company_key(story.employer), name_key(post or story.my_role)):
        rest = rest.replace(name, "")
    return re.sub(r"\W", "", rest) in ("", "at")


def _resume_card(vault: Vault, card_id: str) -> str:
    card = vault.cards.get(canonical_id(card_id) or card_id)
    if not isinstance(card, Story | Background) or not card.is_evidence:
        raise GeodeError(t("resume.not_an_entry", id=card.id))
    return card.id


def _card_language(card: Story | Background) -> Literal["ko", "en"]:
    return language_of(" ".join(text for _, text in card.passages()))


def _language(posting: str, stories: list[Story], background: list[Background]) -> Literal["ko", "en"]:
    """The posting's, if the user has written in it: nothing is translated."""
    written = [_card_language(card) for card in stories or background]
    return language_of(posting) if language_of(posting) in written or not written else written[0]


def _inclusions(
    stories: list[Story], points: Counter[str], choices: ResumeChoices, language: str
) -> dict[str, Inclusion]:
    """A story that shows nothing of the posting only fills a resume that would be thin without it."""
    usable = [story for story in stories if _card_language(story) == language] or stories
    open_ids = [story.id for story in usable if story.id not in choices.dropped and not is_only_statements(story)]
    fitting = sum(points[card_id] > 0 for card_id in open_ids)
    chosen = open_ids[: min(max(fitting, _LEAST_STORIES), _MOST_STORIES) if fitting else _MOST_STORIES]
    return {it.id: "chosen" if it.id in chosen else "unchosen" if it in usable else "other_language" for it in stories}


def _chosen_by_user(card_id: str, choices: ResumeChoices) -> Inclusion | None:
    return "dropped" if card_id in choices.dropped else "pinned" if card_id in choices.pinned else None


def _section(card: Story | Background) -> SectionKind:
    if isinstance(card, Background):
        return card.kind
    return "employment" if is_career(card) else "activity" if card.employer else "project"


def _job_of(story: Story, jobs: list[Background]) -> str:
    """Of several posts at its employer, the one of its time. An anonymous story under a named job would tell whose."""
    period = read_period(story.period)

    def closeness(job: Background) -> tuple[int, bool]:
        held = read_period(job.period)
        overlap = min(period.last, held.last) - max(period.first, held.first) if period and held else 0
        return overlap, name_key(job.name) == name_key(story.my_role)

    there = [job for job in jobs if story.employer and company_key(job.organisation) == company_key(story.employer)]
    there = [job for job in there if story.disclosure == "allowed" or job.disclosure != "allowed"]
    there = [job for job in there if closeness(job)[0] >= 0]
    return max(there, key=closeness).id if there else ""


def _recency(card: Story | Background) -> tuple[int, int]:
    period = read_period(card.period)
    return (-min(period.last, date.today().year * 12 + 12), -period.first) if period else (0, 0)


def _ordered(items: list[ResumeCard], order: list[str]) -> list[ResumeCard]:
    """Jobs run from the latest back, as readers expect, each followed by its stories."""
    jobs_first = sorted(
        items, key=lambda it: _recency(it.card) if it.section == "employment" and not it.job else (0, 0)
    )
    ranked = sorted(jobs_first, key=lambda it: order.index(it.card.id) if it.card.id in order else len(order))
    tops = sorted((item for item in ranked if not item.job), key=lambda item: _SECTIONS.index(item.section))
    return [item for top in tops for item in (top, *(it for it in ranked if it.job == top.card.id))]
