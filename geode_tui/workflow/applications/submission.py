"""Freezing what was submitted. Only what export would give goes into the copy."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from geode_tui.errors import BlockedError, GeodeError
from geode_tui.model.application import Application
from geode_tui.model.base import now
from geode_tui.model.cards import Background, Fact, PublicFact, Story, Value
from geode_tui.model.submission import LeftOut, Omission, Submission, SubmittedAnswer
from geode_tui.strings import t
from geode_tui.text.draft.notes import cited_ids, strip_notes
from geode_tui.vault.ids import id_order
from geode_tui.vault.vault import Vault
from geode_tui.workflow.answers.answer import Answer

Checked = SubmittedAnswer | LeftOut


def is_submitting(before: Application, after: Application) -> bool:
    """Leaving draft for any later status, unless it is to say that the application was never sent."""
    given_up = after.status == "rejected" and after.closing_reason in ("not_submitted", "withdrawn")
    return before.status == "draft" and after.status != "draft" and not given_up


def update_and_freeze(vault: Vault, application_id: str, change: Callable[[Application], Application]) -> Application:
    """Change an application and, if that submits it, freeze its copy in the same transaction."""
    before = vault.applications.get(application_id)
    checked = check_answers(vault, before.id) if is_submitting(before, change(before)) else None
    with vault.store.transaction():
        after = vault.applications.update(before.id, change)
        if checked is not None and is_submitting(before, after):
            with suppress(GeodeError):  # The status changes all the same, and `freeze_report` says what failed.
                freeze(vault, after, checked)
    return after


def check_answers(vault: Vault, application_id: str) -> list[Checked]:
    """Each answer, ready to freeze or with the reason why not. The gates take time, so call it outside the lock."""
    try:
        return [_checked(vault, question_id) for question_id in vault.questions.ids(application_id)]
    except GeodeError:
        return []


def freeze(vault: Vault, application: Application, checked: Sequence[Checked], *, replace: bool = True) -> Submission:
    """Write the copy. An answer that was frozen before stays, unless `replace` and it is exportable now."""
    with vault.store.transaction():
        earlier = vault.submissions.get(application.id)
        old = {answer.id: answer for answer in earlier.answers} if earlier else {}
        new = {answer.id: answer for answer in checked if isinstance(answer, SubmittedAnswer)}
        answers = old | new if replace else new | old
        fresh = _without_answers(vault, application)
        base = earlier if earlier and not replace else fresh
        submission = base.changed(
            posting=base.posting or (earlier.posting if earlier else "") or fresh.posting,
            resume=base.resume or (earlier.resume if earlier else None) or fresh.resume,
            generalisations=(earlier.generalisations if earlier else {}) | fresh.generalisations,
            answers=sorted(answers.values(), key=lambda answer: id_order(answer.id)),
            left_out=[
                entry for entry in checked if isinstance(entry, LeftOut) and (replace or entry.id not in answers)
            ],
        )
        if submission != earlier:
            vault.submissions.save(submission)
    return submission


def freeze_missing(vault: Vault, application_id: str) -> Submission:
    """For answers approved after the status changed, or a status that was changed outside Geode."""
    application = vault.applications.get(application_id)
    if application.status == "draft":
        raise GeodeError(t("submitted.still_draft", id=application_id))
    submission = freeze(vault, application, check_answers(vault, application_id), replace=False)
    vault.journal.record("frozen", application_id)
    return submission


def submitted_copy(vault: Vault, application: Application) -> Submission:
    if submission := vault.submissions.get(application.id):
        return submission
    raise GeodeError(
        t("submitted.still_draft" if application.status == "draft" else "submitted.none", id=application.id)
    )


def with_answers(submission: Submission) -> Submission:
    if not submission.answers:
        raise GeodeError(t("submitted.no_answers", id=submission.id))
    return submission


def omissions(submission: Submission, name: Callable[[str], str] = str) -> list[str]:
    """A line for each answer that was not frozen. `name` says what to call one, given its ID."""
    kept = {answer.id for answer in submission.answers}
    return [
        t(
            "submitted.kept_earlier" if entry.id in kept else "submitted.left_out",
            id=name(entry.id),
            reason=t(f"submitted.reason.{entry.reason}"),
        )
        for entry in submission.left_out
    ]


def freeze_report(vault: Vault, before: Application, after: Application) -> list[str]:
    """What to tell the user about the copy, after a change of status."""
    if not is_submitting(before, after):
        return []
    try:
        submission = vault.submissions.get(after.id)
    except GeodeError as error:
        return [t("submitted.failed", id=after.id), str(error)]
    if submission is None:
        return [t("submitted.failed", id=after.id)]
    frozen = [t("submitted.frozen", count=len(submission.answers), id=after.id)] if submission.answers else []
    frozen += [t("resume.frozen")] if submission.resume else []
    way_out = [t("submitted.freeze_later", id=after.id)] if submission.left_out else []
    return [*frozen, *omissions(submission), *way_out]


def _without_answers(vault: Vault, application: Application) -> Submission:
    posting, terms, resume = "", {}, None
    with suppress(GeodeError):  # One broken file must not cost the rest of the copy.
        posting = vault.posting(application.id).read()
    with suppress(GeodeError):
        terms = {rule.term: rule.generalisation for rule in vault.profile.load().private_terms}
    with suppress(GeodeError):
        resume = vault.submissions.exported_resume(application.id)
    return Submission(
        resume=resume,
        id=application.id,
        company=application.company,
        position=application.position,
        frozen_at=now(),
        posting=posting,
        posting_source=application.posting.source or application.row.url,
        requirements=[requirement.behaviour for requirement in application.posting.requirements],
        generalisations=terms,
    )


def _checked(vault: Vault, question_id: str) -> Checked:
    from geode_tui.workflow.checking.approval import exportable

    reason: Omission = "unchecked"
    # Not even a fault in a gate may stop the status from changing.
    with suppress(Exception):
        try:
            return _frozen(vault, exportable(vault, question_id))
        except BlockedError:
            answer = Answer.load(vault, question_id)
            reason = "needs_recheck" if answer.changes() else "blocked" if answer.question.approval else "not_approved"
    return LeftOut(id=question_id, reason=reason)


def _frozen(vault: Vault, answer: Answer) -> SubmittedAnswer:
    from geode_tui.workflow.checking.claims import claims_of
    from geode_tui.workflow.checking.verdicts import check

    cards = answer.cards()
    cited = [cards[name] for name in cited_ids(answer.draft) if name in cards]
    return SubmittedAnswer(
        id=answer.question.id,
        number=answer.question.number,
        question=answer.question.text,
        text=strip_notes(answer.draft),
        frozen_at=now(),
        approved_via=answer.question.approval.via if answer.question.approval else "app",
        claims=claims_of(check(vault, answer), cards),
        stories=[card.changed(interpretations=[], origin="") for card in cited if isinstance(card, Story)],
        values=[card for card in cited if isinstance(card, Value)],
        facts=[card for card in cited if isinstance(card, Fact)],
        background=[card for card in cited if isinstance(card, Background)],
        public_facts=[card for card in cited if isinstance(card, PublicFact)],
    )
