"""`check`: one step, with no set-up."""

import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path

from geode_tui.commands.checks import NO_VERIFIER, reading_progress
from geode_tui.commands.marked_text import mark, marked_text, wrapped
from geode_tui.commands.spec import Arg, Reply, Run, command
from geode_tui.errors import GeodeError
from geode_tui.exchange.given_documents import read_essay, read_evidence
from geode_tui.exchange.posting_file import read_posting
from geode_tui.model.finding import Finding, Gate, Verdict
from geode_tui.model.question import COUNT_RULES, CountRule, Prompt
from geode_tui.strings import t
from geode_tui.text.draft.counting import amount, count
from geode_tui.text.excerpts import opening
from geode_tui.workflow.cards.card_text import card_title
from geode_tui.workflow.checking import loose_check, verifying
from geode_tui.workflow.checking.loose_check import Grounds
from geode_tui.workflow.checking.passages import nearest_passage

_WIDEST = 100
_IN_THE_APP = 74
"""What fits a dialog on the smallest screen."""
_NARROWEST = 30
_QUOTED = 30


@command(
    "loose_check.help",
    Arg("file"),
    Arg("--against", "FILE", many=True),
    Arg("--posting", "FILE"),
    Arg("--limit", "N", convert=int),
    Arg("--count", "RULE", choices=COUNT_RULES, keyword="rule"),
    Arg("--company", "NAME"),
    NO_VERIFIER,
)
def check(
    run: Run,
    file: str,
    against: list[str] | None,
    posting: str | None,
    limit: int | None,
    rule: CountRule | None,
    company: str | None,
    no_verifier: bool,
) -> Reply:
    if limit is not None and limit < 1:
        raise GeodeError(t("loose_check.bad_limit"))
    if [file, posting, *(against or [])].count("-") > 1:
        raise GeodeError(t("loose_check.one_stdin"))
    warnings: list[str] = []
    text = read_essay(file, run.step, warnings)
    if against:
        given = loose_check.as_given((Path(name).name, read_evidence(name, run.step, warnings)) for name in against)
        grounds = replace(given, company=company or "")
    else:
        grounds = loose_check.in_vault(run.vault, text, company or "")
    if posting:
        grounds = grounds.with_posting(Path(posting).name, read_posting(posting, run.step, warnings)[0])
    limits = Prompt(max=limit, count=rule or "chars")
    with_verifier = not no_verifier and verifying.is_wanted(lambda: run.vault)
    verdict = loose_check.check_text(text, grounds, limits, verifier=with_verifier, progress=reading_progress(run))

    names = ", ".join(dict.fromkeys(grounds.origins.values()))
    basis = t("loose_check.as_given", names=names) if against else t("loose_check.in_vault")
    width = _IN_THE_APP if run.via == "app" else min(max(shutil.get_terminal_size().columns, _NARROWEST), _WIDEST)
    data = verdict.to_json() | {
        "text": verdict.draft,
        "length": count(verdict.draft, limits.count),
        "limit": limit,
        "compared_with": basis,
    }
    return Reply(_report(verdict, grounds, limits, basis, width), data, int(not verdict.passed), warnings)


def _report(verdict: Verdict, grounds: Grounds, limits: Prompt, basis: str, width: int) -> str:
    stops = verdict.blocks + verdict.asks
    in_text = [finding for finding in stops if finding.span.end]
    lines = [marked_text(verdict.draft, in_text, partial(_explained, grounds, verdict.draft), width), ""]
    if advice := [_advice(finding, verdict.draft) for finding in verdict.findings if finding not in stops]:
        lines += [t("loose_check.advice"), *(line for it in advice for line in wrapped(it, width, "  ! ")), ""]
    closing = [basis, verifying.what_ran(verdict)]
    if not any(finding.gate is Gate.LENGTH for finding in stops):
        closing.append(_length(verdict.draft, limits))
    closing += [f"{mark(finding)} {finding.message}" for finding in stops if finding not in in_text]
    closing += _finding_counts(verdict)
    return "\n".join([*lines, *(line for sentence in closing for line in wrapped(sentence, width))])


def _explained(grounds: Grounds, text: str, finding: Finding) -> list[str]:
    if (nearest := nearest_passage(finding, text, grounds.cards)) is None or nearest.text in finding.message:
        return [finding.message]
    titles = {card.id: card_title(card) for card in grounds.cards} | grounds.origins
    return [finding.message, f"{titles[nearest.card_id]}: {nearest.text}"]


def _advice(finding: Finding, text: str) -> str:
    words = finding.span.of(text)
    if words in finding.message:
        return finding.message
    return t("loose_check.advice_on", words=opening(words, _QUOTED), message=finding.message)


def _length(text: str, limits: Prompt) -> str:
    size = amount(count(text, limits.count), limits.count)
    if limits.max is None:
        return t("loose_check.length", size=size)
    return t("loose_check.length_of", size=size, limit=amount(limits.max, limits.count))


def _finding_counts(verdict: Verdict) -> list[str]:
    counts = {"blocks": len(verdict.blocks), "asks": len(verdict.asks)}
    return [t(f"loose_check.{kind}", count=size) for kind, size in counts.items() if size] or [t("loose_check.passed")]
