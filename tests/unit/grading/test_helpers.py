import pytest

from tests.unit.grading.test_hand_ins import CODE, in_zip

MAIN = '#include "seats.h"\nint main() { return best(); }'
HEADER, UNIT = "int best();", '#include "seats.h"\nint best() { return 0; } // for main()'
JAVA = "package app;\nimport util.Seats;\nclass Main { public static void main(String[] a) { Seats.best(); } }"


def programs(contents):
    return [(each.student, each.source.name, sorted(each.source.beside)) for each in in_zip(contents) if each.source]


@pytest.mark.parametrize(
    ("own", "name", "beside"),
    [
        ({"main.cpp": MAIN, "seats.h": HEADER, "seats.cpp": UNIT}, "main.cpp", ["seats.cpp", "seats.h"]),
        ({"main.cpp": MAIN, "seats.h": HEADER, "impl.cpp": UNIT}, "main.cpp", ["impl.cpp", "seats.h"]),
        ({"main.c": f"{HEADER}\nint main() {{}}", "best.c": "int best() {}"}, "main.c", ["best.c"]),
        (
            {"src/main.cpp": MAIN, "include/seats.h": HEADER, "src/seats.cpp": UNIT},
            "main.cpp",
            ["seats.cpp", "seats.h"],
        ),
        ({"app/Main.java": JAVA, "util/Seats.java": "package util; class Seats {}"}, "Main.java", ["util/Seats.java"]),
        ({"main.py": "import seats\nseats.run()", "seats.py": "def run():\n print(input())"}, "main.py", ["seats.py"]),
    ],
)
@pytest.mark.parametrize("students", [["ann"], ["ann", "bob"]])
def test_a_helper_is_part_of_its_program_and_no_try(students, own, name, beside):
    contents = {f"{student}/{path}": text for student in students for path, text in own.items()}
    assert programs(contents) == [(student, name, beside) for student in students]
    assert len(in_zip(contents)) == len(students)


def test_a_file_without_main_is_a_try_only_if_there_is_no_other():
    found = in_zip({"ann/main.cpp": MAIN, "ann/seats.h": UNIT, "ann/old.cpp": UNIT, "bob/mian.cpp": "int mian() {}"})
    assert [(each.own_path, bool(each.source), each.is_extra) for each in found] == [
        ("main.cpp", True, False),
        ("old.cpp", False, True),
        ("mian.cpp", True, False),
    ]


def test_a_solution_that_its_tests_import_is_still_marked():
    contents = {"A_1_assignsubmission_file/main.py": CODE, "A_1_assignsubmission_file/test.py": "import main"}
    assert programs(contents) == [("A", "main.py", []), ("A", "test.py", ["main.py"])]


@pytest.mark.parametrize(
    "layout",
    ["ann_11_{number}_{stem}{again}{ending}", "T_ann_attempt_2024-05-0{day}-10-00-00_{stem}{ending}"],
)
def test_each_upload_gets_its_own_header_under_the_name_that_the_student_gave_it(layout):
    contents = {
        layout.format(number=20 + 2 * day + at, stem=stem, again=again, ending=ending, day=day): text
        for day, again in [(1, ""), (2, "-1")]
        for at, (stem, ending, text) in enumerate([("main", ".cpp", MAIN), ("seats", ".h", f"// {day}")])
    }
    assert [(each.source.name, each.source.beside) for each in in_zip(contents)] == [
        ("main.cpp", {"seats.h": "// 1"}),
        ("main.cpp", {"seats.h": "// 2"}),
    ]


def test_a_header_may_really_end_in_a_number():
    contents = {"ann_11_21_main.cpp": '#include "v-2.h"', "ann_11_22_v-2.h": "", "bob_12_23_v-2.h": ""}
    assert programs(contents) == [("ann", "main.cpp", ["v-2.h"])]


def test_in_a_shared_folder_a_helper_is_for_all_and_a_solution_is_not():
    found = in_zip({"ann.py": "import bob\nimport helper", "bob.py": CODE, "helper.py": "TWELVE = 12"})
    assert list(found[0].source.beside) == ["helper.py"]
    assert [(each.student, each.is_extra) for each in found] == [("ann", False), ("bob", False), ("ann", True)]


def test_nobody_gets_a_helper_from_another_students_folder():
    contents = {"ann.cpp": '#include "bob/seats.h"', "bob/seats.h": UNIT, "bob/main.cpp": MAIN}
    assert programs(contents) == [("ann", "ann.cpp", []), ("bob", "main.cpp", ["seats.h"])]
