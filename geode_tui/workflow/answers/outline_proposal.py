"""Proposing an outline without a model. Stories are ranked anew for each question and employer."""

from collections.abc import Sequence
from dataclasses import dataclass

from geode_tui.errors import GeodeError
from geode_tui.model.application import Requirement
from geode_tui.model.cards import POSTING_ID, Background, Card, Fact, PublicFact, Story, Value
from geode_tui.model.question import Outline
from geode_tui.strings import t
from geode_tui.text import lexicon
from geode_tui.text.questions.parts import Part, PartKind, split_question
from geode_tui.text.tokens import has_hangul
from geode_tui.text.topics import topics_of
from geode_tui.text.words import stems
from geode_tui.vault.ids import canonical_id
from geode_tui.vault.vault import Vault
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.names import question_name, short_title
from geode_tui.workflow.answers.outlines import offered_evidence, set_outline
from geode_tui.workflow.answers.requirements import current_requirements, store_requirements, story_text
from geode_tui.workflow.answers.story_ranking import RankedStory, rank_stories

_TOLD_AS_A_STORY = (PartKind.EXPERIENCE, PartKind.TEAMWORK, PartKind.PROBLEM_SOLVING, PartKind.ACTION)
_ABOUT_EMPLOYER = (PartKind.MOTIVE, PartKind.PLANS)
_ABOUT_CHANGE = (PartKind.WEAKNESS, PartKind.HABIT, PartKind.PREVENTION)
_USUAL_PARTS = (PartKind.MOTIVE, PartKind.EXPERIENCE, PartKind.PLANS)
_WANTS_SECOND_STORY = (PartKind.COMPETENCE, PartKind.GROWTH, PartKind.WEAKNESS)
_CARDS_BY: dict[str, type[Card]] = {"background": Background, "public_facts": PublicFact, "facts": Fact}
_MOST_OF_A_KIND = 2
_STORIES_SHOWN = 5


@dataclass(frozen=True, slots=True)
class OutlineProposal:
    outline: Outline
    """Never approved. Its first evidence is the main story."""
    parts: tuple[Part, ...]
    requirements: tuple[Requirement, ...]
    ranking: tuple[RankedStory, ...]
    by_model: bool = False
    lacks: str = ""
    """What to record first, where no card answers the question."""
    wants_story: bool = False
    """Whether that is a story, which the interview would draw out."""


def propose_outline(vault: Vault, question_id: str) -> OutlineProposal:
    """Reads only. With no story that fits, the proposal has paragraphs but no story."""
    answer = Answer.load(vault, question_id)
    offered = offered_evidence(answer)
    stories = [card for card in offered if isinstance(card, Story)]
    parts = _parts(answer)
    requirements = current_requirements(vault, answer.application, stories)
    ranking = rank_stories(stories, answer, requirements, _main_stories_elsewhere(vault, answer))
    fitting = [entry.story for entry in ranking if entry.fits]
    main = fitting[0] if fitting else None
    topics = topics_of(answer.question.text, answer.application.company)
    by = topics[0].by if topics else "wording"
    evidence = _evidence(fitting, offered, parts, answer, _CARDS_BY.get(by))
    outline = Outline(
        answer=_one_sentence(main, parts, answer),
        paragraphs=_paragraph_jobs(parts, main),
        evidence=[card.id for card in evidence],
    )
    wants_story = main is None and by not in (*_CARDS_BY, "nothing")
    is_lacking = by in _CARDS_BY and not any(isinstance(card, _CARDS_BY[by]) for card in evidence)
    lacks = t(f"outline_proposal.lacks.{'story' if wants_story else by}") if wants_story or is_lacking else ""
    return OutlineProposal(outline, parts, tuple(requirements), tuple(ranking), lacks=lacks, wants_story=wants_story)


def keep_proposal(vault: Vault, question_id: str, proposal: OutlineProposal) -> bool:
    """Store the requirements, and the outline as unapproved. False if the user's own outline stays instead."""
    with vault.store.lock():
        question, plan = vault.questions.get(question_id), proposal.outline
        store_requirements(vault, question.application_id, proposal.requirements)
        if question.outline.confirmation or question.outline.answer or question.outline.evidence:
            return False
        set_outline(vault, question_id, evidence=plan.evidence, answer=plan.answer, paragraphs=plan.paragraphs)
    return True


def describe_proposal(proposal: OutlineProposal) -> str:
    plan = proposal.outline
    sections = {
        "asks": [f"- {part.text}" for part in proposal.parts],
        "behaviours": [f"- {it.behaviour}: {', '.join(it.stories) or '–'}" for it in proposal.requirements],
        "ranking": [
            f"- {entry.story.id} {entry.story.title}: {'; '.join(entry.reasons)}".removesuffix(": ")
            for entry in proposal.ranking[:_STORIES_SHOWN]
        ]
        or [t("outline_proposal.no_stories")],
        "by_model" if proposal.by_model else "by_rules": [
            plan.answer,
            *(f"{number}. {job}" for number, job in enumerate(plan.paragraphs, 1)),
            ", ".join(plan.evidence),
            proposal.lacks,
            t("outline_proposal.lacks.story_in_shell") * proposal.wants_story,
        ],
    }
    return "\n\n".join(
        "\n".join([t(f"outline_proposal.{key}"), *filter(None, lines)]) for key, lines in sections.items() if lines
    )


def _parts(answer: Answer) -> tuple[Part, ...]:
    text = answer.question.text
    parts = split_question(text, answer.application.company)
    is_open = lexicon.cue("behaviours.open_question", has_hangul(text)).search(text)
    if is_open and all(part.kind is PartKind.OTHER for part in parts):
        return tuple(Part(t(f"outline_proposal.usual.{kind}"), kind) for kind in _USUAL_PARTS)
    return parts


def _main_stories_elsewhere(vault: Vault, answer: Answer) -> dict[str, str]:
    """Only this employer's other questions count: another employer never reads them."""
    unreadable: list[GeodeError] = []
    others = [it for it in vault.questions.of(answer.application.id, unreadable) if it.id != answer.question.id]
    mains = ((next((name for name in it.outline.evidence if name.startswith(Story.PREFIX)), ""), it) for it in others)
    return {story_id: question_name(question) for story_id, question in mains}


def _evidence(
    fitting: Sequence[Story], offered: Sequence[Card], parts: Sequence[Part], answer: Answer, wanted: type[Card] | None
) -> list[Card]:
    """The main story and what supports it, then the cards of the kind that the question calls for."""
    kinds = {part.kind for part in parts}
    stories = fitting[: 2 if kinds.intersection(_WANTS_SECOND_STORY) else 1]
    main_id, told = (stories[0].id, story_text(stories[0])) if stories else ("", "")
    values = [card for card in offered if isinstance(card, Value) and main_id in map(canonical_id, card.stories)]
    words = set(stems(f"{answer.question.text} {told}"))
    others: list[Card] = []
    for kind in dict.fromkeys(filter(None, [wanted, Fact if kinds.intersection(_ABOUT_EMPLOYER) else None])):
        cards = [card for card in offered if isinstance(card, kind) and card.id != POSTING_ID]
        cards.sort(key=lambda card: (-len(words & set(stems(card.label))), getattr(card, "kind", "") != "education"))
        others += cards[:_MOST_OF_A_KIND] + [card for card in offered if kind is Fact and card.id == POSTING_ID]
    return [*stories, *values[:1], *others]


def _one_sentence(main: Story | None, parts: Sequence[Part], answer: Answer) -> str:
    """One passage in the user's own words, as a start for them to rewrite. Joining two would invent a cause."""
    profile = answer.shared.profile
    if parts and parts[0].kind in _ABOUT_EMPLOYER and (reason := profile.narrative or profile.why_this_field):
        return " ".join(reason.split())
    if main is None:
        return ""
    fields = ["changed_habit"] * any(part.kind in _ABOUT_CHANGE for part in parts) + ["results", "actions"]
    passage = next((text for field in fields for text in main.texts_of(field)), "")
    return " ".join(": ".join(filter(None, [main.title, passage])).split())


def _paragraph_jobs(parts: Sequence[Part], main: Story | None) -> list[str]:
    kinds = {part.kind for part in parts}
    story = f"‘{short_title(main)}’" if main else t("outline_proposal.a_story")
    jobs: list[str] = []
    for part in parts:
        if part.kind in _TOLD_AS_A_STORY and not (jobs and part.kind is PartKind.ACTION):
            jobs += [t("outline_proposal.job.scene", story=story), t("outline_proposal.job.action")]
            jobs += [t("outline_proposal.job.result")] * (PartKind.RESULT not in kinds)
        elif part.kind in (*_ABOUT_EMPLOYER, PartKind.LESSON, PartKind.HABIT, PartKind.ACTION, PartKind.RESULT):
            jobs.append(t(f"outline_proposal.job.{part.kind}", story=story))
        else:
            jobs.append(
                t("outline_proposal.job.other" if main else "outline_proposal.job.alone", part=part.text, story=story)
            )
    return list(dict.fromkeys(jobs)) or [t("outline_proposal.job.scene", story=story), t("outline_proposal.job.action")]
