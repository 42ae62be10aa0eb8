"""A posting from a file that the user names: a saved web page, or any document that `import` reads."""

from pathlib import Path

from geode_tui.exchange.blocks import as_text
from geode_tui.exchange.readers import read_document
from geode_tui.exchange.readers.source import Step


def read_posting(name: str, step: Step = lambda line: None, warnings: list[str] | None = None) -> tuple[str, str]:
    """Its text, and what to keep as its source: the page's own address if it gives one, else the file's name."""
    document = read_document(name, step)
    if warnings is not None:
        warnings += document.warnings
    text = document.plain.strip() or as_text(document.blocks)
    return text, document.address or ("" if name == "-" else Path(name).name)
