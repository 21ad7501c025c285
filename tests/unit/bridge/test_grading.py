from io import BytesIO
from zipfile import ZipFile

import pytest

from gridlens.bridge.dropped import Block
from gridlens.bridge.grading import MarkingTerms, find_students, mark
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

    marked = finish(
        mark(Source("a.py", "python", "input()"), "a.py", MarkingTerms(["classroom"], False, 1, 1), None), respond
    )
    assert (marked.mark.report.verdict, marked.was_starved) == ("not-judged", was_starved)


def dropped(contents, code_page=None, is_readable=True):
    """What is found in a zip, and how many of its bytes were asked for."""
    blocks = []
    while isinstance(found := finish(find_students(["수업.zip"], [len(contents)], blocks, code_page, None)), list):
        blocks += [Block(span, contents[span.start : span.end] if is_readable else None) for span in found]
    return found, sum(len(block.contents or "") for block in blocks)


def test_a_video_in_a_zip_is_not_asked_for(monkeypatch):
    monkeypatch.setattr("gridlens.grading.files._LARGEST_ZIP", 2**22)
    monkeypatch.setattr("gridlens.grading.files._LONGEST_LISTING", 2**16)
    archive = BytesIO()
    with ZipFile(archive, "w") as zipped:
        zipped.writestr("ann/main.py", "print(1)")
        zipped.writestr("ann/talk.mp4", bytes(2**24 - 200))
        zipped.writestr("bob/main.py", "print(2)\n" * 30)
    found, sent = dropped(archive.getvalue())
    programs = {each.student: each.source.text for each in found.roster.hand_ins if each.source}
    assert (programs, sent < 2**22) == ({"ann": "print(1)", "bob": "print(2)\n" * 30}, True)


def test_a_file_that_the_browser_cannot_read_is_named():
    (hand_in,) = dropped(b"PK", is_readable=False)[0].roster.hand_ins
    assert (hand_in.path, hand_in.reason) == ("수업.zip", "the browser could not read it.")


def test_the_names_that_depend_on_a_code_page_are_shown_with_it():
    archive = BytesIO()
    with ZipFile(archive, "w") as zipped:
        for name in ("XXXX/main.py", "bob/main.py"):
            zipped.writestr(name, "input()")

    def found(name, code_page):
        contents = archive.getvalue().replace(b"XXXX", name)
        found = dropped(contents, code_page)[0]
        return found.code_page, found.odd_names

    assert found("민수".encode("cp949"), None) == ("cp949", ["민수"])
    assert found("张伟".encode("cp936"), "cp936") == ("cp936", ["张伟"])
    assert found("Üli".encode(), None)[0] == ""
