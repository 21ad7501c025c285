"""Data that the build copies into the page. Limits are then written once, and samples show before Python loads."""

from typing import TypedDict

from gridlens.bridge.solving import Solved, solve_grid
from gridlens.grids.grid import Grid
from gridlens.grids.packs.statements import decimal_ending
from gridlens.grids.reading import LARGEST_INPUT
from gridlens.grids.reading.characters import MOST_LINES
from gridlens.grids.registry import PROBLEMS, GridProblem
from gridlens.judge.languages import SIGNS
from gridlens.judge.limits import BROWSER_SLOWDOWN
from gridlens.judge.orders import OUTPUT_LIMIT, Language


class PlainGrid(TypedDict):
    rows: int
    columns: int
    cells: list[int]


class Sample(PlainGrid):
    solved: Solved


class Opening(TypedDict):
    request: str
    args: dict[str, object]
    reply: object


class ProblemFacts(TypedDict):
    title: str
    values: list[int]
    square: bool
    separator: str
    contest_side: int
    largest_side: int
    contest_seconds: float
    decimal_ending: str
    """In decimal mode, it replaces the statement from its last " as a fraction" on."""
    contest_memory_mib: int
    patterns: list[str]
    samples: list[Sample]
    examples: dict[str, Sample]
    opening: Sample
    lesson_grids: dict[str, PlainGrid]
    lesson_openings: list[Opening]


class PageLimits(TypedDict):
    input_bytes: int
    input_lines: int
    output_bytes: int
    slowdown: float


class Catalogue(TypedDict):
    problems: dict[str, ProblemFacts]
    limits: PageLimits
    language_signs: list[tuple[Language, str]]


def catalogue() -> Catalogue:
    return {
        "problems": {name: _facts(problem) for name, problem in PROBLEMS.items()},
        "language_signs": list(SIGNS.items()),
        "limits": {
            "input_bytes": LARGEST_INPUT,
            "input_lines": MOST_LINES,
            "output_bytes": OUTPUT_LIMIT,
            "slowdown": BROWSER_SLOWDOWN,
        },
    }


def _facts(problem: GridProblem) -> ProblemFacts:
    samples = [_sample(problem, sketch) for sketch in problem.samples]
    examples = {name: _sample(problem, sketch) for name, sketch in problem.examples}
    return {
        "title": problem.title,
        "values": list(problem.values),
        "square": problem.square,
        "separator": problem.separator.decode(),
        "contest_side": problem.contest_side,
        "largest_side": problem.largest_side,
        "contest_seconds": problem.contest_seconds,
        "contest_memory_mib": problem.contest_memory_mib,
        "decimal_ending": decimal_ending(problem.relative_tolerance),
        "patterns": list(problem.patterns),
        "samples": samples,
        "examples": examples,
        "opening": examples[problem.opening] if problem.opening else samples[0],
        "lesson_grids": {name: _plain(grid) for name, grid in problem.lesson.GRIDS.items()},
        "lesson_openings": [
            {
                "request": f"{problem.name}.{call.func.__name__}",
                "args": {name: _plain(arg) if isinstance(arg, Grid) else arg for name, arg in call.keywords.items()},
                "reply": call(),
            }
            for call in problem.lesson.OPENINGS
        ],
    }


def _sample(problem: GridProblem, sketch: str) -> Sample:
    grid = Grid.sketch(sketch)
    return {**_plain(grid), "solved": solve_grid(problem.name, grid)}


def _plain(grid: Grid) -> PlainGrid:
    return {"rows": grid.rows, "columns": grid.columns, "cells": list(grid.cells)}
