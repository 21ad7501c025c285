"""From how a run ended, what it used and what it printed, to its verdict."""

from typing import Literal

from gridlens.judge.case import Case, Comparison
from gridlens.judge.hints import Hint
from gridlens.judge.limits import Limits
from gridlens.judge.orders import BuildKind, Ending, Outcome

Verdict = Literal[
    "accepted", "wrong-answer", "time-limit", "runtime-error", "memory-limit", "compile-error", "not-judged"
]

SLIP_VERDICTS: tuple[Verdict, ...] = ("wrong-answer", "runtime-error")
"""These failures are quick to repeat, and one wrong line may cause them. So they are shrunk, retried and fixed."""
_VERDICTS: dict[Ending, Verdict] = {
    "finished": "wrong-answer",
    "flooded": "wrong-answer",
    "timed-out": "time-limit",
    "crashed": "runtime-error",
    "out-of-memory": "memory-limit",
    "unsupported": "not-judged",
    "starved": "not-judged",
    "not-compiled": "compile-error",
}


class Tested:
    """One run of a solution on one case, with its verdict."""

    def __init__(
        self, case: Case, verdict: Verdict, outcome: Outcome, comparison: Comparison, build: BuildKind = "plain"
    ) -> None:
        self.case, self.verdict, self.outcome, self.comparison, self.build = case, verdict, outcome, comparison, build

    @property
    def passed(self) -> bool:
        return self.verdict == "accepted"

    @property
    def text(self) -> str:
        return self.outcome.stdout.strip()

    @property
    def misprint(self) -> Hint | None:
        return self.comparison.misprint if self.verdict == "wrong-answer" else None

    @property
    def has_raised(self) -> bool:
        """An exception in a thread ends only that thread, so the run may have finished."""
        return self.outcome.ending == "crashed" or "Exception in thread" in self.outcome.stderr


def blame_recursion(outcome: Outcome, case: Case) -> Outcome:
    """The browser's call stack is far shallower than a judge's, so filling it is a crash only on a shallow case.

    Before it reads its input, a program may be filling a table of a fixed size.
    """
    if outcome.cause_id != "full-stack" or not case.is_shallow:
        return outcome
    cause = f"The program filled the call stack on a small {case.noun}, so its recursion may be endless."
    return outcome._replace(ending="crashed", cause=cause)


def verdict_on(outcome: Outcome, is_right: bool, limits: Limits) -> Verdict:
    if _VERDICTS[outcome.ending] == "not-judged":
        return "not-judged"
    if (outcome.memory_mib or 0) > limits.memory_mib:
        return "memory-limit"
    if (outcome.cpu_seconds or 0) > limits.seconds:
        return "time-limit"
    return "accepted" if outcome.ending == "finished" and is_right else _VERDICTS[outcome.ending]
