"""The page's one way into Python. It is private: the page and the wheel are always built together.

A request is a name, JSON arguments and optional bytes. A reply is JSON and optional bytes, and has
one of `value`, `error`, or `job` with `progress` or `event`. A job goes on at each `resume`.
"""

import json
from collections.abc import Callable, Generator
from itertools import count
from time import monotonic
from typing import TYPE_CHECKING, Any

from gridlens.display import Job, Json, exact
from gridlens.errors import InputError
from gridlens.grid import Grid
from gridlens.problems import PROBLEMS
from gridlens.reading import Reading, read, require_modest
from gridlens.result import decimal

if TYPE_CHECKING:
    from gridlens.checking.report import Report

Reply = tuple[str, bytes]

_SLICE_SECONDS = 0.025
_jobs: dict[int, Job] = {}
_job_numbers = count(1)


def begin(name: str, arguments: str, data: bytes | memoryview) -> Reply:
    number = next(_job_numbers)
    _jobs[number] = _as_job(_REQUESTS[name], bytes(data), json.loads(arguments))
    return resume(number, "null")


def resume(number: int, answer: str) -> Reply:
    """Run a job for one slice. `answer` is the page's reply to the job's last event."""
    job, deadline = _jobs.pop(number), monotonic() + _SLICE_SECONDS
    try:
        step = job.send(json.loads(answer))
        while isinstance(step, float) and monotonic() < deadline:
            step = next(job)
    except StopIteration as finished:
        return _reply("value", finished.value)
    except InputError as error:
        return _reply("error", {"message": str(error), "line": error.line, "culprit": error._culprit})
    _jobs[number] = job
    return _reply("progress" if isinstance(step, float) else "event", step, job=number)


def cancel(number: int) -> None:
    _jobs.pop(number, None)


def _as_job(request: Callable[..., Json | Job], data: bytes, arguments: Json) -> Job:
    result = request(data, **arguments)
    return (yield from result) if isinstance(result, Generator) else result


def _reply(kind: str, content: Json | float, **more: int) -> Reply:
    data = content.pop("data", b"") if isinstance(content, dict) else b""
    return json.dumps({kind: content, **more}), data


def _solved(reading: Reading) -> Json:
    result = reading.solve()
    return {
        "problem": result.problem,
        "rows": result.rows,
        "columns": result.columns,
        "answer": result.answer,
        "decimal": decimal(result.value),
        "value": exact(result.value),
        "notices": result.notices,
        "summary": reading.problem.views.summary(reading.grid, result),
    }


def _solve_text(text: bytes, preferred: str) -> Json:
    reading = read(text, preferred=preferred)
    is_contest_text = text == reading.problem.write(reading.grid)
    return {**_solved(reading), "isContestText": is_contest_text, "data": reading.grid.cells}


def _solve_cells(cells: bytes, problem: str, rows: int, columns: int) -> Json:
    return _solved(Reading(PROBLEMS[problem], Grid(rows, columns, cells)))


def _decode(contents: bytes) -> Json:
    from gridlens.reading.characters import decode

    require_modest(contents)
    return {"data": decode(contents).encode()}


def _generate(_: bytes, problem: str, rows: int, columns: int, pattern: str, seed: int) -> Json:
    from gridlens.patterns import generate

    return {"data": generate(PROBLEMS[problem], rows, columns, pattern, seed).cells}


def _view(cells: bytes, problem: str, rows: int, columns: int, view: str, arguments: Json) -> Any:
    return PROBLEMS[problem].views.VIEWS[view](Grid(rows, columns, cells), **arguments)


def _check(_: bytes, problem: str, decimal: bool, max_size: int | None) -> Job:
    from gridlens.checking.engine import Check
    from gridlens.checking.judging import Outcome

    trials = Check(PROBLEMS[problem], decimal, max_size).run()
    try:
        trial = next(trials)
        while True:
            event = trial._asdict()
            event["data"] = event.pop("text")
            trial = trials.send(Outcome(**(yield event)))
    except StopIteration as finished:
        return _reported(finished.value)


def _judge(cells: bytes, problem: str, rows: int, columns: int, decimal: bool, outcome: Json) -> Json:
    from gridlens.checking.engine import check_one
    from gridlens.checking.judging import Outcome

    return _reported(check_one(PROBLEMS[problem], Grid(rows, columns, cells), Outcome(**outcome), decimal))


def _reported(report: "Report") -> Json:
    fields = report.fields() | {"title": report.title, "notes": report.notes(), "stderr": report.stderr}
    if failure := report.failure:
        del fields["input"]
        grid = failure.grid
        fields |= {"ending": failure.outcome.ending, "rows": grid.rows, "columns": grid.columns, "data": grid.cells}
    return fields | {"problem": report.problem.name}


def _pack(_: bytes, problem: str, layout: str, decimal: bool) -> Job:
    from io import BytesIO
    from zipfile import ZIP_DEFLATED, ZipFile

    from gridlens.checking.packs import pack_files, packed_tests

    tests = []
    for test in packed_tests(PROBLEMS[problem], decimal):
        tests.append(test)
        yield 0.0
    files = pack_files(tests, layout)
    if "" in files:
        return {"name": f"{problem}-{layout}.json", "data": files[""]}
    archive = BytesIO()
    with ZipFile(archive, "w", ZIP_DEFLATED, compresslevel=1) as zipped:
        for done, (path, contents) in enumerate(files.items()):
            zipped.writestr(path, contents)
            yield done / len(files)
    return {"name": f"{problem}-{layout}.zip", "data": archive.getvalue()}


_REQUESTS: dict[str, Callable[..., Json | Job]] = {
    "solveText": _solve_text,
    "solveCells": _solve_cells,
    "decode": _decode,
    "generate": _generate,
    "view": _view,
    "check": _check,
    "judge": _judge,
    "pack": _pack,
}


def catalogue() -> str:
    """What the build tells the page, so that limits are written once and samples need no Python."""
    from importlib.resources import files

    from gridlens.checking.judging import OUTPUT_LIMIT
    from gridlens.patterns import patterns_of
    from gridlens.reading import LARGEST_INPUT
    from gridlens.reading.characters import MOST_LINES

    problems = {
        name: {
            "values": list(problem.values),
            "square": problem.square,
            "separator": problem.separator.decode(),
            "contestSide": problem.contest_side,
            "largestSide": problem.largest_side,
            "patterns": list(patterns_of(problem)),
            "plainSolution": files(problem.__module__).joinpath("plain.py").read_text("utf-8"),
            "samples": [
                {"cells": list(grid.cells), "solved": _solved(Reading(problem, grid))}
                for grid in map(Grid.sketch, problem.samples)
            ],
        }
        for name, problem in PROBLEMS.items()
    }
    limits = {"input": LARGEST_INPUT, "lines": MOST_LINES, "output": OUTPUT_LIMIT}
    return json.dumps({"problems": problems, "limits": limits})
