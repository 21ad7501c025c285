"""What `grade` says of the whole class on stderr: its mistakes, and who is an edit away from Accepted."""

from collections.abc import Iterator, Sequence
from textwrap import fill, indent

from gridlens.cli import tell
from gridlens.cli.marked_class import FeedbackFolder, Student
from gridlens.cli.terminal import escape_controls, one_line, progress_bar
from gridlens.errors import counted
from gridlens.grading.feedback import ChangedLine
from gridlens.grading.mistakes import Mistake, find_mistakes
from gridlens.judge.orders import Conclusion, Judging
from gridlens.judge.problem import ProblemFault
from gridlens.judge.rules import Rules
from gridlens.running import Pool

_WIDTH = 96
_MOST_LINES = 12
_ENDINGS = {"flooded": "printed too much"}


def tell_mistakes(students: Sequence[Student], choices: Sequence[Rules], pool: Pool) -> None:
    for rules in choices:
        failing = [(each.standing.student, failed) for each in students if (failed := each.failed(rules.problem.name))]
        mistakes = _drive(pool, find_mistakes([failed for _, failed in failing], rules), rules.problem.title)
        blocks = [_described(mistake, [failing[at][0] for at in mistake.members]) for mistake in mistakes]
        if blocks:
            tell("\n\n".join([one_line(f"what the class got wrong in {rules.problem.title}:"), *blocks]) + "\n")


def tell_fixes(
    students: Sequence[Student], choices: Sequence[Rules], pool: Pool, feedback: FeedbackFolder | None
) -> None:
    """One search at a time, since each has a budget of time and keeps every runner busy."""
    from gridlens.fixing import find_fix

    one_edit_away = []
    for student in students:
        fixes = {}
        for rules in choices:
            failed = student.failed(rules.problem.name)
            if not (failed and failed.report.failure and failed.report.failure.may_be_a_slip):
                continue
            who = one_line(student.standing.student + (f" ({rules.problem.name})" if choices[1:] else ""))
            try:
                finding = _drive(pool, find_fix(failed.source, rules, failed.report), who)
            except ProblemFault as fault:
                tell(f"{who}: {one_line(fault.reason)}")
                continue
            changes = [ChangedLine(*line) for line in finding.fix.difference] if finding.fix else []
            lines = [f"{number or '':>6} {sign} {text}".rstrip() for sign, number, text in changes]
            tell(escape_controls("\n".join([f"{who}, {one_line(failed.source.name)}: {finding.text}", *lines])))
            if finding.fix:
                fixes[rules.problem.name] = changes
                if len(finding.fix.kinds) == 1:
                    one_edit_away.append(who)
        if feedback and fixes:
            feedback.write(student, fixes)
    tell(f"one edit from Accepted: {'; '.join(one_edit_away) or 'nobody, as far as the search found'}")


def _drive(pool: Pool, judging: Judging[Conclusion], subject: str) -> Conclusion:
    with progress_bar() as show_progress:
        return pool.drive(judging, lambda progress: show_progress(progress.portion or 0, f"{subject}: {progress.text}"))


def _described(mistake: Mistake, names: Sequence[str]) -> str:
    heading = f"{counted(len(names), 'student')}: {mistake.title}" + (f" ({mistake.cause})" if mistake.cause else "")
    # The hint says "Your program", and its advice may be for one language.
    hint = mistake.hint and f'One student\'s hint: "{mistake.hint.text}"'
    sentences = ["; ".join(map(one_line, names)), hint, mistake.evidence]
    lines = [*(fill(text, _WIDTH) for text in sentences if text), *_example(mistake)]
    return escape_controls(f"  {heading}\n" + indent("\n".join(lines), "    "))


def _example(mistake: Mistake) -> Iterator[str]:
    if not (failure := mistake.failure):
        return
    texts = {"Input": failure.input.decode(errors="replace"), "Expected": failure.expected, "Got": failure.got}
    for label, text in texts.items():
        lines = text.splitlines() or ["(nothing)"]
        if len(lines) > _MOST_LINES or max(map(len, lines)) > _WIDTH:
            lines = ["(too large to show here)"]
        yield f"{label + ':':10}" + ("\n" + " " * 10).join(lines)
    if failure.ending != "finished":
        yield f"Ending:   {_ENDINGS.get(failure.ending, failure.ending.replace('-', ' '))}"
