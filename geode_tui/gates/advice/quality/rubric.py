"""The 100-point rubric. Points go only to what retells a card or the posting, and no criterion asks for a number."""

from collections.abc import Callable
from typing import NamedTuple

from geode_tui.gates.advice.fingerprints import Fingerprint
from geode_tui.gates.advice.quality.reading import ScoredAnswer
from geode_tui.gates.advice.quality.report import PartScore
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


def score_parts(reading: ScoredAnswer) -> tuple[PartScore, ...]:
    return tuple(_score(key, criteria(reading), reading) for key, criteria in _PARTS.items())


def _score(key: str, criteria: list[Criterion], reading: ScoredAnswer) -> PartScore:
    label = f"{key}_{reading.kind}" if key == "judgement" else key
    name, maximum = t(f"advice.part.{label}"), sum(criterion.points for criterion in criteria)
    if not reading.passages:
        reason = t("advice.lacks.story" if reading.sentences else "structure.empty")
        return PartScore(key, name, 0, maximum, reason, t("advice.ask.story"))
    losses = {criterion.key: round(criterion.points * (1 - max(0, min(1, criterion.met)))) for criterion in criteria}
    shortfalls = sorted((criterion for criterion in losses if losses[criterion]), key=lambda it: -losses[it])
    reason = " ".join(t(f"advice.lacks.{criterion}") for criterion in shortfalls) or t(f"advice.full.{label}")
    question = t(f"advice.ask.{shortfalls[0]}") if shortfalls else ""
    return PartScore(key, name, maximum - sum(losses.values()), maximum, reason, question)


def _facts(reading: ScoredAnswer) -> list[Criterion]:
    # One unsupported fact costs enough to keep any draft from being a candidate.
    if reading.blocks(Gate.CITATION, Gate.EVIDENCE, *FACT_GATES):
        evidence = Criterion("supported", 16, 0)
    elif reading.verdict.asks:
        evidence = Criterion(
            "certain", 16, reading.grounded / max(reading.grounded + len(reading.verdict.asks), _ENOUGH_SENTENCES + 1)
        )
    else:
        evidence = Criterion("grounded", 16, reading.grounded / _ENOUGH_SENTENCES)
    return [evidence, Criterion("padding", 9, reading.grounded_share / _WELL_GROUNDED)]


def _specificity(reading: ScoredAnswer) -> list[Criterion]:
    if reading.kind == "opinion":
        return [Criterion("particulars", 20, len(reading.passages) / _ENOUGH_SENTENCES)]
    owns = reading.shows(Fingerprint.SCOPE) or reading.shows(Fingerprint.DECISION) * 0.6
    return [
        Criterion("fingerprints", 8, len(reading.marks) / _ENOUGH_MARKS),
        Criterion("scope", 5, 0 if reading.blocks(Gate.OWNERSHIP, Gate.ROLE) else owns),
        Criterion("signal", 3, reading.shows(Fingerprint.SIGNAL, Fingerprint.CONSTRAINT)),
        Criterion("result", 4, reading.shows(Fingerprint.RESULT)),
    ]


def _judgement(reading: ScoredAnswer) -> list[Criterion]:
    """The part that differs most with the kind of question."""
    decides, changes = reading.shows(Fingerprint.DECISION), reading.shows(Fingerprint.HABIT, Fingerprint.RESULT)
    weighs = reading.shows(Fingerprint.ALTERNATIVE, Fingerprint.FAILED_ATTEMPT)
    is_limited = reading.shows(Fingerprint.CONSTRAINT, Fingerprint.TRADE_OFF)
    has_scene = any(passage.field in ("situation", "signal") for passage in reading.passages)
    criteria = {
        "work": {"decision": decides, "alternative": weighs, "constraint": is_limited},
        "person": {"conduct": decides, "scene": has_scene or weighs or is_limited, "change": changes},
        "employer": {"conduct": decides, "employer": reading.knows_employer, "change": changes},
        "opinion": {
            "source": reading.retells(PublicFact) > 0,
            "standpoint": reading.retells(Story, Value) > 0,
            "other_side": reading.retells(PublicFact) > 1 or weighs,
        },
    }[reading.kind]
    return [Criterion(key, points, met) for (key, met), points in zip(criteria.items(), (6, 5, 4), strict=True)]


def _reflection(reading: ScoredAnswer) -> list[Criterion]:
    has_habit, has_value = reading.shows(Fingerprint.HABIT), reading.retells(Value) > 0
    has_lesson = any(
        wording("cues.learned", passage.text).search(passage.text)
        for passage in reading.passages
        if isinstance(passage.card, Story)
    )
    return [
        Criterion("lesson", 6, has_habit or has_value or has_lesson),
        Criterion("habit", 5, has_habit),
        Criterion("value", 4, has_value or has_habit),
    ]


def _fit(reading: ScoredAnswer) -> list[Criterion]:
    if not reading.requirements:
        return [Criterion("posting", 10, 0)]
    if reading.kind == "employer":
        met = reading.requirements_met / min(_ENOUGH_REQUIREMENTS, len(reading.requirements))
        return [Criterion("employer", 6, reading.knows_employer), Criterion("requirement", 4, met)]
    # Any other question can show one thing that the posting asks for, and need not mention the employer.
    return [Criterion("requirement", 10, reading.requirements_met or reading.knows_employer)]


def _voice(reading: ScoredAnswer) -> list[Criterion]:
    """More sentences could thin out a repeated opener, or vary the rhythm, so those are read off the traced ones."""
    faults = [*word_warnings(reading.case), *repeated_openers(reading.traced)]
    return [
        Criterion("wording", 7, 1 - len(faults) / 3),
        Criterion("rhythm", 3, 1 - len(list(rhythm_warnings(reading.traced))) / 2),
    ]


def _structure(reading: ScoredAnswer) -> list[Criterion]:
    question = reading.case.question
    whole, traced = (
        count(strip_notes(it.draft), question.count, question.newline) for it in (reading.case, reading.traced)
    )
    is_filled = traced >= _ENOUGH_OF_THE_LIMIT * (question.max or question.min or 0)
    open_parts = [it for it in unanswered_parts(reading.traced) if not it.optional and it.kind not in _NEEDS_NO_CARD]
    return [
        Criterion("answered", 3, 1 - len(open_parts) / 1.5),
        Criterion("length", 1, is_filled and whole <= (question.max or whole)),
        Criterion("readable", 1, all(len(it.line.text.split()) <= _LONG_SENTENCE for it in reading.sentences)),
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
