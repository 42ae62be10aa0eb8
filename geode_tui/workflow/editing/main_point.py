"""The sentence of a finished text that best stands for its answer."""

from collections.abc import Sequence

from geode_tui.gates.prose import ProseParagraph, ProseSentence, stem_set
from geode_tui.gates.suggest import employer_mention
from geode_tui.text.questions.parts import PartKind, split_question

_SIGNS = {
    PartKind.MOTIVE: ("motive", "caring"),
    PartKind.PLANS: ("promise",),
    PartKind.TERMS: ("terms",),
    PartKind.LESSON: ("learned",),
    PartKind.GROWTH: ("learned",),
    PartKind.HABIT: ("since",),
    PartKind.WEAKNESS: ("weakness",),
    PartKind.COMPETENCE: ("competence",),
}
"""The word lists in cues.toml that show an answer to each kind of question. Any other asks for a story."""
_SHORT = 4


def main_point(blocks: Sequence[ProseParagraph], question: str, company: str) -> str:
    """One that answers the question's first part, states a view, and has the words that the rest keeps coming to."""
    lines = [line for block in blocks for line in block.lines]
    parts, asked = split_question(question, company), stem_set(question)
    # With no question, the text says why the writer suits the job.
    kind = next((part.kind for part in parts if part.kind is not PartKind.OTHER), PartKind.COMPETENCE)
    recurring = [sum(len(line.stems & it.stems) for it in lines if it is not line) for line in lines]

    def weight(index: int) -> float:
        line = lines[index]
        return (
            2 * _answers(line, kind, company)
            + 1.5 * line.has("filing.thesis")
            + min(len(line.stems & asked), 2) / 2
            + recurring[index] / max(*recurring, 1)
            + 0.5 * (index == 0)
            - 2 * (line.has("filing.leans_on_another") or len(line.stems) < _SHORT)
            - 3 * line.has("filing.courtesy")
        )

    return " ".join(lines[max(range(len(lines)), key=weight)].text.split())


def _answers(line: ProseSentence, kind: PartKind, company: str) -> float:
    """From 0 to 1."""
    if kind is PartKind.OPINION:
        return line.has("filing.thesis")
    if kind not in _SIGNS:
        return (line.tense == "past") * (line.has("cues.action") + line.has("cues.result")) / 2
    signs = [line.has(f"cues.{cue}") for cue in _SIGNS[kind]]
    if kind is PartKind.MOTIVE:
        signs.append(bool(employer_mention(line, company)) and not line.has("cues.promise"))
    return sum(signs) / len(signs)
