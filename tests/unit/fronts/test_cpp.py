"""Right and buggy programs under GCC and the page's toolchain: equal verdicts, or an honest "not judged".

A build takes seconds, so each program tries many things.
"""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from gridlens.grids.adapter import GridAdapter
from gridlens.grids.grid import Grid
from gridlens.grids.registry import PROBLEMS
from gridlens.judge import checking
from gridlens.judge.dispatcher import Dispatcher
from gridlens.judge.faults import find_fault
from gridlens.judge.gcc_compat.wasm32 import PAGE
from gridlens.judge.limits import Limits
from gridlens.judge.orders import Build, Outcome, Source
from gridlens.judge.rules import Rules
from gridlens.judge.sources import language_of
from gridlens.judge.submission import Submission
from gridlens.running import Pool
from tests.jobs import drive

HERE = Path(__file__).parent
CLASSROOM = GridAdapter(PROBLEMS["classroom"])
PATIENCE = 60


class Page:
    def __init__(self, node):
        self.node, self.dispatcher, self.orders = node, Dispatcher(PAGE), {}

    def drive(self, judging):
        return drive(judging, self._reply)

    def _reply(self, orders):
        self.orders.update({order.ticket: order for order in [*orders.builds, *orders.runs]})
        order = self.orders[orders.awaited]
        other = {"source": order.source._asdict()} if isinstance(order, Build) else {"input": order.input.decode()}
        print(json.dumps({**order._asdict(), **other}), file=self.node.stdin, flush=True)
        return Outcome(**json.loads(self.node.stdout.readline()))


@pytest.fixture(scope="module")
def clang():
    # Optimising Clang itself would take longer than it saves.
    command = ["node", "--liftoff-only", HERE / "page.js"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as node:
        yield Page(node)


@pytest.fixture(scope="module")
def gcc():
    if not shutil.which("g++"):
        pytest.skip("g++ is not installed")
    with Pool(1, confined=False) as pool:
        yield lambda judging: pool.drive(judging, lambda _: None)


def source_of(name, text=None, **beside):
    return Source(name, language_of(name), text or (HERE / "programs" / name).read_text("utf-8"), beside)


def in_page(clang, source):
    return Submission(source, Rules(CLASSROOM, time_limit=PATIENCE, in_browser=True), clang.dispatcher)


def verdicts(submission, cases):
    """For each case of cases.cpp, its verdict and fault."""
    assert (refusal := (yield from checking.build(submission))) is None, refusal
    yield from submission.build("checked")
    found = []
    for number, (_, text) in enumerate(cases):
        rows, columns = 100 if "depth(" in text else 2, number // 10 + 1
        case = CLASSROOM.case_of_grid(Grid(rows, columns, bytes([number % 10]) * rows * columns))
        submission.limits = Limits(0.2 if "time-limit" in text else PATIENCE, 256 if "memory-limit" in text else 1024)
        failed = yield from checking.first_failure(submission, [case])
        verdict = failed.verdict if failed else "accepted"
        is_faulty = verdict in ("wrong-answer", "runtime-error")
        checked = (yield from checking.rerun_checked(submission, failed)) if is_faulty else None
        verdict = "not-judged" if checked and checked.ending == "unsupported" else verdict
        found.append((verdict, checked and find_fault(checked.stderr, submission.source.name)))
    return found


def test_each_case_gets_gccs_verdict_or_none(clang, gcc):
    source = source_of("cases.cpp")
    cases = [(line, text) for line, text in enumerate(source.text.split("\n"), 1) if text.startswith("  CASE")]
    from_page = clang.drive(verdicts(in_page(clang, source), cases))
    from_gcc = gcc(verdicts(Submission(source, Rules(CLASSROOM, time_limit=PATIENCE)), cases))
    wrong = []
    for (line, text), (verdict, fault), (gccs, _) in zip(cases, from_page, from_gcc, strict=True):
        deserved, excuse, words = re.search(r"// ([\w-]+)(?:, or ([\w-]+))?(?:: (.*))?", text).groups()
        is_named = not words or (fault and fault.line == line and words in fault.what)
        if (gccs, verdict) != (deserved, excuse or deserved) or not is_named:
            wrong.append(f"{text}\n    GCC: {gccs}; the page: {verdict}, {fault}")
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize("name", ["template.cpp", "streams.cpp", "old-style.c"])
def test_contest_idioms_print_what_they_do_under_gcc(clang, name):
    """The program's last comment has an input, and what GCC prints for it on 64-bit Linux."""
    submission = in_page(clang, source_of(name))
    text, expected = re.search(r"/\* Input:\n(.*)Output:\n(.*)\*/\n$", submission.source.text, re.DOTALL).groups()
    built = clang.drive(submission.build())
    assert built.ending == "finished", built
    ran = clang.drive(submission.run_watched(text.encode()))
    assert (ran.ending, ran.stdout) == ("finished", expected)


def test_a_source_gets_its_own_headers_and_may_use_a_name_from_a_header_that_it_lacks(clang):
    text = '#include "lib/a.h"\nusing namespace std;\nint map; int& f() { return map; } int main() { show(++f()); }'
    header = '#include <stdio.h>\nnamespace std {}\nvoid show(long n) { printf("%ld", n << 40); }'
    submission = in_page(clang, source_of("ann.c", text, **{"lib/a.h": header}))
    assert clang.drive(submission.build()).ending == "finished"
    assert clang.drive(submission.run_watched(b"")).stdout == str(2**40)


@pytest.mark.parametrize("kind", ["plain", "checked"])
def test_the_source_of_a_header_is_linked_in(clang, kind):
    text = '#include "solution.h"\nint main() { std::vector<long> seats{1}; printf("%ld", shifted(seats)); }'
    header = "#include <cstdio>\n#include <vector>\nlong shifted(std::vector<long>& seats);"
    unit = '#include "solution.h"\nlong shifted(std::vector<long>& seats) { return seats[0] << 40; }'
    ticket = clang.dispatcher.build(source_of("main.cpp", text, **{"solution.h": header, "solution.cpp": unit}), kind)
    assert (built := clang.drive(clang.dispatcher.wait(ticket))).ending == "finished", built.stderr
    run = clang.dispatcher.run(ticket, b"", Limits(PATIENCE, 2048))
    assert clang.drive(clang.dispatcher.wait(run)).stdout == str(2**40)


@pytest.mark.parametrize(
    ("text", "ending", "words"),
    [
        ("long a = b;", "not-compiled", "ann lee.cpp:1:"),
        ("int main() { int n = 1, a[n] = {1}; long b = c; }", "not-compiled", "a[n] = {1}; long b = c; }"),
        ("#include <bits/stdc+.h>", "not-compiled", "stdc+.h"),
        ("long long a[100000][100000];", "not-compiled", "too large"),
        ("int mian() {} // main", "not-compiled", "no main function"),
        ("auto least = std::min(sizeof 0, 1);", "not-compiled", "min"),
        ("auto least = std::min(sizeof 0, uint64_t{1});", "unsupported", "min"),
        ("#include <ext/pb_ds/assoc_container.hpp>\n__gnu_pbds::gp_hash_table<int, int> t;", "unsupported", "gp_hash"),
        ("#include <immintrin.h>\n__m256i lanes;", "unsupported", "__m256i"),
    ],
)
def test_an_error_is_told_apart_from_what_the_compiler_lacks(clang, text, ending, words):
    built = clang.drive(in_page(clang, source_of("ann lee.cpp", text)).build())
    assert built.ending == ending, built.stderr
    assert words in built.stderr
    assert not re.search(r"gridlens|solution\.cpp|long long [ab] =|\}:", built.stderr), built.stderr


ARRAYS = """int n = 3, d[n][2] = {{1, 2}, // a {
  {3, 4}}, e[n][n] = {{5}, {6, 7},}, f[n][2] = {1, 2, 3};
char s[n + 3] = "a,}"; struct { int x, y; } p[n] = {{1, 2}, {3, 4}};
printf("%d %d %d %d %d %s %d %d", d[1][0], d[2][1], e[1][1], e[0][1], f[1][0], s, p[1].y, __LINE__);"""
LONGS = """long z = 3; int64_t y = 4; unsigned u = 2; static_assert(sizeof z == 8);
printf("%lld", 1LL * max(z, y) * min(z, 10000000000) * max(z + u, long(u)));"""


def output_of(dispatcher, source):
    """What it prints, or else how its build ended."""
    built = yield from dispatcher.wait(program := dispatcher.build(source, "plain"))
    assert not re.search(r"gridlens|long long z|ptrdiff_t|\}:", built.stderr), built.stderr
    if built.ending != "finished":
        return built.ending
    return (yield from dispatcher.wait(dispatcher.run(program, b"12", Limits(PATIENCE, 1024)))).stdout


@pytest.mark.parametrize(
    ("name", "body", "from_gcc", "excuse"),
    [
        ("a.cpp", "__gcd(1, 2LL);", "not-compiled", None),
        ("a.cpp", "__gcdd(1, 2);", "not-compiled", None),
        ("a.cpp", f"using namespace __gnu_cxx; {ARRAYS}", "3 0 7 0 3 a,} 4 8", None),
        ("a.cpp", 'int n = 2; struct { int x, y; } p[n] = {1, 2, 3}; printf("%d", p[1].x);', "3", "unsupported"),
        ("a.cpp", 'printf("%c%c", getchar(), getchar());', "21", "unsupported"),
        ("a.cpp", "long z = 1; max(z, 0LL);", "not-compiled", None),
        ("a.cpp", LONGS, "60", None),
        ("a.c", 'printf("%d", max(1, 2));', "2", None),
    ],
    ids=lambda value: str(value)[:24],
)
def test_the_page_builds_as_gcc_does_or_does_not_judge(clang, gcc, name, body, from_gcc, excuse):
    headers = "".join(f"#include <{header}>\n" for header in ("algorithm", "cstdint", "cstdio"))
    source = source_of(name, f"{headers}using namespace std;\nint main() {{ {body} }}")
    assert gcc(output_of(Dispatcher(), source)) == from_gcc
    assert clang.drive(output_of(clang.dispatcher, source)) == (excuse or from_gcc)


def test_a_quick_build_lists_every_error_under_its_own_name(clang):
    edits = "".join(f'\n#line 1 "edit-{number}"\nint a{number} = b;' for number in range(9))
    built = clang.drive(in_page(clang, source_of("ann.cpp", edits)).build("quick"))
    assert re.findall(r"^edit-(\d):1:\d+: error", built.stderr, re.MULTILINE) == list("012345678")
