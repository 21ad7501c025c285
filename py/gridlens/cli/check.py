"""gridlens check"""

import json
import shlex
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from textwrap import indent

from gridlens.cli import tell
from gridlens.cli.terminal import escape_controls, progress_bar, show, treat_termination_as_interrupt
from gridlens.errors import InputError
from gridlens.grids.adapter import GridAdapter
from gridlens.grids.grid import Grid
from gridlens.grids.reading import LARGEST_INPUT, read
from gridlens.grids.registry import PROBLEMS
from gridlens.judge import checking
from gridlens.judge.case import Case
from gridlens.judge.orders import Conclusion, Judging, Source
from gridlens.judge.problem import Problem
from gridlens.judge.report import Failure, Report
from gridlens.judge.rules import Rules
from gridlens.judge.submission import Submission
from gridlens.running import Pool, can_confine, cores, read_source

_MOST_LINES = 24
_WIDEST_INPUT = 80
_WIDEST_LINE = 300
_STATUSES = {"accepted": 0, "not-judged": 2}


def run(options: Namespace) -> int:
    is_own = options.problem not in PROBLEMS
    if options.save:
        _check_saving(Path(options.save), _is_spare_input if is_own else _is_contest_grid)
    problem, case = _own_problem(options) if is_own else _grid_problem(options)
    treat_termination_as_interrupt()
    source = read_source(options.source) if options.source else Source("", "command", shlex.join(options.command))
    # The user's own command may write files in their folder, and so must not run beside itself.
    width = cores() if options.source else 1
    rules = Rules(problem, options.time_limit, options.judge, width=width)
    submission = Submission(source, rules)
    hidden = [options.problem] if is_own else []
    judging = checking.check_case(submission, case) if case else checking.check(submission, None, options.search)
    report = _carry_out(judging, width, hidden)

    # Saving comes first, since printing can fail. If saving fails, the verdict is still printed.
    try:
        if report.failure and options.save:
            Path(options.save).write_bytes(report.failure.input)
    finally:
        if options.json:
            for text in filter(None, [report.reason, *report.notes, report.stderr]):
                tell(escape_controls(text))
        else:
            show("\n\n".join(paragraphs(report, source.text, options.save)))
        fix = {"fix": _find_fix(submission, report, options, hidden)} if options.fix else {}
        if options.json:
            print(json.dumps(report.fields() | fix))
    if report.failure and options.save:
        tell(f"the failing input is in {options.save}")
    return _STATUSES.get(report.verdict, 1)


def _grid_problem(options: Namespace) -> tuple[Problem, Case | None]:
    """Also gives the case that --input names."""
    problem = GridAdapter(PROBLEMS[options.problem], options.decimal, options.max_size, options.seed)
    return problem, problem.case_of_grid(_read_grid(options.input, options.problem)) if options.input else None


def _own_problem(options: Namespace) -> tuple[Problem, Case | None]:
    # A check of a built-in problem need not wait for these imports.
    from gridlens.cli.own_problem import open_problem
    from gridlens.custom import LARGEST_FILE

    problem = open_problem(options)
    if not options.input:
        return problem, None
    if Path(options.input).stat().st_size > LARGEST_FILE:
        raise InputError(f"{options.input} is larger than the {LARGEST_FILE >> 20} MiB allowed.")
    if not (case := problem.case_of(Path(options.input).read_bytes())):
        raise InputError(
            f"{options.input} is not one of the problem's tests, so its answer is unknown. "
            "Add a right solution to the problem, such as right.py."
        )
    return problem, case


def _carry_out(judging: Judging[Conclusion], width: int, hidden: list[str]) -> Conclusion:
    with Pool(width, can_confine(), hidden) as pool, progress_bar() as show_progress:
        return pool.drive(judging, lambda progress: show_progress(progress.portion or 0, progress.text))


def _find_fix(
    submission: Submission, report: Report, options: Namespace, hidden: list[str]
) -> dict[str, object] | None:
    """Prints the result of the search, and returns it for the JSON."""
    from gridlens.fixing import find_fix

    if not (report.failure and report.failure.may_be_a_slip):
        if report.verdict != "accepted":
            tell("--fix looks for a fix only after a wrong answer or a crash")
        return None
    search = find_fix(submission.source, submission.rules, report, options.fix_seconds)
    fix, text, more_seconds = _carry_out(search, submission.rules.width, hidden)
    if more_seconds:
        text += f" To go on, run this again with --fix-seconds {more_seconds:g}."
    if options.json:
        tell(text)
    else:
        lines = [f"{number or '':>4} {sign} {line}".rstrip() for sign, number, line in fix.difference] if fix else []
        show("\n".join(["", f"Fix: {text}", *lines]))
    return {"line": fix.line, "source": fix.source} if fix else None


def _contents(path: str | Path) -> bytes:
    with open(path, "rb") as file:
        return file.read(LARGEST_INPUT + 1)


def _read_grid(path: str, problem: str) -> Grid:
    try:
        reading = read(_contents(path), problem)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    if reading.excess():
        raise InputError(f"{path}: {reading.excess()} Solutions need not handle it, so give a smaller grid.")
    for notice in reading.notices:
        tell(notice)
    return reading.grid


def _check_saving(target: Path, is_replaceable: Callable[[Path], bool]) -> None:
    if target.is_dir() or not target.parent.is_dir():
        raise InputError(f"cannot save to {target}: name a file in a folder that exists.")
    if target.is_file() and not is_replaceable(target):
        raise InputError(f"cannot save to {target}: that would overwrite a file that may be needed. Name a new file.")


def _is_spare_input(path: Path) -> bool:
    """Any text may be an own problem's input, so this goes by the name. A file with an answer beside it is a test."""
    is_test = any(path.with_suffix(ending).exists() for ending in (".out", ".ans"))
    return not path.stat().st_size or (path.suffix in (".in", ".txt") and not is_test)


def _is_contest_grid(path: Path) -> bool:
    text = _contents(path).replace(b"\r\n", b"\n").rstrip()
    with suppress(InputError):
        return not text or bool(read(text + b"\n", strict=True))
    return False


def paragraphs(report: Report, code: str, saved_as: str | None) -> list[str]:
    parts = ["\n".join(filter(None, [report.title, report.reason, *report.notes]))]
    if failure := report.failure:
        parts.append(f"Input:\n{_input(failure, saved_as)}")
        expected, got = (_shortened(text).replace("\n", "\n" + " " * 10) for text in (failure.expected, failure.got))
        nothing = (
            "(nothing)"
            if failure.ending == "finished"
            else "(nothing, or the output was lost when the program stopped)"
        )
        parts.append(f"Expected: {expected}\nGot:      {got or nothing}")
        if failure.explanation_lines:
            parts.append("Why:\n" + indent("\n".join(failure.explanation_lines), "  "))
    if report.stderr:
        # A compiler's first error matters most.
        opening = "\n".join(report.stderr.split("\n")[:_MOST_LINES])
        parts.append(f"Error output (stderr):\n{_shortened(report.stderr)}" if failure else _shortened(opening))
    if report.line:
        faulty = "".join(code.split("\n")[report.line - 1 : report.line])
        parts.append(f"At line {report.line}:\n  {_shortened(faulty.strip())}")
    if report.hint:
        parts.append(f"Hint: {report.hint.text}")
        if report.hint.evidence:
            parts.append(f"Details: {report.hint.evidence}")
    return parts


def _input(failure: Failure, saved_as: str | None) -> str:
    lines = failure.input.decode(errors="replace").splitlines()
    if len(lines) <= _MOST_LINES + 1 and all(len(line) <= _WIDEST_INPUT for line in lines):
        return "\n".join(lines)
    where = f"it is in {saved_as}" if saved_as else "--save FILE writes it"
    return f"({failure.dimensions} is too large to show here; {where})"


def _shortened(text: str) -> str:
    lines = text.split("\n")
    if len(lines) > _MOST_LINES + 1:
        lines[_MOST_LINES // 2 : -_MOST_LINES // 2] = ["..."]
    return "\n".join(
        line if len(line) <= _WIDEST_LINE else f"{line[: _WIDEST_LINE - 60]} ... {line[-55:]}" for line in lines
    )
