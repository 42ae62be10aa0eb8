"""Adding and editing questions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from geode_tui.errors import GeodeError
from geode_tui.model.question import Prompt, Question
from geode_tui.strings import t
from geode_tui.text.draft.notes import strip_notes
from geode_tui.text.questions.blocks import asks_for_blind, split_block
from geode_tui.text.questions.limits import read_limits
from geode_tui.text.questions.portals import SAMPLE, Counting, countings_that_give, portals
from geode_tui.vault.vault import Vault

MAX_PASTE_CHARACTERS = 20_000
MAX_PASTED_QUESTIONS = 40


@dataclass(frozen=True, slots=True)
class ParsedQuestion:
    """A question as it was understood, to be shown for correction."""

    prompt: Prompt
    notes: tuple[str, ...] = ()


def read_question(vault: Vault, text: str, shared: str = "", number: str = "") -> ParsedQuestion:
    """`shared` gives the limit if the question itself states none."""
    _require_short(text)
    limits = read_limits(text)
    notes = limits.notes
    if not limits.stated and (common := read_limits(shared)).stated:
        limits, notes = common, (*notes, *common.notes, t("limits.shared"))
    newline = vault.settings.load().newline if limits.newline is None else limits.newline
    fields = {"text": text.strip(), "min": limits.min, "max": limits.max, "count": limits.count, "newline": newline}
    return ParsedQuestion(Prompt.model_validate(fields | {"number": number}), notes)


def read_block(vault: Vault, pasted: str) -> tuple[list[ParsedQuestion], list[str]]:
    """Each question in a pasted block, and a remark on each passage that was left out."""
    _require_short(pasted)
    block = split_block(pasted)
    if len(block.questions) > MAX_PASTED_QUESTIONS:
        raise GeodeError(t("limits.too_many", count=len(block.questions), limit=MAX_PASTED_QUESTIONS))
    numbered = zip(block.questions, block.numbers, strict=True)
    readings = [read_question(vault, text, block.shared, number) for text, number in numbered]
    return readings, [t("limits.left_out", text=" ".join(text.split())) for text in block.left_out]


def should_offer_blind(vault: Vault, application_id: str, pasted: str) -> bool:
    return asks_for_blind(pasted) and not vault.applications.get(application_id).blind


def add_questions(vault: Vault, application_id: str, prompts: Sequence[Prompt]) -> list[Question]:
    """All of them, or none."""
    for prompt in prompts:
        require_sound(prompt)
    with vault.store.transaction():
        return [add_question(vault, application_id, prompt) for prompt in prompts]


def add_question(vault: Vault, application_id: str, prompt: Prompt) -> Question:
    require_sound(prompt)
    question = vault.questions.add(application_id, prompt)
    vault.journal.record("question_added", question.id)
    return question


def edit_question(vault: Vault, question_id: str, fields: dict[str, Any]) -> Question:
    def edited(question: Question) -> Question:
        question = question.changed(**fields)
        require_sound(question)
        return question

    return vault.questions.update(question_id, edited)


def edit_typed(vault: Vault, question_id: str, typed: dict[str, Any]) -> Question:
    """From a form or the shell. New wording that states another limit brings it along, unless a limit is given too."""
    fields = {name: read_number(str(value)) if name in ("min", "max") else value for name, value in typed.items()}
    if "text" in typed:
        _require_short(typed["text"])
        old, new = read_limits(vault.questions.get(question_id).text), read_limits(typed["text"])
        if (new.min or new.max) and (new.min, new.max, new.count) != (old.min, old.max, old.count):
            fields = {"min": new.min, "max": new.max, "count": new.count} | fields
    return edit_question(vault, question_id, fields)


def set_counting(vault: Vault, questions: Sequence[Question], counting: Counting) -> list[Question]:
    """The questions that changed. A limit keeps its unit: 300 words never become 300 characters or bytes."""
    changed = []
    with vault.store.transaction():
        for question in questions:
            same_unit = question.count.partition("_")[0] == counting.count.partition("_")[0]
            fits = (same_unit and question.count != "chars_no_spaces") or not (question.min or question.max)
            rule = counting.count if fits else question.count
            newline = question.newline if counting.count in ("words", "chars_no_spaces") else counting.newline
            if (rule, newline) != (question.count, question.newline):
                changed.append(edit_question(vault, question.id, {"count": rule, "newline": newline}))
    return changed


def describe_limit(prompt: Prompt) -> str:
    """The limit together with the rule in use."""
    if prompt.min is None and prompt.max is None:
        return t("workflow.no_limit")
    amount = f"{prompt.min or ''}~{prompt.max or ''}".removeprefix("~")
    return t(f"workflow.limit.{prompt.count}", amount=amount)


def portal_counting(name: str) -> Counting:
    if name not in portals():
        raise GeodeError(t("limits.unknown_portal", name=name, choices=", ".join(portals())))
    return portals()[name].counting


def identify_counting(shown: int, draft: str, newline: int) -> Counting:
    """The rule by which a portal counts the draft, or the sample if there is none, as `shown`.

    `newline` stays when the text has no line break to tell by.
    """
    text = strip_notes(draft) or SAMPLE
    fitting = countings_that_give(shown, text)
    if not fitting:
        raise GeodeError(t("limits.no_rule", shown=shown))
    if len({counting.count for counting in fitting}) > 1:
        raise GeodeError(t("limits.several_rules", shown=shown))
    return fitting[0] if len(fitting) == 1 else Counting(fitting[0].count, newline)


def read_number(text: str) -> int | None:
    """A limit as typed into a form."""
    digits = text.replace(",", "").strip()
    if digits and not (digits.isdecimal() and len(digits) < 8):
        raise GeodeError(t("limits.not_a_number", text=text))
    return int(digits) if digits else None


def _require_short(text: str) -> None:
    if len(text) > MAX_PASTE_CHARACTERS:
        raise GeodeError(t("limits.too_long", limit=MAX_PASTE_CHARACTERS))


def require_sound(prompt: Prompt) -> None:
    if not prompt.text.strip():
        raise GeodeError(t("workflow.needs_question"))
    if prompt.min and prompt.max and prompt.min > prompt.max:
        raise GeodeError(t("workflow.min_over_max", min=prompt.min, max=prompt.max))
