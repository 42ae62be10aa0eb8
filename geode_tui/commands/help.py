"""`help`, generated from the command table."""

from geode_tui.commands import table
from geode_tui.commands.dispatch import resolve
from geode_tui.commands.plain import columns
from geode_tui.commands.spec import Arg, Reply, Run, command
from geode_tui.strings import t


@command("commands.help.help", Arg("words", "COMMAND", many=True, optional=True))
def show_help(run: Run, words: list[str]) -> Reply:
    names = _named(words) if words else list(table.COMMANDS)
    commands = {name: table.load(name) for name in names}
    data = [{"name": name, "usage": found.usage(name), "help": t(found.help_key)} for name, found in commands.items()]
    if words:
        return Reply("\n".join(f"{entry['usage']}\n    {entry['help']}" for entry in data), data, verbatim=True)
    listing = columns([[entry["name"], entry["help"]] for entry in data])
    return Reply(f"{t('commands.usage')}\n\n{listing}" if run.via == "shell" else listing, data)


def _named(words: list[str]) -> list[str]:
    group = table.ALIASES.get(words[0], words[0])
    family = [name for name in table.COMMANDS if name.partition(" ")[0] == group]
    return family if family and len(words) == 1 else [resolve(words)[0]]
