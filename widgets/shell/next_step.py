"""Ctrl+N: do the step that the Next line names."""

from geode_tui.widgets.applications.reuse_flows import offer_if_new
from geode_tui.widgets.shell.desk import Desk
from geode_tui.widgets.shell.flows import dashboard_of
from geode_tui.workflow.next_step import Setup
from geode_tui.workflow.progress import Task

_ACTION_FOR: dict[Setup | Task, str] = {
    Setup.SET_TARGET: "wizard",
    Setup.ADD_STORY: "story.add",
    Setup.CONFIRM_STORY: "card.edit",
    Setup.ADD_APPLICATION: "application.add",
    Setup.ADD_QUESTION: "question.add",
    Setup.MARK_APPLIED: "application.mark_applied",
    Task.OUTLINE: "draft.outline",
    Task.WRITE: "show.draft",
    Task.CHECK: "draft.advance",
    Task.FIX: "draft.advance",
    Task.APPROVE: "draft.advance",
    Task.RECHECK: "draft.advance",
    Task.EXPORT: "draft.export",
    Task.REPAIR_FILE: "problems",
}


async def do_next(desk: Desk) -> None:
    focus = dashboard_of(desk).focus_id()
    await desk.reload(lambda board: board.refreshed([focus.partition("/")[0]]))
    step = desk.board.next_step(focus)
    if isinstance(step.action, Task):
        desk.select(question=step.target)
        desk.show("draft")
    elif step.action is Setup.CONFIRM_STORY:
        desk.select(card=step.target)
    elif step.target:
        desk.select(application=step.target)
    if step.action is Task.OUTLINE and not await offer_if_new(desk):
        return
    await desk.run_action(_ACTION_FOR[step.action])
