"""`shorten`: cuts that keep every fact."""

from geode_tui.commands.spec import QUESTION, Arg, Reply, Run, command
from geode_tui.errors import GeodeError
from geode_tui.strings import t
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.checking.verdicts import build_case
from geode_tui.workflow.shortening.offer import CutOffer, OfferedCut


@command("shorten.help", QUESTION, Arg("--cut", "N", many=True, convert=int), Arg("--fit", flag=True))
def shorten(run: Run, question: str, cut: list[int] | None, fit: bool) -> Reply:
    vault = run.vault
    answer = Answer.load(vault, vault.questions.find(question).id)
    offer = CutOffer.of(build_case(vault, answer))
    chosen = sorted({*(cut or []), *(offer.enough() if fit else [])})
    text = offer.text(chosen)
    if chosen:
        with vault.store.lock():
            if vault.draft(answer.question.id).read() != answer.draft:
                raise GeodeError(t("shorten.changed"))
            vault.draft(answer.question.id).replace(text)
    shown = [it for it in offer.cuts if it.number in chosen or not chosen]
    closing = t("shorten.done", count=len(chosen)) if chosen else t("shorten.choose", id=answer.question.id)
    sections = [offer.summary(chosen), *(_described(offer, it) for it in shown), offer.shortfall()]
    sections += [closing] if shown else []
    data = {
        "id": answer.question.id,
        "size": offer.length(chosen).size,
        "limit": answer.question.max,
        "paragraphs": offer.paragraph_sizes(chosen),
        "cuts": [_as_json(it) for it in offer.safe],
        "content_cuts": [_as_json(it) for it in offer.cuts[len(offer.safe) :]],
        "made": chosen,
    }
    return Reply("\n\n".join(filter(None, sections)), data)


def _as_json(cut: OfferedCut) -> dict[str, object]:
    return {"number": cut.number, "kind": cut.cut.kind, "saves": cut.saves, "before": cut.before, "after": cut.after}


def _described(offer: CutOffer, cut: OfferedCut) -> str:
    return "\n   ".join([f"{cut.number}. {offer.label(cut)}", *cut.after.splitlines()])
