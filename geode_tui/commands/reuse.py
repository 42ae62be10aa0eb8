"""`reuse`."""

from geode_tui.commands.plain import columns
from geode_tui.commands.spec import FORCE, QUESTION, Arg, Reply, Run, command
from geode_tui.errors import GeodeError
from geode_tui.model.finding import Gate
from geode_tui.model.question import Question
from geode_tui.strings import t
from geode_tui.text.excerpts import clipped
from geode_tui.workflow.answers import reuse
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.checking.verdicts import check, remember_verdict


@command("season.help.reuse", QUESTION, Arg("--from", "Q", completes="question", keyword="source"), FORCE)
def reuse_answer(run: Run, question: str, source: str | None, force: bool) -> Reply:
    target = run.vault.questions.find(question)
    if source is None:
        return _list_offers(run, target)
    if run.vault.draft(target.id).read().strip() and not force:
        raise GeodeError(t("reuse.has_draft", id=target.id))
    taken = reuse.reuse(run.vault, target.id, run.vault.questions.find(source).id)
    answer = Answer.load(run.vault, target.id)
    verdict = check(run.vault, answer)
    remember_verdict(run.vault, answer, verdict)
    # The outline always awaits the user's approval, which the last line says.
    blocks = [finding for finding in verdict.blocks if finding.gate is not Gate.OUTLINE]
    lines = [
        t("reuse.done", id=target.id, source=taken.question.id),
        reuse.describe_fit(taken, target),
        *(f"! {flag}" for flag in taken.flags),
        *(f"✗ {finding.gate}: {finding.message} {finding.fix}" for finding in blocks),
        t("reuse.then_outline", id=target.id),
    ]
    data = _offer_json(taken) | {"id": target.id, "blocked_by": sorted({finding.gate for finding in blocks})}
    return Reply("\n".join(lines), data, exit_code=int(bool(blocks)))


def _list_offers(run: Run, target: Question) -> Reply:
    found = reuse.offers(run.vault, target.id)
    rows = [
        [it.question.id, it.application.company, f"{it.size}/{target.max or '-'}", clipped(it.question.text, 60)]
        for it in found
    ]
    text = f"{columns(rows)}\n{t('reuse.how', id=target.id)}" if found else t("reuse.none")
    return Reply(text, [_offer_json(offer) for offer in found])


def _offer_json(offer: reuse.ReusableAnswer) -> dict[str, object]:
    return {
        "from": offer.question.id,
        "company": offer.application.company,
        "question": offer.question.text,
        "likeness": round(offer.likeness, 2),
        "size": offer.size,
        "flags": offer.flags,
    }
