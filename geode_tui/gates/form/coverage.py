"""Each part that the question asks for is answered.

Honest answers paraphrase freely, so any sign of an answer is enough: a telling word, the right tense, a fitting
evidence note, or an echo of the card field that holds the answer.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator

from geode_tui.gates.parsed import ParsedDraft
from geode_tui.gates.prose import ProseSentence, lines_of, read_prose, wording
from geode_tui.gates.rules import RULES
from geode_tui.model.cards import Fact, Story, Value
from geode_tui.model.case import Case
from geode_tui.model.finding import Finding, Span
from geode_tui.strings import t
from geode_tui.text.draft.notes import mask_notes
from geode_tui.text.questions.parts import Part, PartKind, kind_of, split_question

_ONLY_WARNS = {PartKind.DIFFICULTY, PartKind.FEELINGS, PartKind.PROOF, PartKind.GROWTH, PartKind.ROLE}
"""Kinds that are too often answered with no sign that a rule could see."""
_WHOLE_STORY = 3
_SHARES_A_VERB = r"[와과] (?![이그]를|[이그]것을)[가-힣]{1,8}[을를] (?:[가-힣]{1,8} ){1,2}(?:경험|사례)"
"""신념과 소신을 지킨 경험 may ask for one story, and for no view."""
_EVENTS = ("situation", "signal", "first_attempt", "alternatives", "actions", "results")


def check_coverage(draft: ParsedDraft) -> Iterator[Finding]:
    if not read_prose(draft.case.draft):
        return
    # When one thing is asked, any answer that goes beyond telling a story is presumably about it.
    is_single = len(split_question(draft.case.question.text, draft.case.company)) == 1
    is_presumed = is_single and any(line.tense != "past" for line in lines_of(draft.case.draft))
    for part in unanswered_parts(draft.case):
        is_clear = not (part.optional or is_presumed or part.kind in _ONLY_WARNS or _may_be_told(draft.case, part))
        rule = RULES["unanswered" if is_clear else "maybe_unanswered"]
        message, fix = t(f"structure.{rule.name}", part=part.text), t("structure.unanswered_fix")
        yield rule.finding(Span(), message, fix, subject=part.text)


def _may_be_told(case: Case, part: Part) -> bool:
    """Deeds and outcomes come in any words, so a story of some length may hold them with no sign that a rule sees."""
    lines = lines_of(case.draft)
    if part.kind is PartKind.ACTION:
        return sum(line.tense == "past" for line in lines) >= _WHOLE_STORY
    if part.kind is PartKind.OPINION and re.search(re.escape(part.text) + _SHARES_A_VERB, case.question.text):
        return any(line.tense == "past" for line in lines)
    # "What changed" asks for a lesson or for a result.
    is_either = part.kind is PartKind.LESSON and wording("cues.either_change", part.text).search(part.text)
    return bool(is_either) and _Answer(case, {part.kind}).covers(PartKind.RESULT)


def unanswered_parts(case: Case) -> list[Part]:
    parts = split_question(case.question.text, case.company)
    answer = _Answer(case, {part.kind for part in parts})
    return [part for part in parts if not answer.covers(part.kind) and not _is_pointed_at(case, part, parts)]


def _is_pointed_at(case: Case, part: Part, parts: tuple[Part, ...]) -> bool:
    text = _squeezed(mask_notes(case.draft))
    for key, quote in case.question.answers.items():
        sentence = _squeezed(mask_notes(quote))
        if any(map(str.isalnum, sentence)) and sentence in text:
            # A case written by hand may name the part in its own words.
            is_own_wording = all(key != other.text for other in parts)
            if key == part.text or (is_own_wording and (kind_of(key) is part.kind or (key and key in part.text))):
                return True
    return False


def _squeezed(text: str) -> str:
    return "".join(unicodedata.normalize("NFC", text).split())


class _Answer:
    def __init__(self, case: Case, asked: set[PartKind]) -> None:
        self.case = case
        self.asked = asked
        self.blocks = read_prose(case.draft)
        self.lines = lines_of(case.draft)
        past = [index for index, line in enumerate(self.lines) if line.tense == "past"]
        self.later = self.lines[past[(len(past) - 1) // 2] if len(past) > 3 else 0 :]
        """From the middle of the story on. It opens with its problem, in the words that later tell how it ended."""
        self.notes = {name for block in self.blocks for name in block.paragraph.names}
        self.stories = [story for story in case.stories if story.id in self.notes]

    def covers(self, kind: PartKind) -> bool:
        signs: dict[PartKind, Callable[[], bool]] = {
            PartKind.PLANS: lambda: "plan" in self.notes or self._looks_ahead() or self._says("plans"),
            PartKind.TERMS: lambda: self._says("terms"),
            PartKind.MOTIVE: self._gives_motive,
            PartKind.LESSON: self._draws_lesson,
            PartKind.HABIT: self._keeps_habit,
            PartKind.PREVENTION: self._prevents_repeat,
            PartKind.RESULT: self._tells_result,
            PartKind.ACTION: lambda: self._says("action") or self._echoes("actions", "first_attempt", share=0.3),
            PartKind.ALTERNATIVES: lambda: self._says("alternatives") or self._echoes("alternatives", share=0.3),
            PartKind.COMPETENCE: lambda: self._tells_story() or self._cites(Value) or self._says("competence"),
            PartKind.OPINION: lambda: self._in_tense("present") or self._in_tense("future") or self._draws_lesson(),
            PartKind.DIFFICULTY: lambda: self._says("difficulty") or self._echoes("constraints", "signal", "situation"),
            PartKind.ROLE: lambda: self._says("role") or self._echoes("my_scope", "my_role", "actions"),
            PartKind.WEAKNESS: lambda: self._says("weakness"),
            PartKind.FEELINGS: lambda: self._says("feelings"),
            PartKind.PROOF: lambda: self._says("proof") or self._tells_result(),
            PartKind.GROWTH: self._tells_story,
            PartKind.TEAMWORK: self._tells_story,
            PartKind.PROBLEM_SOLVING: self._tells_story,
            PartKind.EXPERIENCE: self._tells_story,
        }
        return kind not in signs or signs[kind]()

    def _says(self, cue: str, lines: list[ProseSentence] | None = None) -> bool:
        return any(line.has(f"cues.{cue}") for line in (self.lines if lines is None else lines))

    def _in_tense(self, tense: str) -> bool:
        return any(line.tense == tense for line in self.lines)

    def _cites(self, kind: type[Story | Value | Fact]) -> bool:
        return any(isinstance(card, kind) and card_id in self.notes for card_id, card in self.case.cards().items())

    def _echoes(self, *fields: str, share: float = 0.5, lines: list[ProseSentence] | None = None) -> bool:
        passages = [text for story in self.stories for field in fields for text in story.texts_of(field)]
        return any(line.echoes(text, share) for text in passages for line in (self.lines if lines is None else lines))

    def _tells_story(self) -> bool:
        return bool(self.stories) or self._in_tense("past")

    def _looks_ahead(self) -> bool:
        """Where a motive is asked for too, "I am applying because I want…" answers that part and not this one."""
        ahead = [line for line in self.lines if line.tense == "future"]
        return any(
            PartKind.MOTIVE not in self.asked or not line.has("mood.applying") or line.has("cues.promise")
            for line in ahead
        )

    def _gives_motive(self) -> bool:
        if self._says("motive"):
            return True
        facts = {fact.id for fact in self.case.facts}
        for block in self.blocks:
            if not self._says("promise", list(block.lines)) and any(map(_wishes_or_cares, block.lines)):
                return True
            for line in block.lines:
                names_employer = bool(self.case.company) and self.case.company.split()[0] in line.text
                is_about_employer = names_employer or facts & set(block.paragraph.names) or line.has("cues.employer")
                if PartKind.PLANS not in self.asked:
                    if is_about_employer or line.tense == "future":
                        return True
                # Where plans are asked for too, a promise answers that part and not this one.
                elif is_about_employer and not line.has("cues.promise"):
                    return True
        return False

    def _draws_lesson(self) -> bool:
        if "opinion" in self.notes or self._says("lesson", self.later) or self._says("learned"):
            return True
        closing = list(self.blocks[-1].lines) if len(self.blocks) > 1 else self.lines[-2:]
        tenses = ("present",) if PartKind.PLANS in self.asked else ("present", "future")
        values = [value for value in self.case.values if value.id in self.notes]
        return (
            any(line.tense in tenses for line in (*closing, *self.lines[-3:]))
            or any(value.id in self.blocks[-1].paragraph.names for value in values)
            or any(line.echoes(value.text) for value in values for line in self.later)
            or self._echoes("changed_habit", share=0.3, lines=self.later)
            or not (self._says("result", closing[-1:]) or self._is_step(closing[-1:]))
        )

    def _keeps_habit(self) -> bool:
        return (
            any(line.tense != "past" for line in self.later)
            or self._says("since", self.later)
            or self._echoes("changed_habit", share=0.3, lines=self.later)
            or "opinion" in self.notes
        )

    def _prevents_repeat(self) -> bool:
        last_steps = [text for story in self.stories for text in story.texts_of("actions")[-1:]]
        return (
            self._says("lesson", self.later)
            or self._says("prevention", self.later)
            or any(line.tense != "past" for line in self.later)
            or self._echoes("changed_habit", share=0.3, lines=self.later)
            or any(line.echoes(text, 0.3) for text in last_steps for line in self.later)
        )

    def _tells_result(self) -> bool:
        told = [line for line in self.later if line.tense != "future"]
        if self._says("result", told) or self._echoes("results", lines=told) or self._goes_on(told):
            return True
        # Korean answers often lead with the result.
        if self._says("result", self.lines[:1]) and self._echoes("results", share=0.3, lines=self.lines[:1]):
            return True
        results = [text for story in self.stories for text in story.texts_of("results")]
        figures = {numbers[-1] for text in results if (numbers := _figures(text))}
        return any(figures.intersection(_figures(line.text)) for line in self.lines)

    def _goes_on(self, told: list[ProseSentence]) -> bool:
        """Whether the story's last event is something other than one of the writer's own steps."""
        last = [line for line in told if line.tense == "past" and not line.has("cues.learned")][-1:]
        return bool(last) and not self._is_step(last) and not self._echoes("changed_habit", share=0.3, lines=last)

    def _is_step(self, lines: list[ProseSentence]) -> bool:
        return self._says("action", lines) or self._echoes(*_EVENTS, share=0.3, lines=lines)


def _wishes_or_cares(line: ProseSentence) -> bool:
    return line.tense != "past" and not line.has("fingerprints.habit") and line.has("cues.caring")


def _figures(text: str) -> list[str]:
    return re.findall(r"\d+(?:\.\d+)?", text.replace(",", ""))
