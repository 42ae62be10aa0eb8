"""CSV and TSV."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from geode_tui.errors import GeodeError
from geode_tui.exchange.sheets.columns import HEADER_SEARCH_ROWS, guess_columns
from geode_tui.exchange.sheets.table import Row, Table, filled, too_many_cells
from geode_tui.exchange.user_files import decode
from geode_tui.strings import t

# A spreadsheet runs a cell that opens like this, and shows one that opens with an apostrophe as text.
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+@＝＋－＠-])")
_MAX_LINES = 200_000
_EXCEL_HINT = re.compile(r'\A"?sep=(.)"?\n')


def read(data: bytes, name: str) -> list[Table]:
    text = decode(data, name)
    # A spreadsheet may pad the file with a million empty rows.
    text = text[: len(text.rstrip(",;\t\n ")) + 1]
    if text.count("\n") > _MAX_LINES:
        raise too_many_cells(name)
    hint = _EXCEL_HINT.match(text)
    delimiter = hint[1] if hint else max(",\t;|", key=lambda candidate: _fit(text, candidate))
    return [Table(filled(_rows(text[hint.end() :] if hint else text, delimiter, name), name))]


def write(rows: list[list[str]], delimiter: str = ",") -> bytes:
    """With a byte-order mark, without which Korean Excel takes the file for CP949."""
    output = io.StringIO()
    writer = csv.writer(output, delimiter=delimiter, quoting=csv.QUOTE_ALL)
    writer.writerows([f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in rows)
    return output.getvalue().encode("utf-8-sig")


def _fit(text: str, delimiter: str) -> tuple[int, int]:
    """How many known headers the delimiter brings out, then how many cells."""
    lines = [line for line in text[:20_000].split("\n") if line.strip(",\t;| ")]
    rows = list(islice(csv.reader(lines, delimiter=delimiter, skipinitialspace=True), HEADER_SEARCH_ROWS))
    return max((len(guess_columns(row)) for row in rows), default=0), sum(map(len, rows))


def _rows(text: str, delimiter: str, name: str) -> Iterator[Row]:
    lines = io.StringIO(text).readlines()
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    for number in range(1, len(lines) + 1):
        start = reader.line_num
        try:
            cells = next(reader, None)
        except csv.Error as error:
            # A stray quote is harmless within its line. Across lines, it has swallowed other rows.
            if "field limit" in str(error) or "end of data" in str(error) or reader.line_num > start + 1:
                raise GeodeError(t("sheets.open_quote", path=name, line=start + 1)) from error
            cells = next(csv.reader(lines[start : start + 1], delimiter=delimiter, skipinitialspace=True))
        if cells is None:
            return
        yield Row(number, [cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell for cell in cells])
