"""Putting a stored answer before the gates."""

from contextlib import suppress
from typing import TYPE_CHECKING

from geode_tui.errors import GeodeError
from geode_tui.gates import RULES_VERSION
from geode_tui.model.application import company_key
from geode_tui.model.base import fingerprint
from geode_tui.model.case import Applicant, Case, CaseOutline, Sibling, Voice
from geode_tui.model.finding import Verdict
from geode_tui.text.privacy.purged_terms import terms_for
from geode_tui.vault.dictionary import Dictionary
from geode_tui.vault.vault import Vault
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.checking.asks import without_answered
from geode_tui.workflow.checking.review_notes import with_review

if TYPE_CHECKING:
    from geode_tui.workflow.checking.verifying import Progress


def build_case(vault: Vault, answer: Answer) -> Case:
    """The whole case, private parts included: for the gates, never for a model."""
    application, question, profile = answer.application, answer.question, answer.shared.profile
    case = Case(
        id=question.id,
        draft="",
        company=application.company,
        position=application.position,
        other_companies=_other_companies(vault, application.company, question.former_employers),
        allowed_names=application.allowed_names,
        question=question.prompt_only(),
        applicant=Applicant(name=profile.name, schools=profile.schools, contacts=profile.contacts),
        blind=application.blind,
        outline=CaseOutline(approved=question.outline.approved, evidence=question.outline.evidence),
        guessed_notes=question.guessed_notes,
        stories=answer.shared.stories,
        values=answer.shared.values,
        facts=answer.facts,
        background=answer.shared.background,
        public_facts=answer.shared.public_facts,
        requirements=[requirement.behaviour for requirement in application.posting.requirements],
        voice=Voice(samples=profile.writing_samples, banned_expressions=profile.banned_expressions),
        siblings=_siblings(vault, answer),
        dictionary=dictionary_words(vault),
    )
    return with_text(case, answer)


def with_text(case: Case, answer: Answer) -> Case:
    """The case with the answer's text, and the private terms to look for in it."""
    terms = terms_for(answer.draft, answer.shared.profile)
    wordings = {term: wording for term, wording in terms.items() if wording}
    return case.model_copy(update={"draft": answer.draft, "private_terms": list(terms), "generalisations": wordings})


def check(vault: Vault, answer: Answer, verifier: bool = True, progress: "Progress | None" = None) -> Verdict:
    """Run the gates afresh. It blocks while the analyser and the verifier work, and writes nothing."""
    from geode_tui.workflow.checking.verifying import is_wanted, judge

    return as_it_stands(vault, answer, judge(build_case(vault, answer), verifier and is_wanted(vault), progress))


def as_it_stands(vault: Vault, answer: Answer, verdict: Verdict) -> Verdict:
    """With the assistant's review, and without the asks that the user has answered."""
    return with_review(vault, without_answered(verdict, answer))


def remember_verdict(vault: Vault, answer: Answer, verdict: Verdict) -> None:
    """So that lists can say "fix" or "approve" without running the gates."""
    cache = vault.verdicts(answer.application.id)
    cache.put(answer.question.id, _verdict_key(answer), verdict.passed)
    if vault.questions.path(answer.question.id).exists():
        cache.flush()


def remembered_pass(vault: Vault, answer: Answer) -> bool | None:
    """Whether this very content passed when last checked; None if it was never checked."""
    passed = vault.verdicts(answer.application.id).get(answer.question.id, _verdict_key(answer))
    return passed if isinstance(passed, bool) else None


def _verdict_key(answer: Answer) -> str:
    return fingerprint(
        [RULES_VERSION, answer.hashes(), answer.application.allowed_names, answer.question.guessed_notes]
    )


def _other_companies(vault: Vault, company: str, former: list[str]) -> list[str]:
    own = company_key(company)
    return [name for name in dict.fromkeys(vault.applications.companies() + former) if company_key(name) != own]


def dictionary_words(vault: Vault) -> list[str]:
    with suppress(GeodeError):  # It only feeds advice.
        return Dictionary(vault.store).words()
    return []


def _siblings(vault: Vault, answer: Answer) -> list[Sibling]:
    siblings = []
    for question_id in vault.questions.ids(answer.application.id):
        with suppress(GeodeError):  # They only feed advice.
            if question_id != answer.question.id and (draft := vault.draft(question_id).read()):
                siblings.append(Sibling(id=question_id, number=vault.questions.get(question_id).number, draft=draft))
    return siblings
