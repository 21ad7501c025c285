from io import BytesIO
from zipfile import ZipFile

import pytest

from gridlens.bridge.grading import find_students, mark
from gridlens.judge.orders import Outcome, Source


def finish(job, respond=lambda _: None):
    try:
        event = next(job)
        while True:
            event = job.send(respond(event))
    except StopIteration as finished:
        return finished.value


@pytest.mark.parametrize(("ending", "was_starved"), [("starved", True), ("unsupported", False)])
def test_only_what_a_busy_machine_left_is_worth_marking_again(ending, was_starved):
    builds = set()

    def respond(orders):
        builds.update(build.ticket for build in orders.builds)
        return Outcome("finished") if orders.awaited in builds else Outcome(ending, cause="Why.")

    marked = finish(mark(Source("a.py", "python", "input()"), "a.py", ["classroom"], False, 1, 1), respond)
    assert (marked.mark.report.verdict, marked.was_starved) == ("not-judged", was_starved)


def test_the_names_that_depend_on_a_code_page_are_shown_with_it():
    archive = BytesIO()
    with ZipFile(archive, "w") as zipped:
        for name in ("XXXX/main.py", "bob/main.py"):
            zipped.writestr(name, "input()")

    def found(name, code_page):
        contents = archive.getvalue().replace(b"XXXX", name)
        found = finish(find_students(["수업.zip"], [len(contents)], [contents], code_page, None))
        return found.code_page, found.odd_names

    assert found("민수".encode("cp949"), None) == ("cp949", ["민수"])
    assert found("张伟".encode("cp936"), "cp936") == ("cp936", ["张伟"])
    assert found("Üli".encode(), None)[0] == ""
