import pytest

from gridlens.errors import InputError
from gridlens.grading.gradebook import columns, fill
from gridlens.grading.scores import Cell, SiteId, Standing

MOODLE = (
    '\ufeffID,"Vollständiger Name",Matrikelnummer,Bewertung,Bestwertung,"Zuletzt geändert (Bewertung)",Kommentar\n'
    'Teilnehmer/in12,"Ann Lee",13,{},"20,00",-,"=zwei\r\n""Zeilen"", 1;2"\n'
    'Teilnehmer/in13,"Ann Lee",012,{},"20,00",-,\n'
    'Teilnehmer/in14,Cid,7,"3,00","20,00",-,\n'
    'Teilnehmer/in112,Dee,8,"4,00","20,00",-,\n'
)
CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (5),Grids (77),Current Score\r\n"
    ",,,,,,Manual Posting,\r\n"
    "    Points Possible,,,,,10.00,8.00,(read only)\r\n"
    '"Lee, Ann",12,13,alee,A,10.00,{},50.00\r\n'
    '"Kim, Min",13.0,12,mkim,A,10.00,{},\r\n'
    '"Student, Test",99,,x,A,10.00,EX,'
)


def student(name, site, site_id, *scores):
    cells = {f"p{at}": score if isinstance(score, Cell) else Cell(score, at) for at, score in enumerate(scores)}
    return Standing(name, cells, [], ids=[SiteId(site, site_id, name)] if site else [])


def pair(site):
    return [student("Ann Lee", site, "12", 62.5), student("Ann Lee", site, "13", 0)]


def test_a_moodle_worksheet_is_filled_by_id_in_any_language():
    others = [student("Cid", "moodle", "14", None), student("Eve", "moodle", "2", 100)]
    filled = fill(MOODLE.format("", '"5,00"').encode(), "Bewertung", pair("moodle") + others)
    assert filled.sheet.decode() == MOODLE.format('"12,50"', '"0,00"')
    assert filled[1:5] == (2, ["Cid"], ["Teilnehmer/in112 · Dee"], ["Eve"])
    assert "An earlier mark is replaced: Ann Lee." in filled.notes


@pytest.mark.parametrize("column", ["Grids (77)", "grids", "7", 7])
def test_a_canvas_gradebook_is_filled_by_its_own_id(column):
    filled = fill(CANVAS.format("", "").encode(), column, pair("canvas"))
    assert filled.sheet.decode() == CANVAS.format("5.00", "0.00")
    assert filled.only_in_sheet == ["Student, Test · 99"]


def test_only_columns_that_take_marks_have_a_maximum():
    found = [[each for each in columns(sheet.format("", "").encode()) if each.maximum] for sheet in (MOODLE, CANVAS)]
    assert found == [[(4, "Bewertung", 20)], [(6, "Quiz (5)", 10), (7, "Grids (77)", 8)]]


@pytest.mark.parametrize(
    ("sheet", "encoding", "marks"),
    [
        ("Id;Nom;Note;Max\r\nParticipant12;Zoé, A;{};10\r\nParticipant13;B;{};10\r\n", "cp1252", ("6,25", "0")),
        ("식별자,이름,Note,최고\r참가자 12,김,{},10.0\r참가자 13,이,{},10.0", "cp949", ("6.25", "0.0")),
        ('\ufeffId\tNote\tMax\n"P 12"\t{}\t1.000,00\nP 13\t{}\t1.000,00\n', "utf-16-le", ("625,00", "0,00")),
        ("sep=;\nWeek 3;;\n\nId;Note;Max\n;;\nP12;{};7.50\n\nP13;{};7.5\n", "utf-8", ("4.69", "0.00")),
    ],
)
def test_a_sheet_keeps_the_way_it_was_saved(sheet, encoding, marks):
    filled = fill(sheet.format("", "").encode(encoding), "Note", pair("moodle"))
    assert filled.sheet == sheet.format(*marks).encode(encoding)


def test_blackboard_has_its_maximum_in_the_name():
    sheet = '"Last Name","Username","Grids [Total Pts: 40 Score] |9"\n"Lee","alee","{}"\n'
    filled = fill(sheet.format("Needs Grading").encode(), 3, [student("alee", "blackboard", "alee", 45)])
    assert filled.sheet.decode() == sheet.format(18)


def test_without_a_site_a_name_must_be_in_one_row_alone():
    class_ = [student(name, "", "", 50) for name in ("ann", "bob")]
    filled = fill(b"nr,login,mark\n1,Ann\n2,bob\n3,bob\n", "mark", class_, 5)
    assert (filled.sheet, filled.only_in_class) == (b"nr,login,mark\n1,Ann,2.5\n2,bob\n3,bob\n", ["bob"])


def test_a_teams_id_does_not_give_its_mark_to_a_stranger():
    sheet = b"Id,Name,Group,Grade,Max\nP1,Ann,Red,,10\nP2,Bob,Red,,10\nP3,Cid,Blue,,10\n"
    with pytest.raises(InputError, match="no student"):
        fill(sheet, "Grade", [student("Red", "moodle", "3", 100)])


def test_several_problems_give_their_mean():
    nothing = Cell(None, None)
    scores = {"1": (100, 50, nothing), "2": (100, nothing, nothing), "3": (100, None, None)}
    class_ = [student(number, "moodle", number, *each) for number, each in scores.items()]
    filled = fill(b"Id,Grade,Max\nP1,,10\nP2,,10\nP3,1,10\n", "Grade", class_)
    assert filled.sheet == b"Id,Grade,Max\nP1,7.5,10\nP2,5,10\nP3,1,10\n"


@pytest.mark.parametrize(
    ("sheet", "column", "message"),
    [
        (MOODLE, "Grade", 'no column "Grade".*4 "Bewertung"'),
        (MOODLE, "Bestwertung", "no maximum"),
        ('Id,Grade,Scale\nP12,,"bad\ngood"\n', "Grade", "no maximum"),
        ("Id,Grade,Max\nP7,,10\n", "Grade", "no student"),
        (CANVAS, "Grids", "no student"),
        ("Id,A,A\nP12,,10\n", "A", "several columns"),
        ("PK\3\4", "A", "workbook"),
        ("", "A", "no header"),
    ],
)
def test_a_sheet_that_cannot_be_filled_is_refused(sheet, column, message):
    with pytest.raises(InputError, match=message):
        fill(sheet.format("", "").encode(), column, pair("moodle"))


def test_a_column_chosen_by_its_place_is_not_the_one_named_by_that_number():
    filled = fill(b"login,1,2\nann,,\n", 2, [student("ann", "", "", 100)], 5)
    assert filled.sheet == b"login,1,2\nann,5,\n"
