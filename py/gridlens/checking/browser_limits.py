"""Failures that a judge would not have seen, because they come from running in a browser."""

from gridlens.checking.judging import Judged
from gridlens.checking.orders import Judging, Outcome
from gridlens.checking.submission import Submission


def find_browser_limit(submission: Submission, failure: Judged, checked: Outcome | None) -> Judging[Outcome | None]:
    """An "unsupported" outcome, if the browser is shown to be the cause. `checked` is the checked build's rerun."""
    yield from ()
    return checked if checked and checked.ending == "unsupported" and checked.line else None
