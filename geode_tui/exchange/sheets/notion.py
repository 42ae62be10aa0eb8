"""The databases in Notion's zipped export."""

from pathlib import PurePosixPath

from geode_tui.exchange.archives import reading
from geode_tui.exchange.readers.notion import exported_files, page_name
from geode_tui.exchange.sheets import delimited
from geode_tui.exchange.sheets.table import Table


def read(data: bytes, name: str) -> list[Table]:
    with reading(name, "ZIP"):
        found = exported_files(data, name, (".csv",))
    # `NAME.csv` holds only the rows of the view that was open.
    whole = [path for path in found if f"{path.removesuffix('.csv')}_all.csv" not in found]
    return [Table(delimited.read(found[path], name)[0].rows, page_name(PurePosixPath(path).stem)) for path in whole]
