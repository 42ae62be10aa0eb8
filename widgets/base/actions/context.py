"""Actions on the context layers and the profile."""

from geode_tui.widgets.base.actions.action import Action

ACTIONS = [
    Action("context.open", "person.open_layer", "enter", "context", "app.hint.open"),
    Action("career.edit", "person.career", "ctrl+e", "context", "person.hint.career"),
    Action("rules.edit", "person.rules", pane="context"),
    Action("wizard", "person.wizard.action"),
]
