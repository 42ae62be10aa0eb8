"""The Gates box: what stops approval, what is only advice, what has passed, and what did the checking."""

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from geode_tui.model.finding import FACT_GATES, Finding, Gate
from geode_tui.strings import t
from geode_tui.widgets.draft.finding_list import FindingList, Footnote
from geode_tui.widgets.draft.live import LiveDraft
from geode_tui.widgets.draft.live_text import LiveText
from geode_tui.widgets.draft.verifier import download_line
from geode_tui.widgets.draft.wording import mark_of, style_of, styled
from geode_tui.workflow.editing.open_draft import Checked


class Checklist(Vertical):
    def __init__(self) -> None:
        super().__init__(classes="box")
        self.border_title = t("draft.checklist.title")
        self.list = FindingList()
        self._summary = LiveText(id="summary")
        self._checked_by = LiveText(id="checked-by")
        self._quality = LiveText(id="quality", action="draft.quality")

    def compose(self) -> ComposeResult:
        yield from (self._summary, self.list, self._checked_by, self._quality)

    @on(events.DescendantFocus)
    @on(events.DescendantBlur)
    def _make_room(self) -> None:
        self._checked_by.display = self._quality.display = not self.has_focus_within

    def show(self, live: LiveDraft | None) -> None:
        if live is None or not live.draft.text.strip():
            for line in (self._summary, self._checked_by, self._quality):
                line.show(Content())
            self.list.show([], None, [Footnote(styled(t("draft.checklist.waiting"), "$dim"))])
            return
        draft = live.draft
        findings, checked, last = draft.findings(), draft.checked, draft.last_checked
        self._summary.show(_summary(findings, checked))
        if last and last.error:
            below = [Footnote(styled(last.error, "$error"))]
        else:
            quiet = [gate for gate in (last.gates if last else ()) if all(it.gate is not gate for it in findings)]
            below = _quiet_gates(quiet, checked)
            if last and last.verifier_problem:
                below.append(Footnote(styled(f"! {last.verifier_problem}", "$warning")))
        self.list.show(findings, draft.answer, below)
        self.show_checked_by(live)
        self._quality.show(Content() if last and last.is_unmatched else _quality_line(live))

    def show_checked_by(self, live: LiveDraft) -> None:
        self._checked_by.show(styled(download_line() or _checked_by(live), "$dim"))


def _summary(findings: list[Finding], checked: Checked | None) -> Content:
    if checked and checked.error:
        return styled(f"✗ {t('draft.checklist.cannot_check')}", "bold $error")
    if checked and checked.is_unmatched:
        return styled(t("draft.checklist.unmatched"), "bold $warning")
    if checked and findings and (findings[0].blocks or findings[0].asks):
        return mark_of(findings[0]) + styled(f" {t('draft.checklist.stopped')}", style_of(findings[0]))
    if checked is None or checked.awaits_verifier:
        return styled(t("draft.checklist.checking"), "$dim")
    return styled(f"✓ {t('draft.checklist.passed')}", "bold $success")


def _quiet_gates(gates: list[Gate], checked: Checked | None) -> list[Footnote]:
    """Those with no finding: passed, or yet to speak."""
    is_stale = checked is None or checked.is_unmatched
    waiting = [gate for gate in gates if is_stale or (gate in FACT_GATES and checked and checked.awaits_verifier)]
    groups = (("passed", "✓", "$success", [it for it in gates if it not in waiting]), ("waiting", "-", "$dim", waiting))
    return [
        Footnote(
            styled(f"{mark} {t(f'draft.checklist.group.{name}', count=len(group))}", style),
            tuple(t(f"draft.gate.{gate}") for gate in group),
        )
        for name, mark, style, group in groups
        if group
    ]


def _checked_by(live: LiveDraft) -> str:
    checked = live.draft.last_checked
    if checked is None or checked.verdict is None or checked.is_unmatched:
        return ""
    if checked.awaits_verifier:
        done, total = live.verifier_progress or (0, len(checked.verdict.sentences))
        return t("draft.checklist.verifying", done=done, total=total)
    return t("draft.checklist.by_both" if checked.verdict.verifier else "draft.checklist.by_rules")


def _quality_line(live: LiveDraft) -> Content:
    if (quality := live.quality) is None:
        return Content()
    return styled(t("draft.checklist.quality", score=quality.score, band=t(f"draft.checklist.band.{quality.band}")))
