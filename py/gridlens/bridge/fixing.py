"""The request that looks for a fix. The page does each event's builds and runs, and sends back an outcome."""

from gridlens import fixing
from gridlens.bridge.checking import PageRules
from gridlens.judge.orders import Judging, Source
from gridlens.judge.report import Report


def find_fix(source: Source, rules: PageRules, report: Report, seconds: float | None) -> Judging[fixing.Finding]:
    return fixing.find_fix(source, rules.rules(), report, seconds)


REQUESTS = (find_fix,)
