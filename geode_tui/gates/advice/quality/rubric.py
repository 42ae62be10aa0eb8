"""The 100-point rubric. Points go only to what retells a card or the posting, and no criterion asks for a number."""

from collections.abc import Callable
from typing import NamedTuple

from geode_tui.gates.advice.fingerprints import Fingerprint
from geode_tui.gates.advice.quality.report import PartScore
from geode_tui.gates.advice.quality.scored_answer import ScoredAnswer
from geode_tui.gates.advice.style.rhythm import rhythm_warnings
from geode_tui.gates.advice.style.wording import repeated_openers, word_warnings
from geode_tui.gates.form.coverage import unanswered_parts
from geode_tui.gates.prose import wording
from geode_tui.model.cards import PublicFact, Story, Value
from geode_tui.model.finding import FACT_GATES, Gate
from geode_tui.strings import t
from geode_tui.text.draft.counting import count
from geode_tui.text.draft.notes import strip_notes
from geode_tui.text.questions.parts import PartKind

_WELL_GROUNDED = 0.7
_ENOUGH_SENTENCES = 3
_ENOUGH_MARKS = 4
_ENOUGH_REQUIREMENTS = 2
_ENOUGH_OF_THE_LIMIT = 0.4
_LONG_SENTENCE = 40
_NEEDS_NO_CARD = (PartKind.PLANS, PartKind.TERMS, PartKind.OPINION, PartKind.FEELINGS)


class Criterion(NamedTuple):
    key: str
    """Names both the shortfall and the question that would mend it, in the interface strings."""
    points: int
    met: float
    """From 0 to 1."""


def score_parts(answer: ScoredAnswer) -> tuple[PartScore, ...]:
    return tuple(_score(key, criteria(answer), answer) for key, criteria in _PARTS.items())


def _score(key: str, criteria: list[Criterion], answer: ScoredAnswer) -> PartScore:
    label = f"{key}_{answer.kind}" if key == "judgement" else key
    name, maximum = t(f"advice.part.{label}"), sum(criterion.points for criterion in criteria)
    if not answer.passages:
        reason = t("advice.lacks.story" if answer.sentences else "structure.empty")
        return PartScore(key, name, 0, maximum, reason, t("advice.ask.story"))
    losses = {criterion.key: round(criterion.points * (1 - max(0, min(1, criterion.met)))) for criterion in criteria}
    shortfalls = sorted((criterion for criterion in losses if losses[criterion]), key=lambda it: -losses[it])
    reason = " ".join(t(f"advice.lacks.{criterion}") for criterion in shortfalls) or t(f"advice.full.{label}")
    question = t(f"advice.ask.{shortfalls[0]}") if shortfalls else ""
    return PartScore(key, name, maximum - sum(losses.values()), maximum, reason, question)


def _facts(answer: ScoredAnswer) -> list[Criterion]:
    # One unsupported fact costs enough to keep any draft from being a candidate.
    if answer.blocks(Gate.CITATION, Gate.EVIDENCE, *FACT_GATES):
        evidence = Criterion("supported", 16, 0)
    elif answer.verdict.asks:
        evidence = Criterion(
            "certain", 16, answer.grounded / max(answer.grounded + len(answer.verdict.asks), _ENOUGH_SENTENCES + 1)
        )
    else:
        evidence = Criterion("grounded", 16, answer.grounded / _ENOUGH_SENTENCES)
    return [evidence, Criterion("padding", 9, answer.grounded_share / _WELL_GROUNDED)]


def _specificity(answer: ScoredAnswer) -> list[Criterion]:
    if answer.kind == "opinion":
        return [Criterion("particulars", 20, len(answer.passages) / _ENOUGH_SENTENCES)]
    owns = answer.shows(Fingerprint.SCOPE) or answer.shows(Fingerprint.DECISION) * 0.6
    return [
        Criterion("fingerprints", 8, len(answer.marks) / _ENOUGH_MARKS),
        Criterion("scope", 5, 0 if answer.blocks(Gate.OWNERSHIP, Gate.ROLE) else owns),
        Criterion("signal", 3, answer.shows(Fingerprint.SIGNAL, Fingerprint.CONSTRAINT)),
        Criterion("result", 4, answer.shows(Fingerprint.RESULT)),
    ]


def _judgement(answer: ScoredAnswer) -> list[Criterion]:
    """The part that differs most with the kind of question."""
    decides, changes = answer.shows(Fingerprint.DECISION), answer.shows(Fingerprint.HABIT, Fingerprint.RESULT)
    weighs = answer.shows(Fingerprint.ALTERNATIVE, Fingerprint.FAILED_ATTEMPT)
    is_limited = answer.shows(Fingerprint.CONSTRAINT, Fingerprint.TRADE_OFF)
    has_scene = any(passage.field in ("situation", "signal") for passage in answer.passages)
    criteria = {
        "work": {"decision": decides, "alternative": weighs, "constraint": is_limited},
        "person": {"conduct": decides, "scene": has_scene or weighs or is_limited, "change": changes},
        "employer": {"conduct": decides, "employer": answer.knows_employer, "change": changes},
        "opinion": {
            "source": answer.retells(PublicFact) > 0,
            "standpoint": answer.retells(Story, Value) > 0,
            "other_side": answer.retells(PublicFact) > 1 or weighs,
        },
    }[answer.kind]
    return [Criterion(key, points, met) for (key, met), points in zip(criteria.items(), (6, 5, 4), strict=True)]


def _reflection(answer: ScoredAnswer) -> list[Criterion]:
    has_habit, has_value = answer.shows(Fingerprint.HABIT), answer.retells(Value) > 0
    has_lesson = any(
        wording("cues.learned", passage.text).search(passage.text)
        for passage in answer.passages
        if isinstance(passage.card, Story)
    )
    return [
        Criterion("lesson", 6, has_habit or has_value or has_lesson),
        Criterion("habit", 5, has_habit),
        Criterion("value", 4, has_value or has_habit),
    ]


def _fit(answer: ScoredAnswer) -> list[Criterion]:
    if not answer.requirements:
        return [Criterion("posting", 10, 0)]
    if answer.kind == "employer":
        met = answer.requirements_met / min(_ENOUGH_REQUIREMENTS, len(answer.requirements))
        return [Criterion("employer", 6, answer.knows_employer), Criterion("requirement", 4, met)]
    # Any other question can show one thing that the posting asks for, and need not mention the employer.
    return [Criterion("requirement", 10, answer.requirements_met or answer.knows_employer)]


def _voice(answer: ScoredAnswer) -> list[Criterion]:
    """More sentences could thin out a repeated opener, or vary the rhythm, so those are read off the traced ones."""
    faults = [*word_warnings(answer.case), *repeated_openers(answer.traced)]
    return [
        Criterion("wording", 7, 1 - len(faults) / 3),
        Criterion("rhythm", 3, 1 - len(list(rhythm_warnings(answer.traced))) / 2),
    ]


def _structure(answer: ScoredAnswer) -> list[Criterion]:
    question = answer.case.question
    whole, traced = (
        count(strip_notes(it.draft), question.count, question.newline) for it in (answer.case, answer.traced)
    )
    is_filled = traced >= _ENOUGH_OF_THE_LIMIT * (question.max or question.min or 0)
    open_parts = [it for it in unanswered_parts(answer.traced) if not it.optional and it.kind not in _NEEDS_NO_CARD]
    return [
        Criterion("answered", 3, 1 - len(open_parts) / 1.5),
        Criterion("length", 1, is_filled and whole <= (question.max or whole)),
        Criterion("readable", 1, all(len(it.line.text.split()) <= _LONG_SENTENCE for it in answer.sentences)),
    ]


_PARTS: dict[str, Callable[[ScoredAnswer], list[Criterion]]] = {
    "facts": _facts,
    "specificity": _specificity,
    "judgement": _judgement,
    "reflection": _reflection,
    "fit": _fit,
    "voice": _voice,
    "structure": _structure,
}
