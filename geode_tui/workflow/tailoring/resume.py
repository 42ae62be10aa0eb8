"""A resume for one posting, from confirmed cards alone and in their own words."""

from collections import Counter
from dataclasses import replace
from datetime import date
from itertools import groupby

from geode_tui.errors import GeodeError
from geode_tui.model.application import UNKNOWN, Application, name_key
from geode_tui.model.cards import Background, Result, Story
from geode_tui.model.resume import Entry, Highlight, Resume, Section
from geode_tui.strings import t
from geode_tui.text.experience import months_worked
from geode_tui.text.posting.sections import says
from geode_tui.text.privacy.private_fields import public_fields
from geode_tui.text.tokens import Tokeniser
from geode_tui.vault.vault import Vault
from geode_tui.workflow.tailoring.disclosure import Disclosure
from geode_tui.workflow.tailoring.fit import is_career
from geode_tui.workflow.tailoring.letterhead import lacks_letterhead, letterhead, wording
from geode_tui.workflow.tailoring.selection import ResumeCard, is_only_statements, only_names_the_job, select

_MOST_LINES = 6


def build_resume(vault: Vault, application: Application, tokenise: Tokeniser) -> tuple[Resume, list[str]]:
    """The resume, and notes for the user on what it lacks."""
    problems: list[GeodeError] = []
    background = vault.cards.background(problems)
    if problems:  # The broken card may be the one that forbids naming an employer.
        raise problems[0]
    unconfirmed = sum(not card.confirmed for card in (*vault.cards.stories(problems), *background))
    selection = select(vault, application)
    items = [replace(item, card=_public(item.card)) for item in selection.items if item.is_included]
    if not items:
        raise GeodeError(t("resume.empty"))
    profile = vault.profile.load()
    disclosure = Disclosure(application, profile, background, tokenise)
    writer = _EntryWriter(disclosure, selection.language, selection.passage_points, blind=application.blind)
    tops = groupby((item for item in items if not item.job), lambda item: item.section)
    listed = ((kind, [entry for item in group if (entry := writer.entry(item, items))]) for kind, group in tops)
    sections = [Section(kind=kind, entries=entries) for kind, entries in listed if entries]
    jobs = [entry for section in sections if section.kind == "employment" for entry in section.entries]
    worked = months_worked((job.period for job in jobs), date.today())
    head = letterhead(vault, application, selection.language)
    resume = Resume(
        head=head,
        position=application.position,
        months_worked=worked.least if worked.least == worked.most else 0,
        sections=sections,
    )
    notes = [*map(str, problems), *dict.fromkeys(disclosure.notes)]
    notes += [t("resume.note.unconfirmed", count=unconfirmed)] if unconfirmed else []
    notes += [t("resume.note.no_name")] if lacks_letterhead(profile, application) else []
    sentences = (it.card for it in selection.items if it.inclusion == "sentence" and isinstance(it.card, Background))
    notes += [t("resume.note.sentence", text=card.detail) for card in sentences]
    return resume, notes


def applying_for(position: str, language: str) -> str:
    return "" if position in ("", UNKNOWN) else wording("applying", language).format(position=position)


class _EntryWriter:
    def __init__(self, disclosure: Disclosure, language: str, points: Counter[str], *, blind: bool) -> None:
        self._told = disclosure.told
        self._language = language
        self._points = points
        self._blind = blind

    def entry(self, item: ResumeCard, items: list[ResumeCard]) -> Entry | None:
        card = item.card
        if isinstance(card, Background):
            parts = [self._story(it, card.name) for it in items if it.job == card.id]
            parts = [part for part in parts if part.title or part.highlights or part.detail or part.technologies]
            if card.name and item.inclusion != "pinned" and says("essay_sentence", card.detail):
                card = card.changed(detail="")
            entry = self._background(card).changed(parts=sorted(parts, key=lambda part: bool(part.title)))
            return entry if entry.title or entry.organisation or entry.detail else None
        if not card.employer:
            return self._story(item, "")
        # An activity, or work at an employer that has no card of its own.
        story = self._story(item, card.my_role)
        employer = self._told(card.employer, card) or wording("withheld", self._language) * is_career(card)
        title, period = self._told(card.my_role, card), self._told(card.period, card)
        return Entry(card=card.id, title=title, organisation=employer, period=period, parts=[story.changed(period="")])

    def _background(self, card: Background) -> Entry:
        if self._blind and card.kind == "education":  # The school, its years and the grades are all barred.
            return Entry(card=card.id, title=self._told(card.name, card))
        title, organisation, period, detail = (self._told(getattr(card, name), card) for name in card.FACT_FIELDS)
        if card.organisation and not organisation and card.kind == "employment":
            organisation = wording("withheld", self._language)
        if card.name and not title and not organisation:
            return Entry()
        return Entry(card=card.id, title=title, organisation=organisation, period=period, detail=detail)

    def _story(self, item: ResumeCard, post: str) -> Entry:
        story = item.card
        assert isinstance(story, Story)
        results = {line: result for result in story.results for line in _lines([result.text])}
        deeds = story.statements if is_only_statements(story) else story.actions or [story.my_scope]
        lines = _lines([*deeds, *results])
        best = sorted(lines, key=lambda line: (-self._points[line], line not in results))
        best = best if item.inclusion == "pinned" else best[:_MOST_LINES]
        # A whole job's lines are separate deeds, and may change places. A story's are the steps of one.
        is_whole_job = bool(story.employer) and only_names_the_job(story, post)
        kept = best if is_whole_job else [line for line in lines if line in best]
        situation = (self._told(line, story) for line in _lines([story.situation]))
        return Entry(
            card=story.id,
            title="" if is_whole_job else self._told(story.title, story) or wording("untitled", self._language),
            period="" if is_whole_job else self._told(story.period, story),
            role="" if name_key(story.my_role) == name_key(post) else self._told(story.my_role, story),
            team=self._told(story.team_scope, story) if says("team_size", story.team_scope) else "",
            detail=" / ".join(filter(None, situation)).replace(". / ", ". "),
            highlights=[self._credited(text, results.get(it)) for it in kept if (text := self._told(it, story))],
            technologies=[text for name in story.technologies if (text := self._told(name, story))],
        )

    def _credited(self, text: str, result: Result | None) -> Highlight:
        """On a resume a bare result reads as the writer's own."""
        if result and (result.owner == "team" or (result.owner == "shared" and not says("with_others", text))):
            mark = wording(f"result_of.{result.owner}", self._language)
            text = text if text.endswith(mark) else f"{text.removesuffix('.')} {mark}"
        return Highlight(text=text, is_result=result is not None)


def _public(card: Story | Background) -> Story | Background:
    fields = public_fields(card)
    if card.disclosure == "anonymize":
        fields.pop("employer", None)  # It is never told, but the other lines are searched for it.
    return card.model_copy(update=fields)


def _lines(texts: list[str]) -> list[str]:
    lines = (line.strip() for text in texts for line in text.split("\n"))
    return list(dict.fromkeys(filter(None, lines)))
