"""gridlens check"""

import json
import signal
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from gridlens.checking.engine import Check, Trial
from gridlens.checking.report import Report
from gridlens.cli import report as tell
from gridlens.cli.process import run_solution
from gridlens.errors import InputError
from gridlens.problems import PROBLEMS

_LONGEST_PRINTED_INPUT = 4000
_BAR_WIDTH = 24
_CLEAR_LINE = "\r\x1b[K"


def run(options: Namespace) -> int:
    if options.save and (Path(options.save).is_dir() or not Path(options.save).parent.is_dir()):
        raise InputError(f"cannot save to {options.save}: name a file in a folder that exists.")
    # The solution has a session of its own, so these would otherwise end us and leave it running.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)

    report = _checked(options)
    fields = report.fields()
    if options.json:
        for text in filter(None, [*report.notes(), report.stderr]):
            tell(text)
        print(json.dumps(fields))
    else:
        # The solution's output may hold characters that this terminal's encoding lacks.
        encoding = sys.stdout.encoding or "utf-8"
        print(_described(report, fields).encode(encoding, "backslashreplace").decode(encoding))
    if report.failure and options.save:
        Path(options.save).write_bytes(fields["input"].encode())
        tell(f"the failing input is in {options.save}")
    return 1 if report.failure else 0


def _checked(options: Namespace) -> Report:
    trials = Check(PROBLEMS[options.problem], options.decimal, options.max_size, options.seed).run()
    on_terminal = sys.stderr.isatty()
    try:
        trial = next(trials)
        while True:
            if on_terminal:
                print(_CLEAR_LINE + _progress(trial), end="", file=sys.stderr, flush=True)
            trial = trials.send(run_solution(options.command, trial.text, options.time_limit))
    except StopIteration as finished:
        report: Report = finished.value
        return report
    finally:
        if on_terminal:
            print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)


def _progress(trial: Trial) -> str:
    bar = ("#" * (_BAR_WIDTH * trial.done // trial.planned)).ljust(_BAR_WIDTH, "-")
    return f"[{bar}] {trial.done + 1}/{trial.planned} {trial.stage} {trial.size[0]} x {trial.size[1]}"


def _described(report: Report, fields: dict[str, Any]) -> str:
    lines = [report.title, *report.notes()]
    if report.failure:
        fits = len(fields["input"]) <= _LONGEST_PRINTED_INPUT
        lines += ["", "Input:", fields["input"] if fits else "(too large to show here; --save FILE writes it)\n"]
        lines += [f"Expected: {fields['expected']}", f"Got:      {fields['got'] or '(nothing)'}"]
        if report.stderr:
            lines += ["", "Its stderr:", report.stderr]
        if report.hint:
            lines += ["", f"Hint: {report.hint}"]
    return "\n".join(lines)
