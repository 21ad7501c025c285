import pytest

from gridlens.grading.files import Entry, files_in
from gridlens.grading.hand_ins import roster
from gridlens.grading.merging import Identity, Kept, KeptFile, Student, merge
from gridlens.judge.orders import Source

EMPTY = Kept([], [], {})


def merged(kept, texts, *names):
    """`names` answer the doubts in order."""
    entries = [Entry(path, len(text), text.encode) for path, text in texts.items()]
    hand_ins = roster(files_in("", entries), {path.partition("/")[0] for path in texts}).hand_ins
    assert hand_ins
    keys = [doubt.key for doubt in merge(kept, hand_ins, {}).doubts]
    return merge(kept, hand_ins, dict(zip(keys, names, strict=False)))


def after(kept, texts, *names):
    added = merged(kept, texts, *names)
    assert added.doubts == []
    students, files = ({each.id: each for each in [*old, *new]} for old, new in zip(kept[:2], added, strict=False))
    return Kept(list(students.values()), list(files.values()), {**kept.sources, **added.sources})


def table(kept):
    def texts(student):
        own = [file for file in kept.files if file.student == student.id and not file.is_removed]
        return [kept.sources[file.id].text if file.id in kept.sources else file.is_extra for file in own]

    return {student.name: texts(student) for student in kept.students}


def asked(kept, texts):
    return [(doubt.likely, doubt.suggestion, doubt.new_name) for doubt in merged(kept, texts).doubts]


def version_1(rows):
    """It kept names, paths and programs."""
    students = [Student(name, name, [Identity("", name, "", "")]) for name in rows]
    files = [KeptFile(path, name, "", path, "", "", False, False, False, False) for name in rows for path in rows[name]]
    sources = {path: Source("main.py", "python", text) for own in rows.values() for path, text in own.items()}
    return Kept(students, files, sources)


def moodle(name, site_id, top="week"):
    return f"{top}/{name}_{site_id}_assignsubmission_file/main.py"


@pytest.mark.parametrize(
    ("first", "again"),
    [
        (moodle("Ann", 1), moodle("Ann", 1, "week (1)")),
        ("week/ann_101_5001_main.py", "again/ann_LATE_101_5002_main-1.py"),
        ("week/ann/main.py", "week (1)/ann/main.py"),
        ("ann.py", "ann.py"),
    ],
)
def test_an_unchanged_file_is_no_new_try(first, again):
    assert merged(after(EMPTY, {first: "a"}), {again: "a"}) == ([], [], {}, [], 0, 0)


def test_a_changed_helper_makes_a_new_try():
    work = {"week/ann/main.py": "import seats\ninput()", "week/ann/seats.py": "a = 1", "week/bob/main.py": "b"}
    assert merged(after(EMPTY, work), {**work, "week/ann/seats.py": "a = 2"}).new_files == 1


def test_ids_win_over_names():
    kept = after(EMPTY, {moodle("Ann", 1): "a"})
    kept = after(kept, {moodle("Ann Married", 1): "b", moodle("Ann", 2): "a"})
    assert table(kept) == {"Ann": ["a", "b"], "Ann (2)": ["a"]}


def test_a_name_alone_is_asked_about_unless_a_program_bears_it_out():
    kept = after(EMPTY, {"week/ann/main.py": "a", "week/bob/main.py": "b"})
    later = {"next/Ann/main.py": "c", "next/bob/main.py": "b", "next/bob/v2.py": "d", "next/cid/main.py": "e"}
    assert asked(kept, later) == [(["ann"], "ann", "Ann")]
    assert table(after(kept, later, "ann")) == {"ann": ["a", "c"], "bob": ["b", "d"], "cid": ["e"]}

    assert asked(kept, {"ann.py": "c"}) == [(["ann"], "ann", "ann (2)")]
    kept = after(kept, {"ann.py": "c"}, "ann (2)")
    assert table(kept) == {"ann": ["a"], "bob": ["b"], "ann (2)": ["c"]}
    assert asked(kept, {"ann.py": "e"}) == [(["ann", "ann (2)"], "", "ann (3)")]


def test_a_student_who_gains_an_id_is_asked_about_once():
    kept = after(after(EMPTY, {"Ann.py": "a"}), {moodle("Ann", 1): "b"}, "Ann")
    assert table(after(kept, {moodle("Ann", 1): "c", moodle("Bob", 2): "d"})) == {"Ann": ["a", "b", "c"], "Bob": ["d"]}


def test_no_student_is_suggested_for_two_namesakes():
    doubts = asked(after(EMPTY, {"Ann.py": "a"}), {moodle("Ann", 1): "b", moodle("Ann", 2): "c"})
    assert doubts == [(["Ann"], "", "Ann (1)"), (["Ann"], "", "Ann (2)")]


def test_a_loose_file_is_always_asked_about():
    assert asked(EMPTY, {"main.py": "a"}) == [([], "", "")]
    kept = after(EMPTY, {"main.py": "a"}, "Ann")
    assert asked(kept, {"main.py": "b"}) == [([], "", "")]
    assert asked(kept, {"main.py": "a"}) == [(["Ann"], "Ann", "")]
    assert table(after(kept, {"main.py": "a"}, "Ann")) == {"Ann": ["a"]}
    assert table(after(kept, {"main.py": "a"}, "Bob")) == {"Ann": ["a"], "Bob": ["a"]}


def test_a_late_program_takes_the_place_of_what_stood_in_for_one():
    kept = after(EMPTY, {moodle("Ann", 1).replace("main.py", "essay.pdf"): "", moodle("Bob", 2)[:-7]: ""})
    assert table(kept) == {"Ann": [False], "Bob": [False]}
    assert table(after(kept, {moodle("Ann", 1): "a", moodle("Bob", 2): "b"})) == {"Ann": [True, "a"], "Bob": ["b"]}


@pytest.mark.parametrize(
    "rows",
    [
        {"Kim (1)": {moodle("Kim", 1): "a"}, "Kim (2)": {moodle("Kim", 2): "a"}},
        {"Kim": {moodle("Kim", 1): "a", moodle("Kim", 2): "b"}},
        {"ann": {"week/ann/main.py": "a"}, "bob": {"week/bob.py": "a"}},
        {"week": {"week/ann.py": "a", "week/bob.py": "b"}},
    ],
)
@pytest.mark.parametrize("top", ["week/", "week (1)/"])
def test_the_same_download_adds_nothing_to_a_class_of_version_1(rows, top):
    again = {path.replace("week/", top): text for own in rows.values() for path, text in own.items()}
    assert merged(version_1(rows), again) == ([], [], {}, [], 0, 0)


def test_version_1_knows_its_namesakes_by_the_ids_in_their_paths():
    kept = version_1({"Kim (1)": {moodle("Kim", 1): "a"}, "Kim (2)": {moodle("Kim", 2): "b"}})
    assert table(after(kept, {moodle("Kim", 2): "c"})) == {"Kim (1)": ["a"], "Kim (2)": ["b", "c"]}
    mixed = version_1({"Kim": {moodle("Kim", 1): "a", moodle("Kim", 2): "b"}})
    assert asked(mixed, {moodle("Kim", 2): "c"}) == [(["Kim"], "Kim", "Kim (2)")]


def test_a_copy_of_a_file_of_version_1_is_its_own_students():
    kept = version_1({"ann": {"ann/src/main.py": "a"}})
    assert table(after(kept, {"bob/src/main.py": "a", "cid/src/main.py": "a"})) == {
        "ann": ["a"],
        "bob": ["a"],
        "cid": ["a"],
    }
