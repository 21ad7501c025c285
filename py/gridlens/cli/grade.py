"""gridlens grade"""

import sys
from argparse import Namespace
from collections import Counter, defaultdict, deque
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing, nullcontext, suppress
from pathlib import Path

from gridlens.cli import tell
from gridlens.cli.class_files import expanded, find_hand_ins
from gridlens.cli.class_summary import tell_fixes, tell_mistakes
from gridlens.cli.grade_rows import Printer, Row, file_printer, student_printer
from gridlens.cli.marked_class import FeedbackFolder, Graded, Student, site_ids
from gridlens.cli.own_problem import open_problem
from gridlens.cli.terminal import one_line, progress_bar, treat_termination_as_interrupt
from gridlens.errors import InputError, counted
from gridlens.grading.gradebook import Filled, fill
from gridlens.grading.hand_ins import HandIn
from gridlens.grading.marking import Mark, MarkedFile, explain, mark, marking_width
from gridlens.grading.scores import Standing, Weights, own_weights
from gridlens.grading.site_sheet import LARGEST_SHEET
from gridlens.grids.adapter import GridAdapter
from gridlens.grids.registry import PROBLEMS
from gridlens.judge.dispatcher import Dispatcher
from gridlens.judge.orders import Source
from gridlens.judge.problem import Problem, ProblemFault
from gridlens.judge.rules import Rules
from gridlens.running import Pool, can_confine, cores

_MOST_AHEAD_FOR_A_JOB = 12


def run(options: Namespace) -> int:
    if not options.unconfined and not can_confine():
        raise InputError(
            "Gridlens has no sandbox on this system, so a student's program could read or change your files. Use Grade "
            "on the Gridlens web page, or add --unconfined if you trust the programs."
        )
    treat_termination_as_interrupt()
    folder = Path(options.feedback) if options.feedback else None
    problems = _problems(options)
    names = list(problems)
    hand_ins = find_hand_ins(
        options.files, folder, list({**PROBLEMS, **problems}), options.student_depth, options.code_page
    )
    if options.gradebook:
        hand_ins = [each for each in hand_ins if Path(each.path).resolve() != Path(options.gradebook).resolve()]
    if not hand_ins:
        raise InputError(f"there is nothing to grade in {', '.join(map(one_line, options.files))}.")
    sheet = _usable_sheet(options, hand_ins) if options.gradebook else None
    if folder:
        folder.mkdir(parents=True, exist_ok=True)

    weights = _prepared_weights(problems[names[0]], options)
    feedback = FeedbackFolder(folder, problems, weights) if folder else None
    # A row for a file, or in CSV, holds the cause. Other output need not wait for that.
    explains = not options.gradebook and (options.csv or not options.students)
    students, rows = _mark_class(hand_ins, problems, weights, explains, feedback if explains else None, options)
    filled = _filled(sheet, [each.standing for each in students], options) if sheet else None
    if filled:
        sys.stdout.buffer.write(filled.sheet)
        sys.stdout.buffer.flush()
    if not explains and (len(students) > 1 or feedback or options.fix):
        marked = [each for student in students for each in student.graded]
        with closing(_graded(marked, problems, options, explains=True)) as graded:
            students = list(_students(graded, hand_ins, names, weights, feedback))
    choices = _choices(problems, options, options.jobs or cores())
    with _pool(options) as pool:
        if len(students) > 1:
            tell_mistakes(students, choices, pool)
        if options.fix or options.fix_in_feedback:
            tell_fixes(students, choices, pool, feedback if options.fix_in_feedback else None)
    for note in filled.notes if filled else ():
        tell(one_line(note))

    accepted, unjudged = sum(row.verdict == "accepted" for row in rows), sum(row.score is None for row in rows)
    tally = f"{accepted} of {counted(len(rows), 'file')} accepted"
    tell(f"{tally}; {unjudged} could not be judged" if unjudged else tally)
    return 2 if unjudged else 0


def _mark_class(
    hand_ins: Sequence[HandIn],
    problems: Mapping[str, Problem],
    weights: Weights,
    explains: bool,
    feedback: FeedbackFolder | None,
    options: Namespace,
) -> tuple[list[Student], list[Row]]:
    """Prints each row, and writes each page of feedback, as soon as it is known."""
    form = "json" if options.json else "csv" if options.csv else "table"
    printer: Printer
    if options.gradebook:
        printer = nullcontext(lambda _: None)
    elif options.students:
        printer = student_printer(form, [each.student for each in hand_ins], problems)
    else:
        printer = file_printer(form, [each.path for each in hand_ins if not each.is_extra])
    names, students, rows = list(problems), [], []

    def with_row(graded: Graded) -> Graded:
        hand_in, marked = graded
        if not hand_in.is_extra:
            row = Row.of(hand_in, marked, names, weights)
            rows.append(row._replace(input=None))
            if not options.students:
                write(row)
        if options.gradebook:
            reason = marked.reason if marked else hand_in.reason
        else:
            reason = "" if options.students else _unprinted_reason(hand_in, marked)
        if reason:
            tell(one_line(f"{hand_in.path} was not judged: {reason}"))
        return graded

    unmarked = [(each, None) for each in hand_ins]
    with printer as write, closing(_graded(unmarked, problems, options, explains)) as graded:
        for student in _students(map(with_row, graded), hand_ins, names, weights, feedback):
            students.append(student)
            if options.students:
                write(student.standing)
    return students, rows


def _students(
    graded: Iterable[Graded],
    hand_ins: Sequence[HandIn],
    problems: Sequence[str],
    weights: Weights,
    feedback: FeedbackFolder | None,
) -> Iterator[Student]:
    """Yields each student once their last file is marked and their feedback is written."""
    counts, by_student = Counter(each.key for each in hand_ins), defaultdict[str, list[Graded]](list)
    for hand_in, marked in graded:
        by_student[hand_in.key].append((hand_in, marked))
        if len(by_student[hand_in.key]) == counts[hand_in.key]:
            student = Student.of(by_student.pop(hand_in.key), problems, weights)
            if feedback:
                feedback.write(student)
            yield student


def _usable_sheet(options: Namespace, hand_ins: Sequence[HandIn]) -> bytes:
    """A wrong sheet or column is refused before the marking, which may take minutes."""
    with open(options.gradebook, "rb") as file:
        sheet = file.read(LARGEST_SHEET + 1)
    unmarked = {each.key: Standing(each.student, {}, [], ids=site_ids(each)) for each in hand_ins}
    _filled(sheet, list(unmarked.values()), options)
    return sheet


def _filled(sheet: bytes, standings: Sequence[Standing], options: Namespace) -> Filled:
    try:
        return fill(sheet, options.column, standings, options.maximum)
    except InputError as error:
        raise InputError(one_line(f"{options.gradebook}: {error}")) from error


def _problems(options: Namespace) -> dict[str, Problem]:
    if _is_own(options):
        problem = open_problem(options)
        return {problem.name: problem}
    names = list(PROBLEMS) if options.problem == "auto" else [options.problem]
    return {name: GridAdapter(PROBLEMS[name], options.decimal) for name in names}


def _is_own(options: Namespace) -> bool:
    return options.problem not in (*PROBLEMS, "auto")


def _pool(options: Namespace) -> Pool:
    """No program may read the answers, another student's work, or anyone's marks."""
    private = [
        *expanded(options.files),
        options.feedback,
        options.gradebook,
        options.problem if _is_own(options) else None,
    ]
    return Pool(options.jobs or cores(), not options.unconfined, filter(None, private))


def _choices(problems: Mapping[str, Problem], options: Namespace, width: int) -> list[Rules]:
    return [Rules(problem, options.time_limit, options.judge, width=width) for problem in problems.values()]


def _prepared_weights(problem: Problem, options: Namespace) -> Weights:
    """If the problem is at fault, each row will say so."""
    with _pool(options) as pool, suppress(ProblemFault):
        pool.drive(problem.prepare(Dispatcher()), lambda _: None)
    return own_weights(problem)


def _graded(
    files: Sequence[Graded], problems: Mapping[str, Problem], options: Namespace, explains: bool
) -> Generator[Graded, None, None]:
    """Marks each file, or explains the mark that it has. Several run at once, but results come in order."""
    jobs = options.jobs or cores()
    busy = sum(bool(hand_in.source and not (marked and marked.is_explained)) for hand_in, marked in files)
    choices = _choices(problems, options, marking_width(jobs, busy))
    inputs: dict[bytes, bytes] = {}
    first_with_text: dict[str, Future[MarkedFile]] = {}

    def work(source: Source, path: str, marked: Mark | None, earlier: Future[MarkedFile] | None) -> MarkedFile:
        other = earlier.result() if earlier else None
        judging = explain(source, marked, choices, other) if marked else mark(source, path, choices, explains, other)
        marked = pool.drive(judging, lambda _: None)
        # Every mark is kept for the summary, and many slow programs fail on the same large test.
        if failure := marked.report.failure:
            failure = failure._replace(input=inputs.setdefault(failure.input, failure.input))
        return MarkedFile(source, path, marked._replace(report=marked.report._replace(failure=failure)))

    def start(hand_in: HandIn, marked: Mark | None) -> Future[MarkedFile] | None:
        if not (source := hand_in.source):
            return None
        future = threads.submit(work, source, hand_in.path, marked, first_with_text.get(source.text))
        first_with_text.setdefault(source.text, future)
        return future

    # The pool closes first, which ends the threads.
    with ThreadPoolExecutor(jobs + 1) as threads, _pool(options) as pool:
        started, unstarted = deque[Future[MarkedFile] | None](), deque(files)
        for done, (hand_in, _) in enumerate(files):
            while unstarted and len(started) < _MOST_AHEAD_FOR_A_JOB * jobs:
                started.append(start(*unstarted.popleft()))
            future = started.popleft()
            with progress_bar() as show_progress:
                while future and wait([future], 0.2).not_done:
                    finished = done + sum(not each or each.done() for each in started)
                    show_progress(finished / len(files), f"{finished}/{len(files)} {hand_in.student}")
            yield hand_in, future.result().mark if future else None


def _unprinted_reason(hand_in: HandIn, marked: Mark | None) -> str:
    """A row has no place for an extra file, nor for a later group that was not judged."""
    if marked and marked.report.verdict != "not-judged":
        return marked.reason
    return hand_in.reason if hand_in.is_extra else ""
