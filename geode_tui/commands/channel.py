"""A command's line to the assistant."""

from geode_tui.assistant.channel import Channel
from geode_tui.commands.spec import Run


def channel_of(run: Run) -> Channel:
    return Channel(run.vault, run.notify, run.ask, run.progress, run.stream, run.cancelled)
