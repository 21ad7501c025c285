import pytest

from gridlens import InputError
from gridlens.grids.grid import Grid
from gridlens.grids.reading import read

REFUSALS = {
    "empty": ("  \n", None, "empty"),
    "only words": ("Sample Input\nCopy", None, "no grid"),
    "fits both": ("1 2 5\n4 4 1\n3 2 2\n", None, "--problem rectangles or --problem classroom"),
    "cut short": ("3 2\n12\n34\n", 3, "after 2 rows, but the size line says 3"),
    "cut short, then output": ("3 4\n6021\n1937\nOutput\n34/3", 3, "after 2 rows"),
    "size line alone": ("1 3\n", 1, "after 0 rows"),
    "extra row": ("3\n1 2 5\n4 4 1\n3 2 2\n1 1 1\n", 5, "extra row"),
    "whole number with no heading": ("2 2\n00\n99\n18", 4, "extra row"),
    "second input": ("3 4\n6021\n1937\n3138\n\n3 4\n6021\n1937\n3138", 6, "second input"),
    "second sample": ("Input\n1\n3\nOutput\n3/1\nInput\n1\n4\n", 4, "second input"),
    "second bare grid": ("019\n005\n\n870\n111", 4, "second input"),
    "second list": ("[[1,2],[3,4]]\n[[1,2],[3,4]]", 2, "second input"),
    "dropped zero": ("3 3\n19\n5\n870\n", 2, "leading zero"),
    "ragged": ("\r\n\r\n2\r\n1 1 1\r\n1\r\n", 4, "3 values, but the size line says 2"),
    "ragged and bare": ("1 2 3\n4 5\n6 7 8", 2, "the first row has 3"),
    "out of range": ("2\n1 6\n1 2\n", 2, "the 6 in cell 2 is out of range"),
    "zero on a board": ("2\n1 1\n0 2\n", 3, "from 1 to 5"),
    "negative": ("2\n1 -1\n1 2", 2, '"-1"'),
    "fractional": ("2\n1 1.5\n1 2", 2, '"1.5"'),
    "fused": ("3\n1 2 5\n4 41\n3 2 2", 3, "several numbers"),
    "a whole row fused": ("2\n1 1\n12", 3, "several numbers"),
    "split run": ("3 4\n6021\n19 37\n3138", 3, "unlike the others"),
    "empty cell": ("3,4,,\n6,0,2,1\n1,,3,7\n3,1,3,8", 3, "empty cell"),
    "empty tabbed cell": ("6\t\t2\t1\n1\t\t3\t7", 1, "empty cell"),
    "shifted row": ("6,0,2,\n,9,3,7\n3,1,3,", 2, "empty cell"),
    "decimal commas": ("1,5 2,5\n3,5 4,5", 1, "mixes separators"),
    "a point for a cell": ("1. . 3.\n4. . 6.", 1, '"."'),
    "quoted decimal commas": ('"1,5","2,5"\n"3,5","4,5"', 1, "not a valid number"),
    "letter O": ("2 2\n1O\n23\n", 2, "letter O"),
    "damaged first row": ("O19\n005\n870\n", 1, "letter O"),
    "badly damaged first row": ("ab9\n005\n870\n", 1, '"ab9"'),
    "damaged last row": ("6021\n1937\n31ab", 3, '"31ab"'),
    "label fused to the last row": ("019\n005\n870Output", 3, '"870Output"'),
    "label before the first row": ("입력 6021\n1937\n3138", 1, "a heading or a damaged row"),
    "row damaged by another script": ("6021\n1937\n31가8", 3, '"31가8"'),
    "last row like an answer": ("6021\n1937\n3/38", 3, "damaged row"),
    "missing values": ("1 2 3\n4 5 6\nNaN NaN 3", 3, '"NaN"'),
    "superscript": ("1\n²", 2, "where a row of digits belongs"),
    "a last row of letters": ("3 4\n6021\n1937\nabcd\nOutput\n34/3", 4, '"abcd" stands where a row'),
    "a first row of letters": ("3 4\nabcd\n1937\n3138", 2, '"abcd" stands where a row'),
    "a damaged row like a size": ("19x7\n6021\n3138", 1, '"19x7" is not a valid number'),
    "a shape fits both": ("3x3\n125\n441\n322", None, "fits both"),
    "a shape, cut short": ("3x3\n019\n005", 3, "after 2 rows"),
    "bare, with a dropped zero": ("602\n1937\n3138", 2, "the first row has 3"),
    "a second input after an explanation": ("1\n3\n3/1\nTake 1 1 twice.\n1\n4", 3, '"3/1"'),
    "shortened print": ("6021\n1937\n...", 3, "shortened"),
    "shortened array": ("[[1 2 3]\n ...\n [1 2 3]]", 2, "shortened"),
    "unclosed": ("[[1,2],\n[3,4]", 1, "never closed"),
    "mismatched": ("[[1,2],\n[3,4)]", 2, "no matching opening bracket"),
    "loose number": ("[[1,2],3,[3,4]]", 1, "outside"),
    "large number in a list": ("[[10],[11]]", 1, '"10" is not a value'),
    "sizes exchanged": ("4 3\n6021\n1937\n3138\n", 1, "write 3 4"),
    "leading zero in a size": ("03\n1 2 5\n4 4 1\n3 2 2", 1, "leading 0"),
    "one line, one short": ("3 1 2 5 4 4 1 3 2", 1, "needs 9"),
    "board too large": ("3201\n1\n", 1, "3200"),
    "class too large": ("1 1001\n" + "0" * 1001, 1, "1000"),
    "endless size": ("9" * 5000 + "\n1", 1, "3200"),
    "html lines keep their numbers": ("<table><tr><td>1\n<td>2<td>3</tr>\n<tr><td>4<td>x<td>6</table>", 3, '"x"'),
    "names of missing values": ("6,0,2,1\n1,9,3,7\nNA,NA,NA,8\n", 3, '"NA"'),
    "a row of missing values": ("6,0,2,1\n1,9,3,7\nNA,NA,NA,NA\n", 3, '"NA"'),
    "words for values": ("6,0,2,1\n1,9,3,7\nthree,one,three,8\n", 3, "damaged row"),
    "a row in a sentence": ("6 0 2 1\n1 9 3 7\nand the row at the very back is 3 1 3 8", 3, "damaged row"),
    "a row far above": ("first 6021\nthe rest\n1937\n3138", 1, "damaged row"),
    "a row under a heading": ("6021\n1937\nBack row\n3138", 4, "damaged row"),
    "a damaged row after a size line": ("3 4\n6021\n1937\n31.8\n", 4, "damaged row"),
    "two printed grids": ("[6,0,2,1]\n[1,9,3,7]\n\n[6,0,2,1]\n[1,9,3,7]\n", 4, "second input"),
    "two double-spaced grids": ("602\n\n193\n\n\n\n313\n\n821", 7, "second input"),
    "two tables": ("<table><tr><td>1<td>2<td>3<tr><td>4<td>5<td>9</table>\n" * 2, 2, "second input"),
    "two labelled grids": ("Row 1: 602\nRow 2: 193\nRow 1: 313\nRow 2: 821", 3, "second input"),
    "list numbers that do not count": ("1. 6 0 2\n1. 1 9 3", 1, "may be a row's number"),
    "pandas without its index": ("0,1,2,3\n6,0,2,1\n1,9,3,7", 1, "a header or the first row"),
    "pandas without its header": ("0,6,0,2,1\n1,1,9,3,7\n2,3,1,3,8", 1, "an index or the first column"),
    "a column that may be an index": ("key,a,b,c\n1,6,0,2\n2,1,9,3", 2, "a row's label"),
    "a header one short, with no index": ("a,b,c\n6,0,2,1\n1,9,3,7", 2, "a row's label"),
    "a header that the rows continue": ("|1|2|3|\n|-|-|-|\n|4|5|6|\n|7|8|9|", 1, "a header or the first row"),
    "a wide matrix in R": ("     [,1] [,2] [,3]\n[1,] 1 2 3\n[2,] 4 5 6\n     [,4]\n[1,] 7\n[2,] 8", 2, "label"),
    "shortened pandas": ("   0  1  ...  9\n0  6  0  ...  1\n1  1  9  ...  7", 1, "shortened"),
    "half a character of UTF-16": ("1\n3\n".encode("utf-16")[:-1], None, "binary"),
    "a legacy byte in a row": (b"2\n1 1\n1 2\xbd", 3, "not a valid number"),
    "an empty last column": (",a,b,c\n1,6,0,\n2,1,9,", 2, 'no value for the column "c"'),
    "zip": (b"PK\3\4 1\n3", None, "binary"),
    "binary": (bytes(range(256)), 1, "binary"),
}


@pytest.mark.parametrize(("source", "line", "words"), REFUSALS.values(), ids=REFUSALS)
def test_a_refusal_names_the_line_and_the_cause(source, line, words):
    with pytest.raises(InputError) as refusal:
        read(source)
    assert words in str(refusal.value)
    assert refusal.value.line == line
    assert str(refusal.value).startswith(f"line {line}: ") == (line is not None)


@pytest.mark.parametrize(
    "marked",
    [
        "2\n1 1\n1 ▸6",
        "2\n1 1\n  1,   2,  ▸3",
        "2\n1.0 1.0\n1.00e+00 ▸6.0",
        "3 4\n6021\n1937▸5\n3138",
        "3 4\n6021\n\u200b１９\u200b▸ 37\n3138",
        "2\n1&nbsp;1\n&#49;&nbsp;▸x",
        "Input: 2 1 1 1 ▸9",
        "3 4\n6021\n19▸x7\n3138",
        "2 ▸0\n1\n1",
        "> 6,0,2,1\n> 1,9,▸,7",
        "2\n1 1\n1▸",
        '<table>\n<tr><td class="a1">1<td>2\n<td>3<tr><td>4\n  <td><b>▸5.5</b><td>6</table>',
        "'2\\n1 1\\n1 ▸7\\n'",
        "a = array([[1, 2],\n  [np.int64(3), ▸44]])",
        "[[1, 2], [3, 4▸)]",
        ",a,b,c\n0,1,2,3\n1,4,▸-5,6",
        "1\n3 ▸\x07",
    ],
)
def test_a_refusal_gives_the_column_in_the_text_as_typed(marked):
    lines = marked.partition("▸")[0].split("\n")
    line, column = len(lines), len(lines[-1]) + 1
    with pytest.raises(InputError, match=f"^line {line}: at column {column}, ") as refusal:
        read(marked.replace("▸", ""))
    assert refusal.value._column == column


@pytest.mark.parametrize(
    ("text", "problem", "words"),
    [
        ("1\n3\n", "classroom", "rectangles"),
        ("1 1\n3\n", "rectangles", "classroom"),
        ("123\n123", "rectangles", "square"),
    ],
)
def test_the_other_problems_input(text, problem, words):
    with pytest.raises(InputError, match=words):
        read(text, problem)


@pytest.mark.parametrize(
    ("piece", "times", "words"),
    [
        ("1", 64 * 2**20 + 1, "64 MiB"),
        ("[", 3_000_000, "brackets"),
        ("[1]", 3_000_000, "brackets"),
        ("<b>", 3_000_000, "tags"),
        ("&1", 510_000, "entities"),
        ("\n", 3_000_000, "lines"),
        ("1 ", 3_000_000, "3000000 numbers"),
        ("some words\n", 20_000, "lines of words"),
        ("1.00,", 500_000, "500000 numbers"),
        ("1,0;", 500_000, "500000 numbers"),
        ("<a ", 100_000, "no grid"),
        ("<!--", 100_000, "no grid"),
        ("1x", 500_000, "not a valid number"),
        ("1 2 3\n", 3201, "3200"),
    ],
)
def test_huge_input_gets_a_short_refusal(piece, times, words):
    with pytest.raises(InputError, match=words) as refusal:
        read(piece * times)
    assert len(str(refusal.value)) < 250


@pytest.mark.parametrize(
    "piece",
    [
        b"2024-01-05 12:00:01 INFO served 3 4 in 17 ms\n",
        b"1700000000,12.5,33\n",
        b"QUJD",
        b'{"a":1,"b":[2,3]},',
        b"1 2 -4 ",
        b"1",
        bytes(range(256)),
    ],
)
def test_the_wrong_file_is_refused_for_its_beginning(piece):
    """Read to its end, it would be over the limit of lines, or end in a control character."""
    with pytest.raises(InputError, match=r"not a grid|binary") as refusal:
        read(piece * (2**22 // len(piece)) + b"\n" * 300_000 + b"\a")
    assert refusal.value.line == 1


def test_only_the_stray_character_is_the_culprit():
    with pytest.raises(InputError) as refusal:
        read("3 4\n6021\n19x7\n3138")
    assert refusal.value._culprit == "x"


TWO_READINGS = [
    *(
        (text.replace(",", separator), readings)
        for separator in (",", " ", "\t", "  ", ";")
        for text, readings in [
            ("0,1,2\n9,1,5", {"a header": "915", "the first row": "012/915"}),
            ("0,6,8\n1,1,2", {"an index": "68/12", "the first column": "068/112"}),
            ("0,1\n6,8\n1,2", {"a header": "68/12", "the first row": "01/68/12"}),
            ("6,8\n1,2", {"the first row": "68/12"}),
        ]
    ),
    ("68\n12", {"the first row": "68/12"}),
    ("6\n1\n2", {"the first row": "6/1/2"}),
    ("key,a,b\n1,6,0\n2,1,9", {"a row's label": "60/19", "its first cell": "160/219"}),
    ("|1|2|3|\n|-|-|-|\n|4|5|6|\n|7|8|9|", {"a header": "456/789", "the first row": "123/456/789"}),
    ("019\n005\n\n870\n111", {"the start of a second input": "019/005", "a row after a gap": "019/005/870/111"}),
    ("6021\n1937\n31ab", {}),
]


@pytest.mark.parametrize(("text", "readings"), TWO_READINGS)
def test_a_doubt_comes_with_the_grid_of_each_reading(text, readings):
    with pytest.raises(InputError, match="may be") as refusal:
        read(text, preferred="rectangles")
    assert "size line says" not in str(refusal.value)
    assert refusal.value._readings == [(name, "classroom", Grid.sketch(rows)) for name, rows in readings.items()]


@pytest.mark.parametrize("preferred", ["rectangles", "classroom"])
def test_a_reading_is_for_the_selected_problem_if_it_fits(preferred):
    with pytest.raises(InputError) as refusal:
        read("0,1\n1,1\n1,2", preferred=preferred)
    assert [problem for _, problem, _ in refusal.value._readings] == [preferred, "classroom"]


@pytest.mark.parametrize(
    ("data", "line", "words"),
    [
        (b"1\r\n3\r\n", 1, "carriage return"),
        (b"1\n3", 2, "the end of the file"),
        (b"1\n3\n\n", 3, "has a newline"),
        (b"2\n1 1 \n1 2\n", 2, "at column 4, the contest format has a newline"),
        (b"\xef\xbb\xbf1\n3\n", 1, "BOM"),
        (b"1 201\n" + b"0" * 201 + b"\n", 1, "limit of 200"),
    ],
)
def test_strict_accepts_only_the_contest_format(data, line, words):
    assert read(data).grid.rows in (1, 2)
    with pytest.raises(InputError, match=words) as refusal:
        read(data, strict=True)
    assert refusal.value.line == line
