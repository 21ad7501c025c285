"""A student whose files have all been marked, and the folder that their feedback goes to."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from gridlens.grading.feedback import OPENING, ChangedLine, feedback_names, feedback_page
from gridlens.grading.hand_ins import HandIn
from gridlens.grading.marking import Mark
from gridlens.grading.mistakes import Failed
from gridlens.grading.scores import Attempt, SiteId, Standing, Weights, standing
from gridlens.judge.problem import Problem

Graded = tuple[HandIn, Mark | None]


def site_ids(hand_in: HandIn) -> list[SiteId]:
    return [SiteId(hand_in.site, hand_in.site_id, hand_in.student)] if hand_in.site_id else []


class Student(NamedTuple):
    key: str
    standing: Standing
    graded: Sequence[Graded]

    @staticmethod
    def of(graded: Sequence[Graded], problems: Sequence[str], weights: Weights) -> "Student":
        first = graded[0][0]
        attempts = [Attempt.of(each.path, each.reason, each.is_extra, mark, each.is_late) for each, mark in graded]
        return Student(first.key, standing(first.student, attempts, problems, weights, ids=site_ids(first)), graded)

    def failed(self, problem: str) -> Failed | None:
        """The file that counts, unless it was accepted or not judged."""
        if (at := self.standing.cells[problem].attempt) is None:
            return None
        hand_in, mark = self.graded[at]
        if not (hand_in.source and mark and mark.problem) or mark.report.verdict in ("accepted", "not-judged"):
            return None
        return Failed(hand_in.source, mark.report)


class FeedbackFolder:
    def __init__(self, folder: Path, problems: Mapping[str, Problem], weights: Weights) -> None:
        self._folder, self._problems, self._weights = folder, problems, weights
        self._names: dict[str, list[str]] = {}
        self._taken: set[str] = set()

    def write(self, student: Student, fixes: Mapping[str, Sequence[ChangedLine]] = {}) -> None:
        """A second page for a student replaces the first."""
        if student.key not in self._names:
            self._names[student.key] = feedback_names(student.standing.student, student.standing.ids, self._is_free)
        marked = [(each.source, mark) if each.source and mark else None for each, mark in student.graded]
        page = feedback_page(student.standing, marked, self._problems, self._weights, fixes)
        for name in self._names[student.key]:
            self._taken.add(name.casefold())
            (self._folder / name).write_bytes(page)

    def _is_free(self, name: str) -> bool:
        path = self._folder / name
        return name.casefold() not in self._taken and (not path.exists() or path.read_bytes().startswith(OPENING))
