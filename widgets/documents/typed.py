"""`import` and `apply import`, typed with no options, open their screens."""

from geode_tui.exchange.file_search import typed_path
from geode_tui.widgets.shell.desk import Desk


async def take_over(desk: Desk, words: list[str]) -> bool:
    if any(word.startswith("-") for word in words):
        return False
    match words:
        case ["import", *name]:
            from geode_tui.widgets.documents.resume_flows import import_document

            await import_document(desk, typed_path(" ".join(name)))
        case ["apply", "import", *name]:
            from geode_tui.widgets.documents.sheet_flows import import_sheet

            await import_sheet(desk, typed_path(" ".join(name)))
        case _:
            return False
    return True
