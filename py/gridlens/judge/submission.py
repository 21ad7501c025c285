"""One source under one set of rules: its builds, its runs, and the tally of its tests."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import chain
from operator import is_not

from gridlens.judge.case import Case
from gridlens.judge.dispatcher import Dispatcher
from gridlens.judge.faults import error_line, find_bad_access
from gridlens.judge.limits import Limits
from gridlens.judge.orders import BuildKind, Judging, Outcome, Progress, Source, Stage
from gridlens.judge.rules import Rules
from gridlens.judge.verdicts import Tested, blame_recursion, verdict_on

_LANGUAGES_THAT_HIDE_BAD_INDEXES = ("c", "cpp")
_CHECKED_LIMITS = Limits(seconds=10, memory_mib=2048)
_BAD_ACCESS = (
    "The program uses memory that is not its own. Gridlens found this with extra checks. Without them, the program "
    "may work by luck."
)
# A run is stopped at this multiple of the slowest test so far. Only one that runs alone gets the whole limit.
_PATIENCE, _LEAST_PATIENCE_SECONDS = 8, 1
_SHARE_OF_LIMIT_BEFORE_LARGEST = 0.2
_MOST_TESTS_KEPT, _LONGEST_OUTPUT_KEPT = 300, 10_000
_DOING: dict[Stage, str] = {
    "testing": "Testing",
    "searching": "Trying new inputs",
    "shrinking": "Found a failure. Making the input smaller",
    "experimenting": "Looking for the cause",
}

Portion = Callable[[], float]


class Submission:
    def __init__(self, source: Source, rules: Rules, dispatcher: Dispatcher | None = None) -> None:
        """Submissions that one generator judges share a dispatcher."""
        self.source, self.rules, self.limits = source, rules, rules.limits(source.language)
        self.dispatcher = dispatcher or Dispatcher()
        self.plan: list[Case] = []
        """The fixed tests that are meant to run."""
        self.tried: set[Case] = set()
        """The fixed tests that have been run or skipped."""
        self.largest_of: dict[str, Case] = {}
        """Each group's largest test, run early once another is slow. If it times out, the rest need not run."""
        self.tests: list[Tested] = []
        """As evidence for hints. A long search keeps only its first ones."""
        self.count = 0
        """How many tests have run. Like the figures below, it leaves out shrinking and experiments."""
        self.unanswered = 0
        """How many cases were skipped, since their answers are unknown."""
        self.passed: Counter[str] = Counter()
        """How many tests passed, by each case's first group."""
        self.origins: Counter[str] = Counter()
        """How many tests passed, by where they came from."""
        self.cpu_seconds: float | None = None
        self.memory_mib: float | None = None
        self.largest_passed: Case | None = None
        self.last_seconds = 0.0
        """How long the user waited for the latest run."""
        self._tickets: dict[BuildKind, int] = {}
        self._built: dict[BuildKind, Outcome] = {}

    def order_builds(self) -> None:
        """Either verdict on C or C++ needs the checked build, so it is started early."""
        self._program("plain")
        if self.source.language in _LANGUAGES_THAT_HIDE_BAD_INDEXES:
            self._program("checked")

    def build(self, kind: BuildKind = "plain") -> Judging[Outcome]:
        """Each kind is built once."""
        if kind not in self._built:
            self._report_progress("building", "Compiling" if kind == "plain" else "Compiling with checks", None)
            built = yield from self.dispatcher.wait(self._program(kind))
            if built.ending == "not-compiled" and not built.line:
                built = built._replace(line=error_line(built.stderr, self.source.name))
            self._built[kind] = built
        return self._built[kind]

    def afresh(self, rules: Rules | None = None) -> "Submission":
        """A new submission that shares these builds, and counts its own tests."""
        twin = Submission(self.source, rules or self.rules, self.dispatcher)
        twin._tickets, twin._built = self._tickets, self._built
        return twin

    def discard(self) -> None:
        self.dispatcher.discard(*self._tickets.values())

    def test(
        self, cases: Iterable[Case], portion: Portion | None = None, forgives: Callable[[Tested], bool] | None = None
    ) -> Judging[Tested | None]:
        """The first of these that fails and is not forgiven. A search gives the `portion` of its time that is spent."""
        return (yield from self._first_failure(cases, "plain", portion, forgives))

    def test_accesses(self, cases: Iterable[Case]) -> Judging[Tested | None]:
        """The first of the small ones on which the checked build finds a bad index or a null pointer."""
        small = [case for case in cases if case.is_small]
        if not small or self.source.language not in _LANGUAGES_THAT_HIDE_BAD_INDEXES:
            return None
        if (yield from self.build("checked")).ending != "finished":
            return None
        if failed := (yield from self._first_failure(small, "checked")):
            self.passed[failed.case.group] -= 1
        return failed

    def run(
        self, case: Case, stage: Stage, kind: BuildKind = "plain", environment: Mapping[str, str] = {}
    ) -> Judging[Tested]:
        """One more run, which does not count as a test."""
        self._report_progress(stage, f"{_DOING[stage]}: {case.dimensions}", None)
        start = self.rules.clock()
        outcome = yield from self.dispatcher.wait(self._start(case, kind, environment=environment))
        if outcome.ending == "starved":
            outcome = yield from self.dispatcher.wait(self._start(case, kind, is_alone=True))
        self.last_seconds = self.rules.clock() - start
        return (yield from self.judge(case, outcome, kind))

    def judge(self, case: Case, outcome: Outcome, kind: BuildKind = "plain") -> Judging[Tested]:
        outcome = blame_recursion(outcome, case)
        comparison = yield from case.compare(outcome, self.dispatcher)
        if kind == "plain":
            return Tested(case, verdict_on(outcome, comparison.is_right, self.limits), outcome, comparison)
        if fault := find_bad_access(outcome.stderr, self.source.name):
            crash = Outcome("crashed", outcome.stdout, outcome.stderr, _BAD_ACCESS, line=fault.line)
            return Tested(case, "runtime-error", crash, comparison, kind)
        return Tested(case, "accepted", outcome, comparison, kind)

    def run_checked(self, case: Case, seconds: float = _CHECKED_LIMITS.seconds) -> Judging[Outcome | None]:
        """What the checked build has to say, where there is one."""
        if (yield from self.build("checked")).ending != "finished":
            return None
        self._report_progress("experimenting", "Looking for the faulty line", None)
        limits = _CHECKED_LIMITS._replace(seconds=seconds)
        program = self._program("checked")
        ticket = self.dispatcher.run(program, case.input, limits, is_watched=True, output_limit=case.output_limit)
        return blame_recursion((yield from self.dispatcher.wait(ticket)), case)

    def run_watched(self, text: bytes) -> Judging[Outcome]:
        ticket = self.dispatcher.run(self._program("plain"), text, self.limits, is_watched=True)
        self._report_progress("testing", "Running", None)
        return (yield from self.dispatcher.wait(ticket))

    def _first_failure(
        self,
        cases: Iterable[Case],
        kind: BuildKind,
        portion: Portion | None = None,
        forgives: Callable[[Tested], bool] | None = None,
    ) -> Judging[Tested | None]:
        stage: Stage = "searching" if portion else "testing"
        # With extra runs queued, the runners stay busy while the next input and its answer are made.
        unstarted, started = iter(cases), deque[tuple[Case, int]]()
        while True:
            while len(started) < 2 * self.rules.width and (case := next(unstarted, None)):
                if (yield from case.prepare(self.dispatcher)):
                    started.append((case, self._start(case, kind)))
                elif kind == "plain":
                    self.unanswered += 1
                    self.tried.add(case)
            if not started:
                return None
            case, ticket = started.popleft()
            if not case.is_small:
                self.order_builds()
            doing = _DOING[stage] if kind == "plain" else "Looking for bad indexes"
            share = portion() if portion else self.count / max(len(self.plan), self.count + 1)
            self._report_progress(stage, f"{doing}: {case.dimensions}", share)
            since = self.rules.clock()
            run = yield from self.judge(case, (yield from self.dispatcher.wait(ticket)), kind)
            if run.verdict == "time-limit" or run.outcome.ending == "starved":
                self.dispatcher.discard(*(ticket for _, ticket in started))
                unstarted, started = chain([case, *(later for later, _ in started)], unstarted), deque()
                if run.verdict == "time-limit" and kind == "plain":
                    case = self.largest_of.pop(case.group, case)
                unstarted = filter(partial(is_not, case), unstarted)
                run = yield from self._run_alone(case, kind)
            self.last_seconds = self.rules.clock() - since
            if kind == "plain":
                self._tally(run)
            if not portion:
                self.tried.add(case)
            if not run.passed and not (forgives and forgives(run)):
                self.dispatcher.discard(*(ticket for _, ticket in started))
                return run

    def _run_alone(self, case: Case, kind: BuildKind) -> Judging[Tested]:
        """Runs with the full time limit. After a time-out, the problem may find that the limit is higher."""
        rules, language = self.rules, self.source.language
        outcome = yield from self.dispatcher.wait(self._start(case, kind, is_alone=True))
        run = yield from self.judge(case, outcome, kind)
        if run.verdict != "time-limit" or rules.time_limit:
            return run
        may_be_higher = yield from rules.problem.settle_limits(rules.held_as(language), self.dispatcher)
        if not may_be_higher or rules.limits(language).seconds <= self.limits.seconds:
            return run
        self.limits = rules.limits(language)
        return (yield from self._run_alone(case, kind))

    def _program(self, kind: BuildKind) -> int:
        if kind not in self._tickets:
            self._tickets[kind] = self.dispatcher.build(self.source, kind)
        return self._tickets[kind]

    def _start(self, case: Case, kind: BuildKind, is_alone: bool = False, environment: Mapping[str, str] = {}) -> int:
        limits = _CHECKED_LIMITS if kind == "checked" else self.limits
        if not is_alone:
            limits = limits._replace(seconds=min(limits.seconds, self._patience(case, kind)))
        program = self._program(kind)
        return self.dispatcher.run(
            program, case.input, limits, environment=environment, is_alone=is_alone, output_limit=case.output_limit
        )

    def _patience(self, case: Case, kind: BuildKind) -> float:
        # A checked run only looks for a bad index, and gives no verdict on speed.
        if kind == "checked":
            return _LEAST_PATIENCE_SECONDS
        if self.largest_of.get(case.group, case) is not case:
            return self.limits.seconds * _SHARE_OF_LIMIT_BEFORE_LARGEST
        return max(_LEAST_PATIENCE_SECONDS, _PATIENCE * (self.cpu_seconds or 0))

    def _tally(self, run: Tested) -> None:
        self.count += 1
        if len(self.tests) < _MOST_TESTS_KEPT or not run.passed:
            self.tests.append(as_evidence(run))
        self.cpu_seconds = _larger(self.cpu_seconds, run.outcome.cpu_seconds)
        self.memory_mib = _larger(self.memory_mib, run.outcome.memory_mib)
        if run.passed:
            self.passed[run.case.group] += 1
            self.origins[run.case.origin] += 1
            if not self.largest_passed or run.case.size > self.largest_passed.size:
                self.largest_passed = run.case

    def _report_progress(self, stage: Stage, text: str, portion: float | None) -> None:
        self.dispatcher.progress = Progress(stage, text, portion, self.passed.total())


def as_evidence(run: Tested) -> Tested:
    """No hint reads a long output that was right, and hundreds of those would fill the memory."""
    if not run.passed or len(run.outcome.stdout) + len(run.comparison.expected) <= _LONGEST_OUTPUT_KEPT:
        return run
    outcome, comparison = run.outcome._replace(stdout=""), run.comparison._replace(expected="")
    return Tested(run.case, run.verdict, outcome, comparison, run.build)


def _larger(one: float | None, other: float | None) -> float | None:
    return max((each for each in (one, other) if each is not None), default=None)
