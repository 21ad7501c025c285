"""A class's marks, put into one column of the sheet that its course site exported.

Moodle writes its sheet in the coach's language, so it is recognised by its shape. Canvas imports only English headers.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridlens.errors import InputError, counted, quote
from gridlens.grading.scores import SiteId, Standing
from gridlens.grading.site_sheet import SheetRow, SiteSheet
from gridlens.grading.sites import CANVAS, MOODLE

_NUMBER = re.compile(r"(?P<whole>\d+(?:[.,\s]\d{3})*?)(?:(?P<mark>[.,])(?P<places>\d+))?")
_PARTICIPANT = re.compile(r"(?P<word>\D+)(?P<id>\d+)")
# Blackboard and Brightspace give the maximum in the column's name.
_MAXIMUM_IN_NAME = re.compile(r"(?:\[Total Pts: (?:up to )?|<Numeric MaxPoints:)(\d+(?:[.,]\d+)*)")
_CANVAS_MAXIMA = "points possible"
_CANVAS_ASSIGNMENT_ID = re.compile(r" \(\d+\)$")
_LEAST_PLACES = 2


class Column(NamedTuple):
    number: int
    """From 1."""
    name: str
    maximum: float | None
    """The sheet gives a maximum only for a column that takes marks."""


class Filled(NamedTuple):
    sheet: bytes
    filled: int
    kept: list[str]
    """Students in both the class and the sheet who have no mark, and so keep their old cell."""
    only_in_sheet: list[str]
    only_in_class: list[str]
    notes: list[str]
    """All of that, in sentences."""


def columns(sheet: bytes) -> list[Column]:
    return _Gradebook(sheet).columns()


def fill(sheet: bytes, column: str | int, standings: Sequence[Standing], maximum: float | None = None) -> Filled:
    """`column` is a name or a number. `maximum` takes the place of the sheet's own."""
    book = _Gradebook(sheet)
    known = book.columns()
    # A number that the page gives must not be taken for a column of that name.
    chosen = next((each for each in known if each.number == column), None) or _chosen(known, str(column))
    at, maximum = chosen.number - 1, maximum or chosen.maximum
    if not maximum or maximum < 0:
        raise InputError(
            f"the sheet gives no maximum for {quote(chosen.name)}. Choose a column that takes marks, "
            "or give the full mark with --maximum."
        )
    owners = book.owners(standings, at)
    if not owners:
        raise InputError(
            "no student of this class has an id that is in the sheet. Export it from the same course. From Moodle, "
            "take this assignment's grading worksheet, since each assignment has its own ids."
        )
    scored = (name for each in standings for name, cell in each.cells.items() if cell.score is not None)
    problems = list(dict.fromkeys(scored))
    marks = {place: _mean(standings[owner], problems) for place, owner in owners.items()}
    style = book.number_style(at)
    texts = {place: style.written(mark * maximum / 100) for place, mark in marks.items() if mark is not None}

    def students(places: Iterator[int]) -> list[str]:
        return [standings[owner].student for owner in sorted({owners[place] for place in places})]

    kept, placed = students(place for place in owners if place not in texts), set(owners.values())
    only_in_sheet = [book.label(row) for place, row in book.students.items() if place not in owners]
    only_in_class = [each.student for owner, each in enumerate(standings) if owner not in placed]
    old = {place: text for place in texts if (text := book.students[place].text(at))}
    lists = {
        "Not judged, so the old cell is kept": kept,
        "An earlier mark is replaced": students(place for place in old if _value(old[place]) != _value(texts[place])),
        "Only in the sheet, and left as they were": only_in_sheet,
        "Only in the class, so their marks are not in the sheet": only_in_class,
    }
    notes = [f'Filled {counted(len(texts), "cell")} of "{chosen.name}", out of {maximum:g}.']
    if len(problems) > 1:
        notes.append(
            f"Each mark is the mean of {' and '.join(problems)}. A problem that was not handed in counts as 0."
        )
    notes += [f"{heading}: {'; '.join(names)}." for heading, names in lists.items() if names]
    return Filled(book.sheet.with_cells(at, texts), len(texts), kept, only_in_sheet, only_in_class, notes)


class _NumberStyle(NamedTuple):
    mark: str
    places: int

    def written(self, number: float) -> str:
        whole, _, fraction = f"{number:.{max(self.places, _LEAST_PLACES)}f}".partition(".")
        fraction = fraction.rstrip("0").ljust(self.places, "0")
        return whole + self.mark + fraction if fraction else whole


class _Gradebook:
    def __init__(self, contents: bytes) -> None:
        self.sheet = sheet = SiteSheet(contents)
        self._places = range(len(sheet.header))
        self._maxima = next((row for row in sheet.rows if _CANVAS_MAXIMA in map(_plain, row.texts)), None)
        self._canvas_id = next((at for at in self._places if _plain(sheet.header[at]) == "id"), None)
        rows = {place: row for place, row in enumerate(sheet.rows) if row is not self._maxima}
        if self._maxima and self._canvas_id is not None:
            # Canvas has another row that only says how marks are posted.
            rows = {place: row for place, row in rows.items() if row.text(0) or row.text(self._canvas_id)}
        self.students = rows
        self._participants = None if self._maxima else next(filter(self._holds_participants, self._places), None)

    def columns(self) -> list[Column]:
        named = [(at, name) for at, name in enumerate(self.sheet.header) if name]
        return [Column(at + 1, name, _value(self._maximum(at)) or None) for at, name in named]

    def owners(self, standings: Sequence[Standing], filled: int) -> dict[int, int]:
        """For each row, the index of its student. A student with no id from a site is matched by name."""
        by_site, claims = defaultdict(list), defaultdict[int, set[int]](set)
        for owner, standing in enumerate(standings):
            for site_id in standing.ids or [SiteId("", standing.student)]:
                by_site[site_id.site].append((owner, site_id))
        for site in sorted(by_site, key=lambda site: not site):
            found = (self._matches(site, by_site[site], at) for at in self._id_columns(site) if at != filled)
            taken = set() if site else set(claims)
            for place, owner in max(found, key=len, default=[]):
                if place not in taken:
                    claims[place].add(owner)
        return {place: claimants.pop() for place, claimants in claims.items() if len(claimants) == 1}

    def label(self, row: SheetRow) -> str:
        return " · ".join(row.texts[:2])

    def number_style(self, column: int) -> _NumberStyle:
        """The decimal mark of the maximum or the column, or else of any number in the sheet."""
        own = [self._maximum(column), *(row.text(column) for row in self.students.values())]
        for text in own:
            if (number := _NUMBER.fullmatch(text)) and number["mark"]:
                return _NumberStyle(number["mark"], len(number["places"]))
        numbers = (_NUMBER.fullmatch(text) for row in self.sheet.rows for text in row.texts)
        usual = "," if self.sheet.separator == ";" else "."
        return _NumberStyle(next((number["mark"] for number in numbers if number and number["mark"]), usual), 0)

    def _maximum(self, column: int) -> str:
        if named := _MAXIMUM_IN_NAME.search(self.sheet.header[column]):
            return named[1]
        if self._maxima:
            return self._maxima.text(column)
        if self._participants is None:
            return ""
        # Moodle repeats it in every row, to the right of the mark.
        rows = [row for row in self.students.values() if _PARTICIPANT.fullmatch(row.text(self._participants))]
        takes_marks = all(_value(row.text(column) or "0") is not None for row in rows)
        is_repeated = len({_value(row.text(column + 1)) for row in rows}) == 1
        return rows[0].text(column + 1) if takes_marks and is_repeated else ""

    def _holds_participants(self, column: int) -> bool:
        """Moodle's ids follow one word, as in "Participant 12" or "Teilnehmer/in12"."""
        found = (_PARTICIPANT.fullmatch(row.text(column)) for row in self.students.values())
        words = Counter(participant["word"] for participant in found if participant)
        return 2 * max(words.values(), default=0) > len(self.students)

    def _id_columns(self, site: str) -> Sequence[int]:
        """A small id may equal another cell by chance, so a site whose sheet is known has only its own column."""
        known = {MOODLE.name: self._participants, CANVAS.name: self._canvas_id}
        if site in known:
            return [] if (column := known[site]) is None else [column]
        return [] if site and (self._maxima or self._participants == 0) else self._places

    def _matches(self, site: str, ids: Sequence[tuple[int, SiteId]], column: int) -> list[tuple[int, int]]:
        """Pairs of a row and a student."""
        places = defaultdict(list)
        for place, row in self.students.items():
            participant = _PARTICIPANT.fullmatch(row.text(column)) if site == MOODLE.name else None
            # A tool that reads a column with a gap as decimals saves 12 as 12.0, and Canvas still takes that.
            places[participant["id"] if participant else _plain(row.text(column)).removesuffix(".0")].append(place)
        if not site:
            # Namesakes cannot be told apart.
            places = defaultdict(list, {name: found for name, found in places.items() if len(found) == 1})
        return [
            (place, owner)
            for owner, site_id in ids
            for place in places[_plain(site_id.site_id)]
            if not self._is_anothers(place, site_id)
        ]

    def _is_anothers(self, place: int, site_id: SiteId) -> bool:
        """Moodle names a team's download by the team's id, which may equal the id of somebody who is not in it."""
        if site_id.site != MOODLE.name or site_id.name in self.students[place].texts:
            return False
        return sum(site_id.name in row.texts for row in self.students.values()) > 1


def _chosen(known: Sequence[Column], name: str) -> Column:
    for fitting in (
        [each for each in known if each.name == name],
        [each for each in known if _plain(each.name) == _plain(name)],
        [each for each in known if str(each.number) == name],
        [each for each in known if _CANVAS_ASSIGNMENT_ID.sub("", _plain(each.name)) == _plain(name)],
    ):
        if len(fitting) == 1:
            return fitting[0]
        if fitting:
            raise InputError(f"several columns are called {quote(name)}. Give the number of one: {_listed(fitting)}.")
    offered = [each for each in known if each.maximum] or known
    raise InputError(f"the sheet has no column {quote(name)}. Give the name or the number of one: {_listed(offered)}.")


def _listed(known: Sequence[Column]) -> str:
    return ", ".join(f'{each.number} "{each.name}"' for each in known)


def _mean(standing: Standing, problems: Sequence[str]) -> float | None:
    """None if any problem that the student handed in has no mark."""
    scores = [cell.score for name, cell in standing.cells.items() if name in problems and cell.is_handed_in]
    return None if not scores or None in scores else sum(filter(None, scores)) / len(problems)


def _value(text: str) -> float | None:
    """The last point or comma is the decimal mark, as in Canvas's importer."""
    number = _NUMBER.fullmatch(text)
    return float(re.sub(r"\D", "", number["whole"]) + "." + (number["places"] or "0")) if number else None


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())
