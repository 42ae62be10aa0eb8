"""Actions on history, the trash and backups."""

from geode_tui.widgets.base.actions.action import Action

ACTIONS = [
    Action("draft.history", "safekeeping.history.of_draft", pane="draft"),
    Action("card.history", "safekeeping.history.of_card", pane="stories"),
    Action("conflicts", "conflicts.title"),
    Action("unsaved", "app.unsaved.title"),
    Action("trash", "safekeeping.trash.title"),
    Action("backup", "safekeeping.screen.backup"),
    Action("restore", "safekeeping.screen.restore"),
    Action("purge", "safekeeping.purge.title"),
]
