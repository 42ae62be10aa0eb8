"""Giving a pasted text a question to stand under, and an application if it is for a new job."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from geode_tui.gates.parsed import name_pattern
from geode_tui.gates.prose import matches
from geode_tui.model.application import Application, company_key
from geode_tui.strings import t
from geode_tui.text.draft.addressee import employer_in, employer_of, position_of
from geode_tui.text.posting.sections import read_posting
from geode_tui.text.questions.answered import Answered
from geode_tui.vault.vault import Vault
from geode_tui.workflow.answers.questions import add_questions, read_question
from geode_tui.workflow.applications.application_edits import set_posting
from geode_tui.workflow.applications.tracking import start_application

_FEWEST_DEMANDS = 4
_YEAR = re.compile(r"(?<!\d)20\d\d(?!\d)")


class Posting(NamedTuple):
    text: str = ""
    source: str = ""


def guessed_employer(text: str) -> str:
    """Korean has no capitals to tell a name from "a platform that I want to work at", so it must come up twice."""
    name = employer_in([text])
    return name if name.isascii() or text.count(name) > 1 else ""


def names_company(text: str, company: str) -> bool:
    """In full, or as English writers do, by its first word."""
    short = company.split()[0] if company.strip() and company.isascii() else ""
    return bool(company and name_pattern(company).search(text)) or (
        len(short) > 3 and short in re.findall(r"\w+", text)
    )


def is_posting(text: str) -> bool:
    """It lists at least two of duties, requirements and extras, with no essay's "I" and no resume's run of years."""
    lines = read_posting(text)
    is_personal = len(matches("filing.applicant", text)) > 1 or len(set(_YEAR.findall(text))) > 2
    return len(lines) >= _FEWEST_DEMANDS and len({line.demand for line in lines}) > 1 and not is_personal


def is_document(text: str) -> bool:
    """An essay or a posting, as opposed to an employer's questions."""
    return len(matches("filing.applicant", text)) > 2 or is_posting(text)


def job_of(posting: str, selected: Application | None) -> tuple[str, str]:
    """The company and position that a posting seems to be for."""
    if selected and name_pattern(selected.company).search(posting):
        has_posting = bool(selected.posting.read_at)  # Then this may be for another of the employer's jobs.
        return selected.company, (position_of(posting) if has_posting else "") or selected.position
    return guessed_employer(posting) or employer_of(posting), position_of(posting)


def file_under(
    vault: Vault, selected: Application | None, company: str, position: str, posting: Posting
) -> Application:
    """The selected or unsent application for this job, or else a new one. It gets the posting, if there is one."""
    named, title = job_of(posting.text, None)
    company, position = company or named, position or title
    with vault.store.transaction():
        unsent = [it for it in vault.applications.all() if it.row.status == "draft"]
        job = company_key(company), position
        same = (it for it in (selected, *unsent) if it and (company_key(it.company), it.position) == job)
        application = next(same, None) or start_application(vault, {"company": company, "position": position})
        if posting.text:
            set_posting(vault, application.id, *posting)
    return application


def start_answers(
    vault: Vault,
    answers: Sequence[Answered],
    selected: Application | None,
    company: str,
    position: str,
    posting: Posting,
) -> list[str]:
    """The new questions' IDs. All is stored, or nothing."""
    prompts = [read_question(vault, it.question or t("clearing.paste.no_question")).prompt for it in answers]
    with vault.store.transaction():
        application = file_under(vault, selected, company, position, posting)
        ids = [question.id for question in add_questions(vault, application.id, prompts)]
        for question_id, answered in zip(ids, answers, strict=True):
            vault.draft(question_id).replace(answered.answer)
    return ids
