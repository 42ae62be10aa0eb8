"""Adding and editing questions."""

from typing import Any

from geode_tui.errors import GeodeError
from geode_tui.model.question import Prompt, Question
from geode_tui.strings import t
from geode_tui.vault.vault import Vault


def read_prompt(vault: Vault, text: str) -> Prompt:
    return Prompt(text=text.strip(), newline=vault.settings.load().newline)


def add_question(vault: Vault, application_id: str, prompt: Prompt) -> Question:
    _require_sound(prompt)
    question = vault.questions.add(application_id, prompt)
    vault.journal.record("question_added", question.id)
    return question


def edit_question(vault: Vault, question_id: str, fields: dict[str, Any]) -> Question:
    def edited(question: Question) -> Question:
        question = question.changed(**fields)
        _require_sound(question)
        return question

    return vault.questions.update(question_id, edited)


def describe_limit(prompt: Prompt) -> str:
    """The limit together with the rule in use."""
    if prompt.min is None and prompt.max is None:
        return t("workflow.no_limit")
    amount = f"{prompt.min or ''}~{prompt.max or ''}".removeprefix("~")
    return t(f"workflow.limit.{prompt.count}", amount=amount)


def _require_sound(prompt: Prompt) -> None:
    if not prompt.text.strip():
        raise GeodeError(t("workflow.needs_question"))
    if prompt.min and prompt.max and prompt.min > prompt.max:
        raise GeodeError(t("workflow.min_over_max", min=prompt.min, max=prompt.max))
