"""Drives the checking engine with real processes, for `check` and `grade`."""

import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from gridlens.checking.engine import Check, Trial, compile_failure
from gridlens.checking.judging import Outcome
from gridlens.checking.report import Report
from gridlens.cli import report as tell
from gridlens.cli.process import NO_LIMITS, Limits, run_solution
from gridlens.cli.source import Source
from gridlens.cli.terminal import Progress
from gridlens.problems import PROBLEMS, Problem

_RERUN_SECONDS = 30
# An endless loop can come from a missing return or a bad index, but a run that is only slow would not end.
_BRIEF_RERUN_SECONDS = 2


class Checker(NamedTuple):
    problem: Problem
    decimal: bool
    judge: bool
    time_limit: float
    max_size: int | None = None
    seed: int = 0
    search_seconds: float = 0

    @staticmethod
    def of(options: Namespace) -> "Checker":
        """From the options that `check` and `grade` share."""
        if options.judge and sys.platform == "win32":
            tell("Gridlens cannot measure CPU time or memory on Windows, so --judge enforces neither.")
        return Checker(PROBLEMS[options.problem], options.decimal, options.judge, options.time_limit)

    def check_command(self, command: list[str], progress: Progress) -> Report:
        return self._check(partial(run_solution, command), progress)

    def check_source(self, path: str, progress: Progress) -> tuple[Report, str]:
        """Also gives the text of the report's line, if it has one."""
        with TemporaryDirectory(prefix="gridlens-", ignore_cleanup_errors=True) as folder:
            source = Source(path, Path(folder).resolve())
            progress(0, "compiling")
            failed = source.build()
            report = compile_failure(self.problem, failed) if failed else self._check(source.run, progress)
            if report.failure and report.line is None:
                progress(1, "looking for the faulty line")
                patience = _BRIEF_RERUN_SECONDS if report.verdict == "time-limit" else _RERUN_SECONDS
                if fault := source.find_fault(self.problem.write(report.failure.grid), patience):
                    report = report.with_fault(fault.line, fault.sentence)
            return report, source.line(report.line) if report.line else ""

    def _check(self, run: Callable[[bytes, float, Limits], Outcome], progress: Progress) -> Report:
        problem = self.problem
        limits = Limits(problem.contest_seconds, problem.contest_memory_mib) if self.judge else NO_LIMITS
        trials = Check(
            problem,
            self.decimal,
            self.max_size,
            self.seed,
            search_seconds=self.search_seconds,
            enforce_limits=self.judge,
        ).run()
        try:
            trial = next(trials)
            while True:
                progress(trial.portion, _label(trial))
                trial = trials.send(run(trial.text, self.time_limit, limits))
        except StopIteration as finished:
            report: Report = finished.value
            return report


def _label(trial: Trial) -> str:
    count = f"{trial.done + 1}/{trial.planned}" if trial.done < trial.planned else trial.done + 1
    return f"{count} {trial.stage} {trial.size[0]} x {trial.size[1]}"
