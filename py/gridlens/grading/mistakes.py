"""What a class got wrong: its failures in groups, each with one input that shows the mistake."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from gridlens.judge.case import Case
from gridlens.judge.dispatcher import Dispatcher
from gridlens.judge.hints import Hint
from gridlens.judge.orders import Judging, Orders, Progress, Source, relay
from gridlens.judge.problem import Problem, ProblemFault
from gridlens.judge.report import VERDICT_NAMES, Failure, Report, bare_report, with_failure
from gridlens.judge.rules import Rules
from gridlens.judge.submission import Submission
from gridlens.judge.verdicts import SLIP_VERDICTS, Verdict

_MOST_INPUTS_TRIED = 12


class Failed(NamedTuple):
    """The file that counts for one student."""

    source: Source
    report: Report


class Mistake(NamedTuple):
    """It names no student and no file, so it can be shown to the class."""

    problem: str
    cause: str | None
    title: str
    members: list[int]
    """Indexes into the list that was given."""
    hint: Hint | None
    """The hint that one member got on this input."""
    failure: Failure | None
    """None where the programs did not compile."""
    broken: int
    """How many members that input was seen to break."""
    evidence: str


class _Sighting(NamedTuple):
    """One program failing on one input."""

    member: int
    verdict: Verdict
    failure: Failure


def group_mistakes(reports: Sequence[Report], problem: Problem) -> list[Mistake]:
    """Groups the failures by their reports alone, without running anything."""
    return _grouped(reports, [], problem.cause_titles())


def find_mistakes(failed: Sequence[Failed], rules: Rules) -> Judging[list[Mistake]]:
    """Runs programs with the same cause, and those with none, on each other's counterexamples."""
    reports, dispatcher, seen = [each.report for each in failed], Dispatcher(), list[_Sighting]()
    trials = list(_trials(reports, rules.problem))
    progress = Progress("experimenting", "Comparing mistakes", 0, 0)

    def with_progress(orders: Orders) -> Orders:
        return orders._replace(progress=progress)

    for done, (member, cases) in enumerate(trials):
        progress = progress._replace(portion=done / len(trials))
        submission = Submission(failed[member].source, rules, dispatcher)
        with suppress(ProblemFault):
            seen += yield from relay(_try(member, submission, cases, reports[member].verdict), with_progress)
        submission.discard()
    return _grouped(reports, seen, rules.problem.cause_titles())


def _by_cause(reports: Sequence[Report]) -> Mapping[str | None, list[int]]:
    members = defaultdict(list)
    for member, report in enumerate(reports):
        if report.failure:
            members[report.hint.id if report.hint else None].append(member)
    return members


def _trials(reports: Sequence[Report], problem: Problem) -> Iterator[tuple[int, list[Case]]]:
    """Each program, with the inputs to run it on. One that failed slowly is left out, since each run may be as slow."""
    for members in _by_cause(reports).values():
        inputs = {
            member: failure.input
            for member in members
            if (failure := reports[member].failure)
            and reports[member].verdict in SLIP_VERDICTS
            and failure.ending in ("finished", "crashed")
        }
        counts = Counter(inputs.values())
        chosen = sorted(counts, key=lambda text: (-counts[text], len(text), text))[:_MOST_INPUTS_TRIED]
        cases = {text: case for text in chosen if len(chosen) > 1 and (case := problem.case_of(text))}
        for member, own in inputs.items():
            if others := [case for text, case in cases.items() if text != own]:
                yield member, others


def _try(member: int, submission: Submission, cases: Sequence[Case], verdict: Verdict) -> Judging[list[_Sighting]]:
    seen: list[_Sighting] = []
    if (yield from submission.build()).ending != "finished":
        return seen
    for case in cases:
        if not (yield from case.prepare(submission.dispatcher)):
            continue
        run = yield from submission.run(case, "experimenting")
        if run.passed and verdict == "runtime-error":
            run = (yield from submission.test_accesses([case])) or run
        # Such a run has only a part of the time limit, so being stopped proves nothing.
        if run.verdict in SLIP_VERDICTS and (failure := with_failure(bare_report("", run.verdict), run, None).failure):
            seen.append(_Sighting(member, run.verdict, failure))
    return seen


def _grouped(reports: Sequence[Report], seen: Sequence[_Sighting], titles: Mapping[str, str]) -> list[Mistake]:
    own = [_Sighting(at, report.verdict, report.failure) for at, report in enumerate(reports) if report.failure]
    mistakes = []
    for cause, members in _by_cause(reports).items():
        left = set(members)
        while left:
            # A member's own failure comes first, so that its hint is about the input that is shown.
            alike = _commonest([each for each in (*own, *seen) if each.member in left], by_output=not cause)
            group = left if cause else {each.member for each in alike}
            mistakes.append(_mistake(reports[alike[0].member], sorted(group), alike, titles))
            left = left - group
    if unbuilt := [at for at, report in enumerate(reports) if report.verdict == "compile-error"]:
        title = VERDICT_NAMES["compile-error"]
        mistakes.append(Mistake(reports[unbuilt[0]].problem, None, title, unbuilt, None, None, 0, ""))
    return sorted(mistakes, key=lambda mistake: (-len(mistake.members), mistake.members))


def _commonest(seen: Sequence[_Sighting], by_output: bool) -> list[_Sighting]:
    """The failures on the smallest input that breaks the most programs. With `by_output`, outputs must match too."""
    alike = defaultdict(list)
    for each in seen:
        alike[each.failure.input, by_output and (each.verdict, each.failure.got)].append(each)
    return min(alike.values(), key=lambda same: (-len(same), len(same[0].failure.input), same[0].failure.input))


def _mistake(report: Report, members: list[int], alike: Sequence[_Sighting], titles: Mapping[str, str]) -> Mistake:
    _, verdict, failure = alike[0]
    hint, count = report.hint, len(members)
    if hint:
        title = titles.get(hint.id, VERDICT_NAMES[verdict])
    elif count > 1:
        title = "The same wrong output" if verdict == "wrong-answer" else f"{VERDICT_NAMES[verdict]} on the same input"
    else:
        title = VERDICT_NAMES[verdict]
    whom = (
        f"at least {len(alike)} of the {count} programs"
        if len(alike) < count
        else {1: "this program", 2: "both programs"}.get(count)
    )
    evidence = f"An input of {failure.dimensions} breaks {whom or f'all {count} programs'}."
    return Mistake(report.problem, hint.id if hint else None, title, members, hint, failure, len(alike), evidence)
