from collections import defaultdict
from random import Random

import pytest

from tests.unit.grading.test_hand_ins import dropped, in_zip, roster_of, zipped

# It seems to run by itself in any language.
CODE = "print(main())"
DATE = "2024-05-06-10-00-00"
LAYOUTS = {
    "folders": {"ann/main.py": "ann", "ann/old/try.py": "ann", "bo b/x.py": "bo b", "cy.py": "cy"},
    "flat": {"main.py": "main", "rect_ann.py": "rect_ann", "01.cpp": "01"},
    "wrapped": {"week 3/ann/a.py": "ann", "week 3/bob/a.py": "bob"},
    "wrapped twice": {f"export/hw1/{name}.py": name for name in ("ann", "bob", "cid")},
    "one student": {"ann/rectangles.py": "ann", "ann/classroom.cpp": "ann"},
    "one project": {"ann/hw1/src/com/grids/Main.java": "ann"},
    "two problems each": {"ann/p1.py": "ann", "ann/p2.py": "ann", "bob/rect.py": "bob", "bob/swap.py": "bob"},
    "ten versions": {**{f"ann/v{n}.py": "ann" for n in range(10)}, "bob/main.py": "bob", "cid/main.py": "cid"},
    "by problem": {"rectangles/ann.py": "ann", "classroom/ann.cpp": "ann", "classroom/bob.py": "bob"},
    "one stem": {"kim.py": "kim.py", "kim.cpp": "kim.cpp", "x.py": "x"},
    "moodle": {
        "김민수_11_assignsubmission_file/main.py": "김민수",
        "Jüri Õun_12_assignsubmission_file_/a/main.py": "Jüri Õun",
        "Jüri Õun_12_assignsubmission_onlinetext_/onlinetext.html": "Jüri Õun",
        "Al Li_13_assignsubmission_file_main.py": "Al Li (13)",
        "Al Li_14_assignsubmission_file_main.py": "Al Li (14)",
        "Default team_assignsubmission_file/main.py": "Default team",
        "bob/main.py": "bob",
    },
    "canvas": {
        "doejane_101_9001_main.py": "doejane",
        "doejane_101_9007_main-1.py": "doejane",
        "roeal_LATE_102_9002_my_main.py": "roeal",
        "kimmin_103_text.html": "kimmin",
    },
    "not canvas": {f"{name}.py": name for name in ("hw_01_02_ann", "hw_01_02_bob")},
    "a course's number": {f"{name}.py": name for name in ("cs_101_2024_ann", "cs_101_2024_bob")},
    "dates": {"ann/grid_2024_11_a.py": "ann", "bob/grid_2024_12_a.py": "bob"},
    "blackboard": {f"HW_1_{user}_attempt_{DATE}_main.py": user for user in ("ann_lee", "bob_lee")},
    "not forms": {f"{name}.py": name for name in ("Ann - grids", "Bob - grids")},
    "copies": {"ann/main - 복사본.py": "ann", "bob/main - 복사본.py": "bob"},
    "forms by question": {
        "Q1 (File responses)/a - Ann Lee.py": "Ann Lee",
        "Q2 (File responses)/b - Ann Lee.py": "Ann Lee",
        "Q2 (File responses)/b - Bo J. Kim.py": "Bo J. Kim",
    },
    "github": {"hw-1-submissions/hw-1-kim-a/src/x.py": "kim-a", "hw-1-submissions/hw-1-kim-b/x.py": "kim-b"},
    "github, renamed": {"hw-submissions/grid-ann/x.py": "ann", "hw-submissions/grid-al/x.py": "al"},
}


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_students_are_found(layout):
    found = in_zip(dict.fromkeys(layout, CODE))
    assert {each.path.removeprefix("class.zip/"): each.student for each in found} == layout
    assert all(each.source for each in found)


@pytest.mark.parametrize(
    ("paths", "readings"),
    [
        ("c/A/ann/main.py c/A/bob/main.py c/B/cid/main.py", {1: "A B", 2: "ann bob cid"}),
        ("A/hw/ann.py A/hw/bob.py B/hw/ann.py", {0: "A B", 2: "A/hw/ann bob B/hw/ann"}),
        ("ann/v1.py ann/v2.py", {0: "ann", 1: "v1 v2"}),
        ("c/ann.py c/rectangles.py", {0: "c", 1: "ann rectangles"}),
        ("c/ann.py c/bob.py c/cid.py di.py ed.py", {0: "c di ed", 1: "ann bob cid di ed"}),
        ("A/ann/v1.py A/ann/v2.py A/bob/v3.py B/cid.py", {0: "A B", 1: "ann bob cid"}),
        (
            "A/ann/v1.py A/ann/v2.py B/bob/v3.py B/cid/v4.py B/cid/v5.py",
            {0: "A B", 1: "ann bob cid", 2: "v1 v2 v3 v4 v5"},
        ),
    ],
)
def test_folders_that_may_be_groups_raise_the_question(paths, readings):
    contents = dict.fromkeys(paths.split(), CODE)
    assert roster_of(contents) == ([], [(depth, names.split()) for depth, names in readings.items()])
    for depth, names in readings.items():
        assert list(dict.fromkeys(each.student for each in dropped(contents, depth))) == names.split()


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("Al Li_13_assignsubmission_file/a/m.py", ("moodle:13", "moodle", "13", False, False, "a/m.py")),
        ("lial_LATE_13_77_m-2.py", ("canvas:13", "canvas", "13", True, False, "m.py")),
        ("LATE_anon_x7Yz1_77_m.py", ("canvas-anonymous:x7Yz1", "canvas-anonymous", "x7Yz1", True, False, "m.py")),
        (f"Task_ali_attempt_{DATE}_m.py", ("blackboard:ali", "blackboard", "ali", False, False, "m.py")),
        ("13-5 - Al Li - May 6, 2024 1000 AM - m.py", ("brightspace:13", "brightspace", "13", False, False, "m.py")),
        ("Submitted files/Al Li/T/Version 1/m.py", ("name:Al Li", "teams", "", False, False, "T/Version 1/m.py")),
        ("m - Al Li(1).py", ("name:Al Li", "google-forms", "", False, False, "m.py")),
        ("export/Al Li/main.py", ("name:Al Li", "", "", False, False, "main.py")),
        ("ali.py", ("name:ali", "", "", False, False, "ali.py")),
        ("main (1).py", ("name:main (1)", "", "", False, True, "main (1).py")),
    ],
)
def test_who_a_file_is_from(path, expected):
    (found,) = dropped({path: CODE})
    assert (found.key, found.site, found.site_id, found.is_late, found.is_unnamed, found.own_path) == expected


def test_an_id_is_one_student_in_every_zip():
    first = zipped({"Al Li_13_assignsubmission_file/main.py": CODE, "Bo_15_assignsubmission_file/main.py": CODE})
    second = zipped({"Al Li_14_assignsubmission_file/main.py": CODE, "Bo Ek_15_assignsubmission_file/main.py": CODE})
    found = dropped({"a.zip": first, "b.zip": second})
    assert [each.student for each in found] == ["Al Li (13)", "Bo", "Al Li (14)", "Bo"]


def test_receipts_drafts_and_class_papers_are_nobodys_work():
    def rows(*paths):
        return [(each.student, bool(each.source)) for each in in_zip(dict.fromkeys(paths, CODE)) if not each.is_extra]

    expected = [("ann", True), ("bob", False)]
    assert (
        rows(*(f"T_{name}_attempt_{DATE}{end}" for name, end in [("ann", "_a.py"), ("ann", ".txt"), ("bob", ".txt")]))
        == expected
    )
    assert rows("Submitted files/ann/T/a.py", "Working files/ann/T/a.py", "Working files/bob/T/a.py") == expected
    assert rows("README.md", "hw/ann.py", "hw/ann.pdf", "hw/bob.pdf") == expected


# The path of a student's file, and whether it can tell namesakes apart within one folder.
WAYS = {
    "Moodle": ("{name}_{id}_assignsubmission_file/{stem}{ending}", True),
    "Moodle, flat": ("{name}_{id}_assignsubmission_file_{stem}{ending}", True),
    "Canvas": ("{user}{late}_{id}_{file_id}_{stem}{again}{ending}", True),
    "Canvas, anonymous": ("anon_c{id}_{file_id}_{stem}{again}{ending}", True),
    "Blackboard": (f"Grids 1_{{user}}{{id}}_attempt_{DATE}_{{stem}}{{ending}}", True),
    "Brightspace": ("{id}-77 - {name} - May 6, 2024 1000 AM - {stem}{ending}", True),
    "Brightspace, in folders": ("{id}-77 - {name} - May 6, 2024 1000 AM/{stem}{ending}", True),
    "Teams": ("Submitted files/{name}/Grids/Version 1/{stem}{ending}", False),
    "Google Forms": ("{stem} - {name}{ending}", False),
    "GitHub": ("grids-submissions/grids-{user}/{stem}{ending}", False),
    "folders": ("{name}/{stem}{ending}", False),
    "projects": ("{name}/grids/src/{stem}{ending}", False),
    "files": ("{user}{ending}", False),
}
NAMES = ["Ann Lee", "Bob Ray", "Cid O'Hara", "김민수", "Jüri Õun", "May 5", "Di Ek-Li", "Ed", "20240017", "Fay Wu"]


def random_class(random, way):
    """The files, and the student of each program."""
    layout, has_ids = WAYS[way]
    wrappers = random.sample(["export/", "hw1/", "2024 autumn/"], random.randrange(3))
    groups = random.choice([[""], [""], ["groupA/", "groupB/"], ["mon/", "tue/", "wed/"]])
    contents, student_of, tries = {}, {}, random.choice([[1], [1, 1, 1, 10], [1, 2, 3]])
    for group in groups:
        size = random.randint(2, 5)
        for name in random.choices(NAMES, k=size) if has_ids else random.sample(NAMES, size):
            fields = {"name": name, "user": name.lower().replace(" ", ""), "id": 100 + len(contents)}
            fields |= {"late": random.choice(["", "_LATE"]), "again": random.choice(["", "-1"])}
            own = {(f"v{number}", ".py"): CODE for number in range(1 if way == "files" else random.choice(tries))}
            if way != "files" and random.random() < 0.3:
                own = {
                    ("main", ".cpp"): '#include "seats.h"\nint main() {}',
                    ("seats", ".h"): "",
                    ("seats", ".cpp"): "",
                }
            if random.random() < 0.3:
                own["report", ".pdf"] = ""
            for (stem, ending), text in own.items():
                path = layout.format(stem=stem, ending=ending, file_id=9000 + len(contents), **fields)
                path = "".join([*wrappers, group, path])
                contents[path] = text
                if text:
                    student_of[path] = fields["id"]
    return contents, student_of


def partition(student_of):
    paths = defaultdict(set)
    for path, student in student_of.items():
        paths[student].add(path.removeprefix("class.zip/"))
    return set(map(frozenset, paths.values()))


@pytest.mark.parametrize("way", WAYS)
def test_a_class_gives_back_exactly_its_students_or_a_question_with_that_answer(way):
    answered = 0
    for seed in range(20):
        contents, student_of = random_class(Random(f"{way} {seed}"), way)
        drop = (
            {"class.zip": zipped(contents)} if seed % 2 else {f"class.zip/{path}": contents[path] for path in contents}
        )
        found, readings = roster_of(drop)
        answered += not readings
        assert not (readings and WAYS[way][1]), "ids leave no doubt"
        answers = [dropped(drop, reading.depth) for reading in readings] or [found]
        right = [
            answer
            for answer in answers
            if partition({each.path: each.key for each in answer if each.source}) == partition(student_of)
        ]
        assert right, (seed, contents.keys())
        count = len(set(student_of.values()))
        assert len({each.key for each in right[0]}) == len({each.student for each in right[0]}) == count, seed
    assert answered >= 3
