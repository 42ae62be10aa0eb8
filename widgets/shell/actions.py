"""Everything that the user can do on the screen. Keys, help, hints and the palette all come from this table.

No action depends on a bare letter: with a Korean input method on, the A key sends ㅁ.
"""

from dataclasses import dataclass

from textual.binding import Binding, BindingType

from geode_tui.strings import t


@dataclass(frozen=True, slots=True)
class Action:
    id: str
    """Its name under `[keys]` in `settings.toml`."""
    flow: str
    """An `async def flow(desk)` below `widgets/`, imported on first use."""
    title_key: str
    keys: str = ""
    pane: str = ""
    """The pane in which the keys work, or empty for everywhere. The palette offers it everywhere."""
    hint_key: str = ""
    """A short word, for the few actions that the bottom line shows."""

    @property
    def title(self) -> str:
        return t(self.title_key)


def _tracker(action_id: str, flow: str, title_key: str, keys: str = "", hint: str = "") -> Action:
    return Action(action_id, f"applications.{flow}", title_key, keys, "applications", hint and f"applying.hint.{hint}")


_ACTIONS = [
    Action("help", "shell.help.show_help", "shell.help", "f1", hint_key="shell.hint.help"),
    Action("show.context", "shell.flows.show_context", "shell.pane.context", "f2"),
    Action("show.applications", "shell.flows.show_applications", "shell.pane.applications", "f3"),
    Action("show.stories", "shell.flows.show_stories", "shell.pane.stories", "f4"),
    Action("show.draft", "shell.flows.show_draft", "shell.pane.draft", "f5"),
    Action("zoom", "shell.flows.zoom", "shell.zoom", "f8"),
    Action("next", "shell.next_step.do_next", "shell.next", "ctrl+n"),
    Action("command", "shell.flows.open_command_line", "shell.command", "ctrl+g"),
    Action("menu", "shell.palette.open_pane_menu", "shell.menu", "ctrl+o", hint_key="shell.hint.menu"),
    Action("palette", "shell.palette.open_palette", "shell.palette", "ctrl+p", hint_key="shell.hint.palette"),
    Action("quit", "shell.flows.quit_app", "shell.quit", "ctrl+q"),
    Action("settings", "shell.settings.edit_settings", "shell.settings"),
    Action("theme", "shell.settings.switch_theme", "shell.theme"),
    Action("problems", "shell.flows.show_problems", "shell.problems"),
    # Context and the profile
    Action("context.open", "context.flows.open_layer", "person.open_layer", "enter", "context", "shell.hint.open"),
    Action("career.edit", "context.flows.edit_career", "person.career", "ctrl+e", "context", "person.hint.career"),
    Action("rules.edit", "context.flows.edit_rules", "person.rules", "ctrl+r", "context", "person.hint.rules"),
    Action("wizard", "context.wizard.run_wizard", "person.wizard.action"),
    # Stories
    Action("card.edit", "stories.flows.edit_selected", "stories.edit", "enter,ctrl+e", "stories", "stories.hint.edit"),
    Action("story.add", "stories.flows.add_story", "stories.add_story", "ctrl+a", "stories", "stories.hint.add"),
    Action("card.confirm", "stories.flows.confirm", "stories.confirm", "ctrl+s", "stories", "stories.hint.confirm"),
    Action("value.add", "stories.flows.add_value", "stories.add_value", "ctrl+l", "stories", "stories.hint.value"),
    Action("profile.edit", "stories.profile.edit_profile", "person.profile", "ctrl+r", "stories"),
    Action("card.remove", "stories.flows.remove", "stories.remove", "delete,ctrl+d", "stories"),
    Action("card.restore", "stories.flows.undo_removal", "stories.undo", "ctrl+z", "stories"),
    # Applications
    _tracker("application.open", "folder.open_application", "applying.open", "enter", "open"),
    _tracker("application.add", "flows.add", "applying.add", "ctrl+a", "add"),
    _tracker("application.status", "status_flows.change_status", "applying.status", "ctrl+s", "status"),
    _tracker("application.edit", "flows.edit", "applying.edit", "ctrl+e", "edit"),
    _tracker("question.add", "question_flows.add", "applying.add_questions", "ctrl+l"),
    _tracker("application.filter", "flows.open_filter", "applying.filter", "ctrl+f", "filter"),
    _tracker("application.sort", "flows.sort", "applying.sort", "ctrl+r", "sort"),
    _tracker("application.remove", "flows.remove", "applying.remove", "delete,ctrl+d"),
    _tracker("application.restore", "flows.undo_removal", "applying.undo", "ctrl+z"),
    _tracker("stage.add", "status_flows.add_stage", "applying.add_stage", "ctrl+t"),
    _tracker("application.mark_applied", "status_flows.mark_applied", "applying.mark_applied"),
    _tracker("posting.edit", "employer_flows.edit_posting", "applying.add_posting"),
    _tracker("fact.add", "employer_flows.add_fact", "applying.add_fact"),
    _tracker("question.counting", "question_flows.set_counting", "applying.counting"),
    _tracker("application.relink", "flows.relink", "applying.relink"),
    _tracker("agenda", "season_views.show_agenda", "applying.agenda"),
    _tracker("funnel", "season_views.show_funnel", "applying.funnel"),
    _tracker("matrix", "season_views.show_matrix", "season.help.matrix"),
    Action("question.edit", "applications.question_flows.edit_open", "applying.edit_question", pane="draft"),
    Action("reuse", "applications.reuse_flows.choose_any", "reuse.title", pane="draft"),
    Action("search", "applications.season_views.find", "season.help.search", "f12"),
    # Draft
    Action("draft.findings", "draft.flows.next_finding", "draft.action.findings", "ctrl+f", "draft", "draft.hint.fix"),
    Action("draft.note", "draft.notes.pick_note", "draft.action.note", "ctrl+r", "draft", "draft.hint.note"),
    Action("draft.questions", "draft.flows.choose", "draft.action.questions", "ctrl+l", "draft", "draft.hint.list"),
    Action("draft.trace", "draft.insight.show_trace", "draft.action.trace", "ctrl+t", "draft", "draft.hint.trace"),
    Action("draft.read_question", "draft.flows.read_question", "draft.action.read_question", "ctrl+up", "draft"),
    Action("draft.outline", "draft.outline.edit_outline", "draft.action.outline", pane="draft"),
    Action("draft.suggest", "draft.notes.suggest", "draft.action.suggest", pane="draft"),
    Action("draft.quality", "draft.insight.show_quality", "draft.action.quality", pane="draft"),
    Action("draft.advance", "draft.flows.advance", "draft.action.advance", pane="draft"),
    Action("draft.approve_all", "draft.approval.approve_all", "draft.action.approve_all", pane="draft"),
    Action("draft.export", "draft.export.export", "draft.action.export", pane="draft"),
    Action("draft.outside_editor", "draft.flows.open_outside", "draft.action.outside_editor", pane="draft"),
    Action("draft.next", "draft.flows.next_question", "draft.action.next", "ctrl+pagedown", "draft"),
    Action("draft.previous", "draft.flows.previous_question", "draft.action.previous", "ctrl+pageup", "draft"),
    Action("draft.save", "draft.flows.save", "draft.action.save", "ctrl+s", "draft"),
    # Assistant and memory
    Action("assistant", "assistant.chat.open_chat", "talk.action.chat", "f9", hint_key="talk.hint.assistant"),
    Action(
        "assistant.interview",
        "assistant.interview.about_new_story",
        "talk.action.interview",
        "ctrl+t",
        "stories",
        "talk.hint.interview",
    ),
    Action("assistant.deepen", "assistant.interview.about_selected_story", "talk.action.deepen", pane="stories"),
    Action("assistant.outline", "assistant.flows.propose_outline", "talk.action.outline", pane="draft"),
    Action("assistant.write", "assistant.writing.write", "talk.action.write", pane="draft"),
    Action("assistant.rewrite", "assistant.writing.rewrite", "talk.action.rewrite", pane="draft"),
    Action("assistant.shorten", "assistant.writing.shorten", "talk.action.shorten", pane="draft"),
    Action("assistant.review", "assistant.flows.review", "talk.action.review", pane="draft"),
    Action("memories", "memory.dialog.show_memories", "memory.screen.title", pane="context"),
    # Import and export
    Action("import.resume", "documents.resume_flows.import_document", "documents.import_resume", pane="stories"),
    Action("import.sheet", "documents.sheet_flows.import_sheet", "documents.import_sheet", pane="applications"),
    Action("export.sheet", "documents.sheet_flows.export_sheet", "documents.export_sheet", pane="applications"),
    Action("export.application", "documents.application_flows.export", "documents.export_all", pane="applications"),
    Action("submitted", "documents.application_flows.show_submitted", "documents.submitted", pane="applications"),
    Action("interview.sheet", "documents.application_flows.show_sheet", "documents.sheet", pane="applications"),
    # History, trash and backup
    Action("draft.history", "safekeeping.history.draft_history", "safekeeping.history.of_draft", pane="draft"),
    Action("card.history", "safekeeping.history.card_history", "safekeeping.history.of_card", pane="stories"),
    Action("trash", "safekeeping.flows.open_trash", "safekeeping.trash.title"),
    Action("backup", "safekeeping.flows.back_up", "safekeeping.screen.backup"),
    Action("restore", "safekeeping.flows.restore", "safekeeping.screen.restore"),
    Action("purge", "safekeeping.flows.purge", "safekeeping.purge.title"),
]

ACTIONS = {action.id: action for action in _ACTIONS}


def bindings(pane: str = "") -> list[BindingType]:
    """They outrank the focused widget's own keys, so pick none that a text field needs."""
    return [
        Binding(action.keys, f"app.perform({action.id!r})", id=action.id, priority=True, show=False)
        for action in _ACTIONS
        if action.keys and action.pane == pane
    ]
