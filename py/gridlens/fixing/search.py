"""The search: quick trials rule out nearly every edit, and the few that are left are judged in full."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple

from gridlens.fixing import c_syntax, python_syntax
from gridlens.fixing.condition_edits import other_bounds
from gridlens.fixing.difference import lines_changed
from gridlens.fixing.edits import MOST_LINES, Clues, Edit, edits_of, for_a_huge_input
from gridlens.fixing.syntax import Unreadable, changed
from gridlens.fixing.token_edits import sizes
from gridlens.fixing.trials import Trials
from gridlens.judge import checking
from gridlens.judge.case import Case
from gridlens.judge.orders import Judging
from gridlens.judge.report import evidence
from gridlens.judge.submission import Submission
from gridlens.judge.verdicts import SLIP_VERDICTS, Tested

_HUGE_SIZE = 1000
_MOST_EDITS = 4000
# One edit may be judged in full for each so many seconds of the search's budget.
_SECONDS_TO_JUDGE = 15
_PROBES = 14
_FEW = 8
_FRESH_CASES = 32
# An edit may just move a bug to a special case that no test covers. Tiny inputs find most of those, and cost little.
_TINY_CASES = 200
# Which series of fresh cases to use. The search for a failure and the hints have used the earlier ones.
_SERIES = 2
_SECOND_TRIES, _MOST_SECOND_EDITS = 3, 2000

OnProgress = Callable[[str, float | None], None]


class Version(NamedTuple):
    """The program after some edits, with a case that it still fails on."""

    text: str
    edits: tuple[Edit, ...]
    failing: Case
    clues: Clues


def clues_from(failing: Case, verdict: str, cause: str | None = None, line: int | None = None) -> Clues:
    signs = [cause, not failing.is_tiny and "large", (verdict == "runtime-error" or line) and "crash"]
    return Clues([sign for sign in signs if isinstance(sign, str)], line)


class Search:
    def __init__(self, submission: Submission, original: Version, seconds: float, on_progress: OnProgress) -> None:
        self._original = original
        self._submission, self._rules, self._on_progress = submission, submission.rules, on_progress
        self._tests = checking.admitted_tests(submission.rules.problem)
        self._probes: list[Case] = []
        self._counterexamples: list[Case] = []
        """Cases on which the judge found an edit wrong."""
        self._deadline = self._rules.clock() + seconds
        self._judgings_left = seconds / _SECONDS_TO_JUDGE
        self._partial_fixes: list[tuple[float, Version]] = []
        self.tried: Counter[str] = Counter()
        self.is_too_slow = False
        """An edit gave right answers until its time or its memory ran out."""
        self.is_cut_short = False
        self.evidence = ""
        """What the latest edit that was judged has passed."""
        self.doubt = ""
        """Which edit could not be verified, and why."""

    def run(self) -> Judging[Version | None]:
        if not (yield from self._original.failing.prepare(self._submission.dispatcher)):
            return None
        tiny = [case for case in self._tests if case.is_tiny and case.size > 1]
        for case in tiny[:: -max(1, len(tiny) // _PROBES)][::-1]:
            if (yield from case.prepare(self._submission.dispatcher)):
                self._probes.append(case)
        if fixed := (yield from self._mend(self._original, _MOST_EDITS)):
            return fixed
        # Edits of one line that fail on the same case are much alike, so the best of them will do.
        best: dict[tuple[Case, int], Version] = {}
        for _, version in sorted(self._partial_fixes, key=lambda ranked: -ranked[0]):
            best.setdefault((version.failing, version.edits[0].line), version)
        for version in list(best.values())[:_SECOND_TRIES]:
            if fixed := (yield from self._mend(version, _MOST_SECOND_EDITS)):
                return fixed
        return None

    @cached_property
    def _fresh(self) -> list[Case]:
        problem = self._rules.problem
        tiny, others = problem.fresh_cases(_SERIES, are_tiny=True), problem.fresh_cases(_SERIES)
        return list(filter(problem.admits, [*islice(tiny, _TINY_CASES), *islice(others, _FRESH_CASES)]))

    def _is_over(self) -> bool:
        self.is_cut_short = self._rules.clock() > self._deadline or self._judgings_left <= 0
        return self.is_cut_short or self.is_too_slow

    def _mend(self, version: Version, most: int) -> Judging[Version | None]:
        if self._is_over():
            return None
        language = self._submission.source.language
        try:
            program = (
                python_syntax.read(version.text) if language == "python" else c_syntax.read(version.text, language)
            )
        except Unreadable:
            return None
        edits = edits_of(program, self._rules.problem, version.clues)[:most]
        trials, done = Trials(self._submission, program), 0
        if "crash" in version.clues.signs and (yield from trials.needs_checked_build(version.failing)):
            edits = [
                edit for edit in edits if edit.line == version.clues.line or edit.kind.propose in (sizes, other_bounds)
            ]
        groups = for_a_huge_input(edits) if version.failing.size > _HUGE_SIZE else [edits]
        total = sum(map(len, groups))
        for batch in chain.from_iterable(map(trials.batches, groups)):
            if self._is_over():
                break
            doing = "Trying a second edit" if version.edits else "Trying edits"
            self._on_progress(f"{doing}: {done} of {total}", done / total)
            loaded = yield from trials.load(batch)
            self.tried.update(edit.kind.name for edit in loaded)
            if loaded and (fixed := (yield from self._sift(version, trials, loaded))):
                return fixed
            done += len(batch)
        if trials.starvation and not self.doubt:
            self.doubt = f"Some edits could not be verified. {trials.starvation}"
        trials.discard()
        return None

    def _sift(self, version: Version, trials: Trials, edits: list[Edit]) -> Judging[Version | None]:
        """Most edits fail on the first case. Only a few at a time go on to cases that may be large."""
        failing, probes = version.failing, self._probes
        edits = mending = yield from _passing_all(trials, edits, [failing] if failing.is_tiny else probes[:1])
        for cases in (probes[-1:], probes[:2], probes[2:-1]):
            edits = yield from _passing_all(trials, edits, cases)
        while edits and not self._is_over():
            few, edits = edits[:_FEW], edits[_FEW:]
            for case in sorted(
                self._counterexamples + ([] if failing.is_tiny else [failing]), key=lambda case: case.size
            ):
                few = yield from _passing_all(trials, few, [case])
            if few:
                candidate, edits = _after(version, few[0]), few[1:] + edits
                if (yield from self._is_fixed(candidate)):
                    return candidate
        if failing.is_tiny and not version.edits and not self._is_over():
            yield from self._find_partial_fixes(version, trials, mending, probes)
        return None

    def _is_fixed(self, candidate: Version) -> Judging[bool]:
        is_long = lines_changed(self._submission.source.text, candidate.text) > MOST_LINES
        if is_long and not any(edit.kind.is_any_length for edit in candidate.edits):
            return False
        if not (run := (yield from self._judge(candidate))):
            return True
        case = run.case
        if run.verdict == "not-judged":
            self.doubt = f"A change on line {candidate.edits[0].line} could not be verified. {run.outcome.cause}"
        self.is_too_slow = run.verdict in ("time-limit", "memory-limit") and case.size > candidate.failing.size
        if run.verdict in SLIP_VERDICTS:
            clues = clues_from(case, run.verdict, line=run.outcome.line)
            self._note_partial_fix(1 + case.size, candidate._replace(failing=case, clues=clues))
            if run.build == "plain":
                self._counterexamples.append(case)
        return False

    def _find_partial_fixes(
        self, version: Version, trials: Trials, edits: list[Edit], cases: list[Case]
    ) -> Judging[None]:
        """The edits that fix the first failure and break nothing else. Those that fix more come first."""
        baselines = yield from trials.baselines(cases)
        passed = [case for case, baseline in zip(cases, baselines, strict=True) if baseline.passes]
        failed = [case for case in cases if case not in passed]
        for some in (passed[-1:], passed[:-1]):
            edits = yield from _passing_all(trials, edits, some)
        edits = edits[:20]
        for edit, results in zip(edits, (yield from trials.passing(edits, failed)), strict=True):
            if not all(results):
                partial_fix = _after(version, edit)._replace(failing=failed[results.index(False)], clues=Clues())
                self._note_partial_fix(sum(results) / len(results), partial_fix)

    def _note_partial_fix(self, promise: float, version: Version) -> None:
        if len(version.edits) == 1:
            self._partial_fixes.append((promise, version))

    def _judge(self, candidate: Version) -> Judging[Tested | None]:
        """Judges the edited source like any solution, and then on fresh cases."""
        rules, original = self._rules, self._submission
        edited = Submission(original.source._replace(text=candidate.text), rules, original.dispatcher)
        edited.plan = sorted(
            dict.fromkeys([*self._tests, self._original.failing, *self._fresh]), key=lambda case: case.size
        )
        self._judgings_left -= 1
        self._on_progress("An edit looks promising. Running all the tests", None)
        try:
            if (built := (yield from edited.build())).ending != "finished":
                return (yield from edited.judge(candidate.failing, built))
            return (yield from checking.first_failure(edited, edited.plan)) or (yield from self._check_largest(edited))
        finally:
            self.evidence = evidence(edited)
            edited.discard()

    def _check_largest(self, edited: Submission) -> Judging[Tested | None]:
        """The judge looks for bad indexes only on small inputs, where an array that has grown cannot show one."""
        if edited.source.language == "python" or (yield from edited.build("checked")).ending != "finished":
            return None
        run = yield from edited.run(edited.largest_passed or self._original.failing, "testing", kind="checked")
        return None if run.passed else run


def _after(version: Version, edit: Edit) -> Version:
    return version._replace(text=changed(version.text, edit.changes), edits=(*version.edits, edit))


def _passing_all(trials: Trials, edits: list[Edit], cases: list[Case]) -> Judging[list[Edit]]:
    results = yield from trials.passing(edits, cases)
    return [edit for edit, passes in zip(edits, results, strict=True) if all(passes)]
