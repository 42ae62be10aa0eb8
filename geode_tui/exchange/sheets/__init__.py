"""The tracker as a spreadsheet. A format is a module here with `read(data, name) -> list[Table]`."""

from importlib import import_module
from pathlib import Path

from geode_tui.errors import GeodeError
from geode_tui.exchange.archives import ZIP_MAGIC, Archive, reading, refuse_old_office
from geode_tui.exchange.sheets.table import Table
from geode_tui.exchange.user_files import read_user_bytes
from geode_tui.strings import t

MAX_SHEET_BYTES = 20_000_000
READERS = {".csv": "delimited", ".tsv": "delimited", ".xlsx": "workbook", ".md": "career_ops", ".zip": "notion"}


def read_tables(name: str) -> list[Table]:
    data = read_user_bytes(name, MAX_SHEET_BYTES)
    refuse_old_office(data, name)
    suffix = Path(name).suffix.lower()
    if suffix in (".ods", ".numbers", ".cell", ".xlsb", ".pdf", ".docx", ".hwpx"):
        raise GeodeError(t("sheets.unsupported", path=name))
    if data.startswith(ZIP_MAGIC):
        with reading(name, "XLSX"):
            suffix = ".xlsx" if "[Content_Types].xml" in Archive(data, name).names else ".zip"
    tables: list[Table] = import_module(f"{__name__}.{READERS.get(suffix, 'delimited')}").read(data, name)
    return tables
