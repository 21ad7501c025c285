"""gridlens grade"""

from argparse import Namespace
from collections import Counter, defaultdict, deque
from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing, suppress
from pathlib import Path

from gridlens.cli import tell
from gridlens.cli.class_files import find_hand_ins
from gridlens.cli.grade_rows import Row, file_printer, student_printer
from gridlens.cli.own_problem import open_problem
from gridlens.cli.terminal import one_line, progress_bar, treat_termination_as_interrupt
from gridlens.errors import InputError, counted
from gridlens.grading.feedback import OPENING, feedback_names, feedback_page
from gridlens.grading.hand_ins import HandIn
from gridlens.grading.marking import Mark, mark, marking_width
from gridlens.grading.scores import Attempt, Standing, Weights, standing
from gridlens.grids.adapter import GridAdapter
from gridlens.grids.registry import PROBLEMS
from gridlens.judge.dispatcher import Dispatcher
from gridlens.judge.problem import Problem, ProblemFault
from gridlens.judge.rules import Rules
from gridlens.running import Pool, can_confine, cores

# Marks that wait for an earlier row are held in memory, each perhaps with a large grid.
_MOST_AHEAD_FOR_A_JOB = 12

Graded = tuple[HandIn, Mark | None]


def run(options: Namespace) -> int:
    if not options.unconfined and not can_confine():
        raise InputError(
            "this system cannot confine programs, so a student's could read or change your files. Use Grade in the "
            "page, or add --unconfined to run them with all your rights."
        )
    treat_termination_as_interrupt()
    folder = Path(options.feedback) if options.feedback else None
    problems = _problems(options)
    names = list(problems)
    hand_ins = find_hand_ins(
        options.files, folder, list({**PROBLEMS, **problems}), options.student_depth, options.code_page
    )
    if not hand_ins:
        raise InputError(f"there is nothing to grade in {', '.join(map(one_line, options.files))}.")
    if folder:
        folder.mkdir(parents=True, exist_ok=True)

    weights = _prepared_weights(problems[names[0]], options)
    form = "json" if options.json else "csv" if options.csv else "table"
    unfinished = Counter(each.key for each in hand_ins)
    by_student, written = defaultdict[str, list[Graded]](list), set[str]()
    files = accepted = unjudged = 0
    if options.students:
        printer = student_printer(form, [each.student for each in hand_ins], problems)
    else:
        printer = file_printer(form, [each.path for each in hand_ins if not each.is_extra])
    with printer as write, closing(_graded(hand_ins, problems, options)) as graded:
        for hand_in, marked in graded:
            if not hand_in.is_extra:
                row = Row.of(hand_in, marked, names, weights)
                files += 1
                accepted += row.verdict == "accepted"
                unjudged += row.score is None
                if not options.students:
                    write(row)
            if not options.students and (reason := _unprinted_reason(hand_in, marked)):
                tell(one_line(f"{hand_in.path} was not judged: {reason}"))
            by_student[hand_in.key].append((hand_in, marked))
            unfinished[hand_in.key] -= 1
            if not unfinished[hand_in.key]:
                own = by_student.pop(hand_in.key)
                attempts = [Attempt.of(each.path, each.reason, each.is_extra, mark) for each, mark in own]
                result = standing(hand_in.student, attempts, names, weights)
                if folder:
                    _write_feedback(folder, result, own, problems, weights, written)
                if options.students:
                    write(result)

    tally = f"{accepted} of {counted(files, 'file')} accepted"
    tell(f"{tally}; {unjudged} could not be judged" if unjudged else tally)
    return 2 if unjudged else 0


def _problems(options: Namespace) -> dict[str, Problem]:
    if _is_own(options):
        problem = open_problem(options)
        return {problem.name: problem}
    names = list(PROBLEMS) if options.problem == "auto" else [options.problem]
    return {name: GridAdapter(PROBLEMS[name], options.decimal) for name in names}


def _is_own(options: Namespace) -> bool:
    return options.problem not in (*PROBLEMS, "auto")


def _pool(options: Namespace) -> Pool:
    return Pool(options.jobs or cores(), not options.unconfined, [options.problem] if _is_own(options) else [])


def _prepared_weights(problem: Problem, options: Namespace) -> Weights:
    """If the problem is at fault, each row will say so."""
    with _pool(options) as pool, suppress(ProblemFault):
        pool.drive(problem.prepare(Dispatcher()), lambda _: None)
    return {name: group.points for name, group in problem.groups.items()}


def _graded(
    hand_ins: Sequence[HandIn], problems: Mapping[str, Problem], options: Namespace
) -> Generator[Graded, None, None]:
    """In order, though several are marked at once."""
    jobs = options.jobs or cores()
    width = marking_width(jobs, sum(bool(each.source) for each in hand_ins))
    choices = [Rules(problem, options.time_limit, options.judge, width=width) for problem in problems.values()]

    def marked(hand_in: HandIn) -> Mark | None:
        return hand_in.source and pool.drive(mark(hand_in.source, hand_in.path, choices), lambda _: None)

    # The pool closes first, which ends the threads.
    with ThreadPoolExecutor(jobs + 1) as threads, _pool(options) as pool:
        started, unstarted = deque[Future[Mark | None]](), deque(hand_ins)
        for done, hand_in in enumerate(hand_ins):
            while unstarted and len(started) < _MOST_AHEAD_FOR_A_JOB * jobs:
                started.append(threads.submit(marked, unstarted.popleft()))
            with progress_bar() as show_progress:
                while wait([started[0]], 0.2).not_done:
                    finished = done + sum(each.done() for each in started)
                    show_progress(finished / len(hand_ins), f"{finished}/{len(hand_ins)} {hand_in.student}")
            yield hand_in, started.popleft().result()


def _unprinted_reason(hand_in: HandIn, marked: Mark | None) -> str:
    """A row has no place for an extra file, nor for a later group that was not judged."""
    if marked and marked.report.verdict != "not-judged":
        return marked.reason
    return hand_in.reason if hand_in.is_extra else ""


def _write_feedback(
    folder: Path,
    result: Standing,
    own: Sequence[Graded],
    problems: Mapping[str, Problem],
    weights: Weights,
    written: set[str],
) -> None:
    def is_free(name: str) -> bool:
        path = folder / name
        return name.casefold() not in written and (not path.exists() or path.read_bytes().startswith(OPENING))

    (name,) = feedback_names(result.student, (), is_free)
    written.add(name.casefold())
    marked = [(each.source, mark) if each.source and mark else None for each, mark in own]
    (folder / name).write_bytes(feedback_page(result, marked, problems, weights))
