"""Giving a pasted text a question to stand under, and an application if it is for a new job."""

from collections.abc import Sequence

from geode_tui.model.application import Application, company_key
from geode_tui.strings import t
from geode_tui.text.draft.addressee import employer_in, position_of
from geode_tui.text.questions.answered import Answered
from geode_tui.vault.vault import Vault
from geode_tui.workflow.answers.questions import add_questions, read_question
from geode_tui.workflow.applications.application_edits import set_posting
from geode_tui.workflow.applications.tracking import start_application


def guessed_employer(text: str) -> str:
    """Korean has no capitals to tell a name from "a platform that I want to work at", so it must come up twice."""
    name = employer_in([text])
    return name if name.isascii() or text.count(name) > 1 else ""


def start_answers(
    vault: Vault, answers: Sequence[Answered], selected: Application | None, company: str, position: str, posting: str
) -> list[str]:
    """The new questions' IDs. They join the selected application if that is for this job. All is stored, or nothing."""
    prompts = [read_question(vault, it.question or t("clearing.paste.no_question")).prompt for it in answers]
    company, position = company or guessed_employer(posting), position or position_of(posting)
    with vault.store.transaction():
        if selected and (company_key(selected.company), selected.position) == (company_key(company), position):
            application = selected
        else:
            application = start_application(vault, {"company": company, "position": position})
        if posting:
            set_posting(vault, application.id, posting, "")
        ids = [question.id for question in add_questions(vault, application.id, prompts)]
        for question_id, answered in zip(ids, answers, strict=True):
            vault.draft(question_id).replace(answered.answer)
    return ids
