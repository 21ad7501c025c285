import pytest

from gridlens.running import read_source
from tests.unit.running.driving import build_and_run

PRINTS = "public static void main(String[] words) { System.out.print(Seats.count()); }"
SEATS = "package util; public class Seats { public static int count() { return Row.LENGTH + more.Aisle.WIDTH; } }"
HELPERS = {
    "util/Seats.java": SEATS,
    "util/Row.java": "package util; class Row { static int LENGTH = 40; }",
    "more/Aisle.java": "package more; public class Aisle { public static int WIDTH = 2; }",
}
CALLS = '#include <stdio.h>\n#include "{}"\nint main() {{ printf("%d", count()); }}'
DECLARES, DEFINES = "int count();", "int count() { return 42; }"


@pytest.mark.parametrize(
    "files",
    [
        {"main.c": CALLS.format("-seats.h"), "-seats.h": DECLARES, "-seats.c": DEFINES},
        {"main.cpp": CALLS.format("solution.h"), "solution.h": DECLARES, "solution.cpp": DEFINES},
        {"Main.java": f"import util.Seats; public class Main {{ {PRINTS} }}", **HELPERS},
        {"my/app/Main.java": f"package my.app; import util.*; public class Main {{ {PRINTS} }}", **HELPERS},
    ],
    ids=lambda files: next(iter(files)),
)
def test_several_files_are_one_program(pool, tmp_path, files):
    for path, text in files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text)
    built, *runs = build_and_run(pool, read_source(tmp_path / next(iter(files))), b"")
    assert [run.stdout for run in runs] == ["42"], built.stderr
