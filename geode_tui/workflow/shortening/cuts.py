"""The cuts on offer for a draft. Any choice of the safe ones keeps every fact and answers every part."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from geode_tui.gates.advice.style.wording import cliches
from geode_tui.gates.form.coverage import unanswered_parts
from geode_tui.gates.prose import ProseParagraph, ProseSentence, lines_of, read_prose
from geode_tui.model.case import Case
from geode_tui.model.finding import FACT_GATES, Gate, Span, Verdict
from geode_tui.text.draft.edits import Edit, deletion
from geode_tui.text.draft.layout import frame_lines
from geode_tui.text.draft.notes import paragraphs, strip_notes
from geode_tui.text.draft.wordiness import leans_back, shorter_forms
from geode_tui.text.sentence import reading
from geode_tui.workflow.checking.analyser import judge, tokenise

Kind = Literal["wordy", "filler", "repeat", "no_fact", "content"]

_WHOLE = re.compile(r'\w[^*"“”<]*[.!?]')
_REPEATED_SHARE = 0.7
_RETOLD_SHARE = 0.4


@dataclass(frozen=True, slots=True)
class Cut:
    kind: Kind
    edits: tuple[Edit, ...]
    """More than one where the same wording comes again."""


def find_cuts(case: Case) -> list[Cut]:
    """Wording first, then whole sentences. It blocks while the analyser works."""
    verdict = judge(case)
    cuts = [*_wording_cuts(case, verdict), *_sentence_cuts(case, verdict)]

    def is_safe(chosen: list[Cut]) -> bool:
        return _faults(judge(_with_draft(case, shortened(case.draft, chosen)))) <= _faults(verdict)

    return cuts if is_safe(cuts) else [cut for cut in cuts if is_safe([cut])]


def content_cuts(case: Case, safe: list[Cut]) -> list[Cut]:
    """For when the safe cuts fall short: the other sentences that could go, plans and reflections first."""
    open_parts, taken = set(unanswered_parts(case)), {edit.span for cut in safe for edit in cut.edits}
    lines = sorted((line for _, line in _removable(case.draft)), key=lambda line: line.tense == "past")
    cuts = (Cut("content", (Edit(line.span, ""),)) for line in lines if line.span not in taken)
    return [it for it in cuts if set(unanswered_parts(_with_draft(case, shortened(case.draft, [it])))) <= open_parts]


def shortened(draft: str, cuts: Iterable[Cut]) -> str:
    """An edit inside a sentence that goes is left out, and so is the note of a paragraph with nothing left."""
    edits = sorted((edit for cut in cuts for edit in cut.edits), key=lambda it: (it.span.start, -it.span.end))
    apart: list[Edit] = []
    for edit in edits:
        if not apart or edit.span.start >= apart[-1].span.end:
            apart.append(edit)
    for edit in reversed(apart):
        draft = (edit if edit.text else deletion(draft, edit.span)).applied_to(draft)
    for paragraph in reversed(paragraphs(draft)) if apart else []:
        if not strip_notes(paragraph.span.of(draft)):
            before, after = draft[: paragraph.span.start], draft[paragraph.span.end :].lstrip("\n")
            draft = before.rstrip(" ") + after if after else before.rstrip()
    return draft


def _wording_cuts(case: Case, verdict: Verdict) -> list[Cut]:
    figures_and_names = [trace.span for trace in verdict.traces if trace.gate in (Gate.NUMBER, Gate.TECHNOLOGY)]
    alike: dict[tuple[Kind, str, str], list[Edit]] = defaultdict(list)
    for line in lines_of(case.draft):
        for kind, (span, words) in shorter_forms(line.span.of(case.draft)):
            place = Span(line.span.start + span.start, line.span.start + span.end)
            if not any(map(place.overlaps, figures_and_names)):
                alike[kind, place.of(case.draft), words].append(Edit(place, words))
    return [Cut(kind, tuple(edits)) for (kind, _, _), edits in alike.items()]


def _sentence_cuts(case: Case, verdict: Verdict) -> list[Cut]:
    """Each is tried with those before it gone, so that two sentences which answer one part are not both offered."""
    open_parts = set(unanswered_parts(case))
    stock = cliches(case)
    cuts: list[Cut] = []
    for cut in sorted(_spare_sentences(case, verdict), key=lambda it: not any(map(it.edits[0].span.overlaps, stock))):
        if set(unanswered_parts(_with_draft(case, shortened(case.draft, [*cuts, cut])))) <= open_parts:
            cuts.append(cut)
    return cuts


def _spare_sentences(case: Case, verdict: Verdict) -> Iterator[Cut]:
    lines, cards = lines_of(case.draft), case.cards()
    is_signed = any(line.kind == "sign_off" for line in frame_lines(strip_notes(case.draft)))
    for block, line in _removable(case.draft):
        # A letter needs its closing sentence, and one that leans back completes the thought before it.
        completes = line == block.lines[-1] and leans_back(line.text) and not line.has("style.cliches")
        is_needed = completes or (is_signed and line == lines[-1])
        passages = [text for name in block.paragraph.cited if name in cards for _, text in cards[name].passages()]
        if any(_repeats(line, earlier) for earlier in lines if earlier.span < line.span):
            yield Cut("repeat", (Edit(line.span, ""),))
        elif not (is_needed or _states_fact(line, verdict, passages) or (case.company and case.company in line.text)):
            yield Cut("no_fact", (Edit(line.span, ""),))


def _removable(draft: str) -> Iterator[tuple[ProseParagraph, ProseSentence]]:
    """Never the first of the answer or under a subheading, nor one that the next sentence needs."""
    lines = lines_of(draft)
    needed = {line.span for line, following in pairwise(lines) if leans_back(following.text)}
    for block in read_prose(draft):
        for line in block.lines[block.span.start > block.paragraph.span.start :]:
            # Without "At Acme, I…" the rest of its paragraph would seem to have happened at the place before.
            sets_scene = line == block.lines[0] != block.lines[-1] and line.tense == "past"
            if line != lines[0] and not sets_scene and line.span not in needed and _stands_alone(line, block, draft):
                yield block, line


def _stands_alone(line: ProseSentence, block: ProseParagraph, draft: str) -> bool:
    """Not a piece of a sentence that was broken over lines, of a list or of a quotation."""
    before = draft[block.span.start : line.span.start].rstrip()
    is_quoted = (before.count('"') + before.count("“") + before.count("”")) % 2
    is_whole = _WHOLE.fullmatch(line.span.of(draft)) and before[-1:] in ("", ".", "!", "?")
    return bool(is_whole and not is_quoted)


def _repeats(line: ProseSentence, earlier: ProseSentence) -> bool:
    """A sentence that tells an event may add no word at all."""
    share = 1 if line.tense == "past" else _REPEATED_SHARE
    is_alike = line.tense == earlier.tense and len(line.stems) > 1 and earlier.echoes(line.text, share)
    return is_alike and _particulars(line) <= _particulars(earlier)


def _states_fact(line: ProseSentence, verdict: Verdict, passages: list[str]) -> bool:
    """Whatever is told in the past tense counts, unless it is a stock lesson."""
    is_traced = any(trace.span.overlaps(line.span) for trace in verdict.traces)
    has_deed = any(clause.happened for clause in reading.read([line.text], tokenise)[0].clauses)
    is_event = (has_deed or line.tense == "past") and not (line.has("cues.learned") and line.has("style.cliches"))
    is_retold = any(line.echoes(text, _RETOLD_SHARE) for text in passages)
    return is_traced or is_event or is_retold or bool(_particulars(line))


def _particulars(line: ProseSentence) -> set[str]:
    """Its figures, dates, names and titles."""
    sentence = reading.read([line.text], tokenise)[0]
    spans = [it.span for it in sentence.quantities if not it.loose] + [it.span for it in sentence.dates]
    spans += [it.span for it in sentence.names] + [it.span for it in sentence.titles]
    return {span.of(sentence.text) for span in spans}


def _faults(verdict: Verdict) -> Counter[str]:
    return Counter(it.rule for it in verdict.findings if it.gate in FACT_GATES or it.gate is Gate.COVERAGE)


def _with_draft(case: Case, draft: str) -> Case:
    return case.model_copy(update={"draft": draft})
