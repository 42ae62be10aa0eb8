"""The same story or lesson in two answers that one employer will read together."""

from collections.abc import Iterator

from geode_tui.gates.prose import ProseSentence, lines_of, read_prose
from geode_tui.gates.rules import RULES
from geode_tui.model.case import Case
from geode_tui.model.finding import Finding
from geode_tui.strings import t
from geode_tui.text.draft.notes import cited_ids

_SAME_LESSON = 0.6


def repeated_across_answers(case: Case) -> Iterator[Finding]:
    for sibling in case.siblings:
        other = t("draft.question_name", number=sibling.number or sibling.id.rpartition("Q")[2])
        theirs = set(cited_ids(sibling.draft))
        for story in (story for story in case.stories if story.id in theirs):
            told = next((block for block in read_prose(case.draft) if story.id in block.paragraph.names), None)
            if told:
                message, fix = t("advice.same_story", id=story.id, other=other), t("advice.same_story_fix")
                yield RULES["same_story"].finding(told.lines[0].span, message, fix, subject=story.id)
        their_lessons = _lessons(sibling.draft)
        for lesson in _lessons(case.draft):
            if any(lesson.echoes(it.text, _SAME_LESSON) for it in their_lessons):
                message = t("advice.same_lesson", other=other)
                yield RULES["same_lesson"].finding(lesson.span, message, t("advice.same_lesson_fix"))
                break


def _lessons(draft: str) -> list[ProseSentence]:
    lines = [line for line in lines_of(draft) if len(line.stems) > 2 and line.tense != "future"]
    return [line for line in lines if line.has("cues.learned") or line.has("fingerprints.habit")]
