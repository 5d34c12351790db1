"""Reading an .xlsx or .ods into sheets of text."""

import zlib
from io import BytesIO
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

from bot.packfiles.survey import Survey, survey_ods, survey_xlsx
from engine.errors import PackError
from engine.queries import sheets

MOST_UNPACKED = 32 * 2**20
MOST_TAGS = 2_000_000

_DAMAGED = (
    *(BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError),  # the archive
    *(LookupError, ParseError, ValueError, OverflowError, CalamineError),  # what is in it
)


def read_workbook(data: bytes) -> list[sheets.Sheet]:
    try:
        parts = _unpacked(data)
        surveys = survey_ods(parts) if "content.xml" in parts else survey_xlsx(parts)
        with CalamineWorkbook.from_filelike(_packed(parts)) as book:
            titles = [m.name for m in book.sheets_metadata if m.typ == SheetTypeEnum.WorkSheet]
            return [_sheet(book, title, surveys[title]) for title in titles]
    except PackError:
        raise
    except _DAMAGED as error:
        raise PackError(
            "The file is damaged, has a password, or is no spreadsheet. "
            "Open it, and save it again as .xlsx or .ods."
        ) from error


def is_ods(data: bytes) -> bool:
    with ZipFile(BytesIO(data)) as archive:
        return "content.xml" in archive.namelist()


def _unpacked(data: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(data)) as archive:
        if (size := sum(part.file_size for part in archive.infolist())) > MOST_UNPACKED:
            raise PackError(
                f"The workbook unpacks to {size:,} bytes, and the most is {MOST_UNPACKED:,} "
                "(32 MB). Copy your cards into a fresh template."
            )
        parts = {
            part.filename: archive.open(part).read(part.file_size) for part in archive.infolist()
        }
    if sum(part.count(b"<") for part in parts.values()) > MOST_TAGS:
        raise PackError("The workbook has too many cells. Copy your cards into a fresh template.")
    return parts


def _packed(parts: dict[str, bytes]) -> BytesIO:
    """So that calamine gets only what was measured, even if a part is larger than it says."""
    with ZipFile(file := BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    file.seek(0)
    return file


def _sheet(book: CalamineWorkbook, title: str, survey: Survey) -> sheets.Sheet:
    values = book.get_sheet_by_name(title).to_python(skip_empty_area=False)
    rows = [[_cell(value) for value in row] for row in values]
    rows += [[] for _ in range(len(rows), survey.height)]
    for (row, column), problem in survey.faulty.items():
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = problem
    # A cell that is merged downward shows its value in every one of its rows.
    for top, column, height in survey.merged:
        for cells in rows[top + 1 : top + height]:
            if column < min(len(cells), len(rows[top])):
                cells[column] = rows[top][column]
    return sheets.Sheet(title, rows)


def _cell(value: object) -> sheets.Cell:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return f"{value:.12g}"  # as a spreadsheet shows it: 4 for 4.0, and for 3.9999999999999996
    return value if isinstance(value, str) else sheets.DATE
