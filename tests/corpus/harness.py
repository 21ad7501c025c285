"""Puts a solution of the corpus before the real judge."""

import re
import signal
import sys
import traceback
from contextlib import contextmanager, nullcontext, redirect_stdout
from io import BytesIO, StringIO, TextIOWrapper
from unittest.mock import patch

from gridlens.grids.adapter import GridAdapter
from gridlens.grids.registry import PROBLEMS
from gridlens.judge import checking
from gridlens.judge.orders import Outcome, Source
from gridlens.judge.rules import Rules
from gridlens.judge.submission import Submission
from gridlens.running import Pool
from tests.jobs import obey

_LANGUAGES = {".py": "python", ".cpp": "cpp", ".c": "c"}


def judged(solution, judging=checking.check, decimal=False, seconds_a_run=0):
    """What `judging(submission)` concludes.

    Only runs move the judge's clock, by `seconds_a_run` each, so no result depends on the machine's speed.
    """
    text, language, orders = text_of(solution, decimal), _LANGUAGES[solution.path.suffix], []
    rules = Rules(GridAdapter(PROBLEMS[solution.problem], decimal, solution.max_size), time_limit=solution.time_limit)
    rules = rules._replace(clock=lambda: len(orders) * seconds_a_run)
    steps = judging(Submission(Source(solution.path.name, language, text), rules))
    if language != "python" or solution.needs_process:
        with Pool(jobs=1, confined=False) as pool:
            return pool.drive(steps, orders.append)

    code = compile(text, solution.path.name, "exec")

    def run(order, *_):
        orders.append(order)
        return run_here(code, order.input, solution.time_limit)

    return obey(steps, run)


def text_of(solution, decimal):
    true = "True" if solution.path.suffix == ".py" else "true"
    return re.sub(r"(?<=DECIMAL = )\w+", true, solution.source) if decimal else solution.source


def run_here(code, text, seconds):
    with patch.object(sys, "stdin", TextIOWrapper(BytesIO(text))), redirect_stdout(StringIO()) as out:
        try:
            with _cpu_limit(seconds) if seconds else nullcontext():
                exec(code, {"__name__": "__main__"})
        except TimeoutError:
            return Outcome("timed-out", out.getvalue())
        except Exception as error:
            return Outcome("crashed", out.getvalue(), "".join(traceback.format_exception_only(error)))
    return Outcome("finished", out.getvalue())


@contextmanager
def _cpu_limit(seconds):
    def stop(*_):
        raise TimeoutError

    signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
