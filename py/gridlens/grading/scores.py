"""From groups of tests to points, and from a student's files to one score for each problem."""

import posixpath
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gridlens.errors import InputError
from gridlens.grading.marking import GroupResult, Mark
from gridlens.judge.problem import Problem
from gridlens.judge.report import VERDICT_NAMES

Weights = Mapping[str, float]

_CREDITS: dict[GroupResult, float] = {"accepted": 1, "wrong-form": 0.75}
SCORING_RULE = (
    "A group of tests earns its points only if every test in it passes. Right values in the wrong format earn three "
    "quarters of them. "
    "Marks are scaled to 100."
)
_UNMARKED = "the program has not been marked yet."


class MarkSummary(NamedTuple):
    """A mark without its report, which may hold a large input."""

    problem: str | None
    groups: Mapping[str, GroupResult]
    reason: str
    cause: str | None = None


class ByHand(NamedTuple):
    """The marks and the comment that the coach gave one student by hand."""

    scores: Mapping[str, float] = {}
    """By problem, from 0 to 100."""
    comment: str = ""


_NOTHING_BY_HAND = ByHand()


class SiteId(NamedTuple):
    site: str
    site_id: str
    name: str = ""
    """What the site's download calls the student."""


class Attempt(NamedTuple):
    """What scoring needs to know of a file."""

    path: str
    problem: str | None
    groups: Mapping[str, GroupResult]
    """Empty, unless it holds a program that has been marked."""
    reason: str
    is_extra: bool
    is_late: bool = False
    cause: str | None = None

    @staticmethod
    def of(path: str, reason: str, is_extra: bool, mark: Mark | MarkSummary | None, is_late: bool = False) -> "Attempt":
        """`reason` says why the file holds no program."""
        if mark:
            return Attempt(path, mark.problem, mark.groups, mark.reason, False, is_late, mark.cause)
        return Attempt(path, None, {}, reason or _UNMARKED, is_extra, is_late)


class GroupPoints(NamedTuple):
    group: str
    title: str
    result: str
    earned: float | None
    possible: float
    credit: float
    """The share of the group's points that its result earns, from 0 to 1."""


class Cell(NamedTuple):
    score: float | None
    attempt: int | None
    """Which of the student's files it comes from, if any is for this problem."""
    credits: Sequence[float] = ()
    """For each group that has points, if the tests gave a score."""
    is_by_hand: bool = False
    judged_score: float | None = None
    """What the tests gave, whether or not the coach has set another."""
    cause: str | None = None

    @property
    def is_handed_in(self) -> bool:
        """The coach's own mark may be for work that came another way."""
        return self.attempt is not None or self.is_by_hand


class Standing(NamedTuple):
    student: str
    cells: dict[str, Cell]
    notes: list[str]
    comment: str = ""
    ids: Sequence[SiteId] = ()
    is_late: bool = False
    """Whether the site says that a file which counts was late."""

    def fields(self) -> dict[str, object]:
        """What `grade --students --json` prints."""
        scores = {problem: cell.score for problem, cell in self.cells.items()}
        return {"student": self.student, "scores": scores, "notes": self.notes}


def own_weights(problem: Problem) -> Weights:
    return {name: group.points for name, group in problem.groups.items() if group.points}


def points(groups: Mapping[str, GroupResult], weights: Weights) -> list[GroupPoints]:
    """Scaled so that 100 are possible in all."""
    scale, listed = 100 / sum(weights.values()), []
    for group, result in groups.items():
        possible, credit = weights.get(group, 0) * scale, _CREDITS.get(result, 0)
        earned = None if result == "not-judged" else _rounded(possible * credit)
        listed.append(GroupPoints(group, group_title(group), _name(result), earned, _rounded(possible), credit))
    return listed


def group_title(group: str) -> str:
    return group.replace("-", " ").capitalize()


def score(groups: Mapping[str, GroupResult], weights: Weights) -> float | None:
    """From 0 to 100. It is None unless every group that has points was judged."""
    counted = {group: weight for group, weight in weights.items() if weight}
    if any(groups.get(group, "not-judged") == "not-judged" for group in counted):
        return None
    earned = sum(weight * _CREDITS.get(groups[group], 0) for group, weight in counted.items())
    return _rounded(100 * earned / sum(counted.values()))


def standing(
    student: str,
    attempts: Sequence[Attempt],
    problems: Sequence[str],
    weights: Weights,
    by_hand: ByHand = _NOTHING_BY_HAND,
    ids: Sequence[SiteId] = (),
) -> Standing:
    scores = [score(attempt.groups, weights) for attempt in attempts]
    names = _short_names([attempt.path for attempt in attempts])
    cells, notes = {}, []
    for problem in problems:
        tries = [at for at, attempt in enumerate(attempts) if attempt.problem == problem]
        unplaced = [at for at, attempt in enumerate(attempts) if not (attempt.problem or attempt.is_extra)]
        unjudged = [at for at in tries + unplaced if scores[at] is None]
        best = max(tries, key=lambda at: scores[at] or 0) if tries else next(iter(unjudged + unplaced), None)
        if best is not None and not scores[best] and unjudged:
            # The file that was not judged may be the real solution.
            best = unjudged[0]
        cells[problem] = _cell(attempts, best, weights, by_hand.scores.get(problem))
        judged = [at for at in tries if scores[at] is not None]
        if not cells[problem].is_handed_in:
            notes.append(f"Nothing was handed in for {problem}.")
        elif len(judged) > 1 and best in judged:
            others = ", ".join(f"{names[at]} ({scores[at]:g})" for at in judged if at != best)
            notes.append(f"The best of {len(judged)} tries at {problem} counts: {names[best]}, and not {others}.")
    is_late = any(attempts[cell.attempt].is_late for cell in cells.values() if cell.attempt is not None)
    return Standing(student, cells, notes + _about_files(names, attempts, scores), by_hand.comment, ids, is_late)


def _cell(attempts: Sequence[Attempt], at: int | None, weights: Weights, own_score: float | None) -> Cell:
    groups = attempts[at].groups if at is not None and attempts[at].problem else {}
    cell = Cell(None, at)
    if at is not None and (earned := score(groups, weights)) is not None:
        credits = [group.credit for group in points(groups, weights) if group.possible]
        cell = Cell(earned, at, credits, judged_score=earned, cause=attempts[at].cause)
    if own_score is None:
        return cell
    if not 0 <= own_score <= 100:
        raise InputError(f"a mark must be from 0 to 100, and {own_score:g} is not.")
    return cell._replace(score=_rounded(own_score), is_by_hand=True)


def _about_files(names: list[str], attempts: Sequence[Attempt], scores: list[float | None]) -> list[str]:
    notes, by_reason = [], defaultdict(list)
    for name, attempt, earned in zip(names, attempts, scores, strict=True):
        if earned is None:
            by_reason[attempt.reason].append(name)
        elif not attempt.problem:
            notes.append(f"{name} has no mark: its output and its name do not show which problem it is for.")
    for reason, alike in by_reason.items():
        notes.append(f"{', '.join(alike)} {'were' if alike[1:] else 'was'} not judged: {reason}")
    return notes


def _name(result: GroupResult) -> str:
    if result == "wrong-form":
        return "Right values, wrong format"
    return "Passed" if result == "accepted" else VERDICT_NAMES[result]


def _short_names(paths: list[str]) -> list[str]:
    """Without the folders that they all share."""
    shared = posixpath.commonprefix(paths)
    return [path[shared.rfind("/") + 1 :] for path in paths]


def _rounded(number: float) -> float:
    """A whole number stays one, so that it is printed as 45 and not 45.0."""
    rounded = round(number, 2)
    return int(rounded) if rounded == int(rounded) else rounded
