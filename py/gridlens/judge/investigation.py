"""Further runs of a solution that has failed, within a budget of time."""

import re
from collections.abc import Sequence

from gridlens.judge.case import Case
from gridlens.judge.orders import Judging
from gridlens.judge.problem import Shrinking
from gridlens.judge.submission import Submission, as_evidence
from gridlens.judge.verdicts import SLIP_VERDICTS, Tested

_SHRINKING_SECONDS = 20.0
_EXPERIMENT_SECONDS = 10.0
# In the page both are short, unless the failing run itself was slow.
_BROWSER_SHRINKING_SECONDS = 1.0
_BROWSER_EXPERIMENT_SECONDS = 1.5
_MOST_BROWSER_SECONDS = 4.0
_RUNS_WORTH_WAITING_FOR = 10
_QUICK_RUNS_IN_BUDGET = 40
# A busy machine gets more time for the experiments, until it has made about as many runs as an idle one would.
_USUAL_RUNS = 120
_MOST_BUDGETS = 4

# Runs forked from one Python iterate over sets in the same order. A changed environment starts a new Python.
_NEW_PYTHON = {"PYTHONHASHSEED": "random"}
_EXCEPTION_NAME = re.compile(r"\w*(?:Error|Exception)\b")


class Investigation:
    def __init__(self, submission: Submission, failure: Tested) -> None:
        self.submission, self.failure = submission, failure
        self.history = list(submission.tests)
        """The tests, and the runs that shrank the failure."""
        self.repeated: Tested | None = None
        """The second run on the failure's case."""
        self._failure_seconds = submission.last_seconds
        self._deadline = 0.0
        self._own_seconds: list[float] = []
        """What the solution itself took in each experiment."""
        self._shrinking_seconds, self._experiment_seconds = _SHRINKING_SECONDS, _EXPERIMENT_SECONDS
        if submission.rules.in_browser:
            slow = min(_RUNS_WORTH_WAITING_FOR * submission.last_seconds, _MOST_BROWSER_SECONDS)
            self._shrinking_seconds = max(_BROWSER_SHRINKING_SECONDS, slow)
            self._experiment_seconds = max(_BROWSER_EXPERIMENT_SECONDS, slow)

    @property
    def can_vary(self) -> bool:
        """After any other failure, each attempt may cost a whole time limit or a new runtime."""
        ending = self.failure.outcome.ending
        return self.failure.verdict in SLIP_VERDICTS and ending in ("finished", "crashed")

    @property
    def has_time(self) -> bool:
        late, budget = self.submission.rules.clock() - self._deadline, self._experiment_seconds
        is_held_up = 0 < len(self._own_seconds) < _USUAL_RUNS and sum(self._own_seconds) < budget
        return late < (_MOST_BUDGETS - 1) * budget * is_held_up

    @property
    def was_quick(self) -> bool:
        """Whether the latest run took a small part of the budget."""
        return self.submission.last_seconds < self._experiment_seconds / _QUICK_RUNS_IN_BUDGET

    def shrink(self, untried: Sequence[Case]) -> Judging[Shrinking]:
        if not self.can_vary:
            return "not-tried"
        self._deadline = self.submission.rules.clock() + self._shrinking_seconds
        return (yield from self.submission.rules.problem.shrink(self, untried))

    def try_smaller(self, case: Case) -> Judging[Tested | None]:
        """The run, if it fails in the same way, so that shrinking does not turn one bug into another."""
        run = yield from self.submission.run(case, "shrinking", self.failure.build)
        self.history.append(as_evidence(run))
        return run if _symptoms(run) == _symptoms(self.failure) else None

    def keep(self, run: Tested) -> None:
        """Takes the run that `try_smaller` has just returned as the failure to report."""
        self.failure, self._failure_seconds = run, self.submission.last_seconds

    def repeat(self) -> Judging[list[str]]:
        """Begins the experiments by running the failure again. Gives remarks for the report."""
        self._deadline = self.submission.rules.clock() + self._experiment_seconds
        if self._failure_seconds > self._experiment_seconds or self.failure.verdict == "time-limit":
            return []
        again = self.repeated = yield from self.submission.run(self.failure.case, "experimenting", "plain", _NEW_PYTHON)
        if again.verdict == self.failure.verdict:
            return []
        result = "passed" if again.passed else "failed in another way"
        return [f"The failure did not repeat. On a second run with the same input, the program {result}."]

    def experiment(self, case: Case) -> Judging[Tested | None]:
        """None once the time is up."""
        if not self.has_time:
            return None
        run = yield from self.submission.run(case, "experimenting")
        own = run.outcome.cpu_seconds
        self._own_seconds.append(self.submission.last_seconds if own is None else own)
        return run


def _symptoms(run: Tested) -> tuple[object, ...]:
    outcome = run.outcome
    exception = _EXCEPTION_NAME.findall(outcome.stderr[-2000:])[-1:] if outcome.ending == "crashed" else []
    return run.verdict, outcome.ending, outcome.cause, exception, run.misprint and run.misprint.id
