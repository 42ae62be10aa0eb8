"""Actions on the assistant."""

from geode_tui.widgets.base.actions.action import Action

ACTIONS = [
    Action("assistant", "talk.action.chat", "f9", hint_key="app.hint.assistant"),
    Action("assistant.interview", "talk.action.interview", pane="stories"),
    Action("assistant.deepen", "talk.action.deepen", pane="stories"),
    Action("assistant.outline", "talk.action.outline", pane="draft"),
    Action("assistant.write", "talk.action.write", pane="draft"),
    Action("assistant.rewrite", "talk.action.rewrite", pane="draft"),
    Action("assistant.shorten", "talk.action.shorten", pane="draft"),
    Action("assistant.review", "talk.action.review", pane="draft"),
]
