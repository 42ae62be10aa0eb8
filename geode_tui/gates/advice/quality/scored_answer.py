"""What the rubric and the five tests need to know of a draft, measured once."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import groupby
from operator import or_

from geode_tui.gates.advice.fingerprints import Fingerprint, core_paragraphs, marks_of
from geode_tui.gates.advice.quality.report import CoreParagraph
from geode_tui.gates.advice.quality.retelling import Retelling, RetoldPassage
from geode_tui.model.cards import POSTING_ID, Background, Card, Fact, Story
from geode_tui.model.case import Case
from geode_tui.model.finding import Gate, Verdict
from geode_tui.text.draft.notes import note_for
from geode_tui.text.posting.needs import needs_of, shown_by
from geode_tui.text.posting.sections import read_posting
from geode_tui.text.topics import QuestionKind, kind_of_question


@dataclass(frozen=True)
class ScoredAnswer:
    case: Case
    verdict: Verdict
    sentences: tuple[Retelling, ...]

    @cached_property
    def kind(self) -> QuestionKind:
        return kind_of_question(self.case.question.text, self.case.company)

    @cached_property
    def passages(self) -> list[RetoldPassage]:
        return [passage for sentence in self.sentences for passage in sentence.passages]

    @cached_property
    def marks(self) -> set[Fingerprint]:
        return _marks(self.sentences)

    @cached_property
    def core(self) -> tuple[CoreParagraph, ...]:
        paragraphs = []
        for block in core_paragraphs(self.case):
            marks = _marks(sentence for sentence in self.sentences if sentence.block == block)
            paragraphs.append(CoreParagraph(block.span, tuple(mark for mark in Fingerprint if mark in marks)))
        return tuple(paragraphs)

    @cached_property
    def traced(self) -> Case:
        """The case with only the sentences that retell something, so that padding cannot mend its form."""
        paragraphs = []
        for _, group in groupby((it for it in self.sentences if it.passages), key=lambda it: it.block.span):
            kept = list(group)
            note = note_for(list(dict.fromkeys(passage.card.id for it in kept for passage in it.passages)))
            paragraphs.append(" ".join([*(it.line.text for it in kept), note]))
        return self.case.model_copy(update={"draft": "\n\n".join(paragraphs)})

    @property
    def grounded(self) -> int:
        return sum(bool(sentence.passages) for sentence in self.sentences)

    @property
    def told(self) -> int:
        """Every sentence, but for plans that rest on nothing."""
        return sum(bool(it.passages) or it.line.tense != "future" for it in self.sentences)

    @property
    def grounded_share(self) -> float:
        return self.grounded / max(self.told, 1)

    @property
    def knows_employer(self) -> bool:
        """Whether it says something on file about this employer, and nothing that is meant for another."""
        return self.retells(Fact) > 0 and not self.blocks(Gate.COMPANY)

    @cached_property
    def requirements(self) -> list[str]:
        """The posting's, or else whatever is known of the employer."""
        facts = {fact.id: fact.text for fact in self.case.facts if fact.is_evidence}
        lines = [line.text for line in read_posting(facts.get(POSTING_ID, ""))]
        return lines or self.case.requirements or list(facts.values())

    @cached_property
    def requirements_met(self) -> int:
        """By the retold passages, so that the posting's words in the draft count for nothing."""
        own = [shown_by(passage.text) for passage in self.passages if isinstance(passage.card, Story | Background)]
        if not own or self.blocks(Gate.COMPANY):
            return 0
        shown = reduce(or_, own)
        options = ([it for need in needs_of(line) for it in need.options] for line in self.requirements)
        return sum(any(it.is_shown_by(shown) or it.shared_with(shown) > 1 for it in line) for line in options)

    def retells(self, *kinds: type[Card]) -> int:
        return sum(isinstance(passage.card, kinds) for passage in self.passages)

    def blocks(self, *gates: Gate) -> int:
        return sum(finding.gate in gates for finding in self.verdict.blocks)

    def shows(self, *marks: Fingerprint) -> bool:
        return not self.marks.isdisjoint(marks)


def _marks(sentences: Iterable[Retelling]) -> set[Fingerprint]:
    passages = (passage for it in sentences for passage in it.passages if isinstance(passage.card, Story))
    return {mark for passage in passages for mark in marks_of(passage.field, passage.text)}
