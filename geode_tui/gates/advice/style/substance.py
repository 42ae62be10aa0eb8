"""Story paragraphs that anyone could have written."""

from collections.abc import Iterator

from geode_tui.gates.advice.fingerprints import ENOUGH, Fingerprint, core_paragraphs, fingerprints
from geode_tui.gates.rules import RULES
from geode_tui.model.case import Case
from geode_tui.model.finding import Finding
from geode_tui.strings import t
from geode_tui.text.tokens import has_hangul


def thin_paragraphs(case: Case) -> Iterator[Finding]:
    for block in core_paragraphs(case):
        found = fingerprints(case, block)
        # With no note, or with a card in another language, there is nothing to compare the words with.
        passages = (text for it in case.stories if it.id in block.paragraph.names for _, text in it.passages())
        is_comparable = any(has_hangul(text) == has_hangul(block.lines[0].text) for text in passages)
        if is_comparable and len(found) < ENOUGH:
            missing = Fingerprint.CONSTRAINT if Fingerprint.DECISION in found else Fingerprint.DECISION
            fix = t("advice.thin_fix", question=t(f"advice.ask.{missing}"))
            yield RULES["thin_paragraph"].finding(block.lines[0].span, t("advice.thin"), fix)
