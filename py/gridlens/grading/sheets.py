"""CSV whose cells stay text in a spreadsheet."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import StringIO

from gridlens.grading.scores import Standing
from gridlens.grading.sites import ANONYMOUS_CANVAS, CANVAS

# A spreadsheet that splits on semicolons or tabs begins cells in other places than we do.
_FORMULA = re.compile(r'(^|[;\t\n])(?=[\s"]*[-+=@－＋＝＠])')
_NUMBER_OR_DATE = re.compile(r" *[\d.(][\d /.,:%()eE+-]*")
# Once these words are removed, a date or a time looks like a number.
_DATE_WORD = re.compile(
    r"(?<![a-z])(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|"
    r"oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|[ap]m)(?![a-z])|(?<=\d)(?: [ap]$|t(?=\d\d:))|[년월일年月日$€£¥₩]",
    re.IGNORECASE,
)
_CONSTANT = re.compile(r" *(?:true|false|#(?:n/a|name\?|div/0!|null!|num!|ref!|value!)) *", re.IGNORECASE)
_CONTROL = re.compile(r"[\0-\10\13-\37\177-\237\ud800-\udfff]")


def csv_record(cells: Iterable[object]) -> bytes:
    """UTF-8 with CRLF, on every system."""
    record = StringIO()
    csv.writer(record).writerow(map(_written, cells))
    return record.getvalue().encode()


def student_header(problems: Sequence[str]) -> list[str]:
    return ["student", *problems, "notes", "id", "late", "cause", "marked_by_hand", "comment"]


def student_cells(standing: Standing) -> list[object]:
    cells = standing.cells
    causes = {problem: cell.cause for problem, cell in cells.items() if cell.cause}
    return [
        standing.student,
        *(cell.score for cell in cells.values()),
        " ".join(standing.notes),
        id_cell(" ".join(dict.fromkeys(each.site_id for each in standing.ids))),
        lateness(standing.is_late, [each.site for each in standing.ids]),
        "; ".join(f"{problem}: {cause}" if len(cells) > 1 else cause for problem, cause in causes.items()),
        "; ".join(problem for problem, cell in cells.items() if cell.is_by_hand),
        standing.comment,
    ]


def id_cell(site_id: str) -> int | str:
    """A number, where a spreadsheet would keep every digit of it, so that it can be looked up in the site's sheet."""
    return int(site_id) if re.fullmatch(r"[1-9][0-9]{0,10}", site_id) else site_id


def lateness(is_late: bool, sites: Iterable[str]) -> bool | None:
    """None, unless one of the sites reports lateness."""
    return is_late if is_late or {CANVAS.name, ANONYMOUS_CANVAS.name} & set(sites) else None


def _written(cell: object) -> object:
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    return _as_text(cell) if isinstance(cell, str) else cell


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running =1+1, or taking 10/3 or May 5 for a date."""
    cell = _CONTROL.sub(lambda control: ascii(control[0])[1:-1], cell.replace("\r\n", "\n"))
    is_value = _CONSTANT.fullmatch(cell) or (
        re.search(r"\d", cell) and _NUMBER_OR_DATE.fullmatch(_DATE_WORD.sub("0", cell))
    )
    return f"'{cell}" if is_value else _FORMULA.sub(r"\1'", cell)
