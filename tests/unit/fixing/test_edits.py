"""Each kind of edit turns a slip into what its author meant, to the character."""

import pytest

from gridlens.fixing import c_syntax, python_syntax
from gridlens.fixing.difference import lines_changed
from gridlens.fixing.edits import KINDS, Clues, edits_of
from gridlens.fixing.syntax import Unreadable, changed
from gridlens.grids.adapter import GridAdapter
from gridlens.grids.registry import PROBLEMS

EVERY_SIGN = Clues(["large", "crash"])


def main(body):
    return f"int n, m, s, a[9][9];\nint main() {{\n{body}\n}}"


# A kind, a language, and a program in which «slip|meant» marks the difference.
EXAMPLES = [
    ("a comparison", "python", "n = 3\nif 0 «<|<=» n:  # é\n    print('é', n)"),
    ("a comparison", "cpp", main("vector<vector<int>> v; for (int i = 0; i«<=|<»n; i++) s++;")),
    ("an operator", "python", "n = 3\nprint('é', n «/|//» 2)"),
    ("an operator", "c", main("s = n«-|+»1;")),
    ("a sign", "cpp", "int dx[] = {1, «|-»1};"),
    ("a sign", "python", "a = b = 1\nprint(2 * «|abs»(a - b))"),
    ("a bound", "python", "n = 3\nfor i in range(1, n«| + 1»):\n    print(i)"),
    ("a bound", "c", main("s = m * «n|(n - 1)»;")),
    ("a constant", "c", "#define VALUES «4|5»\n" + main("")),
    ("a constant", "python", "best = [«0|-10**9»] * 10"),
    ("a name", "cpp", main("for (int i = 0; i < n; i++) for (int j = 0; j < m; «i|j»++) s++;")),
    ("a name", "cpp", main("s = 1LL * «n|m»;")),
    ("a name", "python", "def f(n, m):\n\treturn [j for j in range(«n|m»)]"),
    ("the order of two names", "c", main('scanf("%d %d", &«n, &m|m, &n»);')),
    ("the order of two names", "python", "a = i = j = 0\nprint(a«[i][j + 1]|[j + 1][i]»)"),
    ("a factor or a term", "python", "s = n = 1\ns += «n - 1|2 * (n - 1)»"),
    ("a factor or a term", "cpp", main("s = n« + 2 * a[0][0]|» - m;")),
    ("a cast", "cpp", main("long long q = «|(long long)»n * n;")),
    ("a wider type", "cpp", "typedef «long long|__int128» ll;"),
    ("an array's size", "c", "int a«[100][100]|[205][205]»;"),
    ("if or while", "c", main("«if|while» (n % 2 == 0) n /= 2;")),
    ("break or continue", "python", "for i in 1, 2:\n    if i: «break|continue»"),
    ("brackets in a macro", "c", "#define SQ(x) («x * x|(x) * (x)»)"),
    ("copying a shared list", "python", "n = 2\nt = «[[0] * n] * (n + 1)|[[0] * n for _ in range(n + 1)]»"),
    ("how a whole number is printed", "python", 'x = 1\nprint(«x|*x.as_integer_ratio(), sep="/"»)'),
    ("removing a statement", "python", "n = 3\n«print('n', n)  # debugging\n|»print(n)"),
    ("removing a statement", "c", main("s = 1; «n = 0; |»m = 2;")),
    ("the order of two statements", "c", main("«  s += n; // sum\n  n++;|  n++;\n  s += n; // sum»")),
    ("moving a statement into a block", "python", "s = 0\nfor i in 1, 2:\n  t = i\n«|  »s += t  # sum"),
    ("moving a statement into a block", "c", main("if (n) «s++; m++; |{ s++; m++; } »return 0;")),
    (
        "moving a statement into a block",
        "c",
        main("«int t = 0;\nwhile (n--) {\n|while (n--) {\n\tint t = 0;\n»\tt++;\n}"),
    ),
    ("moving a statement out of a block", "python", "for i in 1, 2:\n    t = i\n«    |»print(t)"),
    ("undoing a swap", "cpp", main("  swap(n, m);\n  s = f(n);«|\n  swap(n, m);»")),
    ("copying a shared list", "python", "a = [1]\nb = a«|[:]»"),
    ("a name", "python", "i = 0\na = b = c = d = e = f = g = h = 1\nprint(«a|i»)"),
    ("a name", "cpp", main("s = p.second + p.«first|second»;")),
    ("a factor or a term", "cpp", main("a[n][m] = «s|max(a[n][m], s)»;")),
    ("a missing bounds check", "python", "x = y = n = 1\nif «|0 <= »x + 1 < n and 0 <= y < n:\n    print(x)"),
    ("a missing bounds check", "python", "x = n = 1\nprint([x for x in range(n) if 0 <= x«| < n»])"),
    ("a missing bounds check", "c", main("if («|s >= 0 && »s < n && a[s][0]) m++;")),
    ("a missing bounds check", "cpp", main("while (s < n) { if (m < 0«| or m >= n») continue; }")),
    ("a missing check before an index or a division", "python", "a = i = 0\n«|if i - 1 >= 0: »print(a[i - 1])"),
    ("a missing check before an index or a division", "c", main("while (s < n) if («|m + 1 < n && »a[m + 1][0]) s++;")),
    (
        "a missing check before an index or a division",
        "c",
        main("while (n--) {\n«|  if (m < 0) continue;\n»  int t = a[m][0];\n}"),
    ),
    ("a missing check before an index or a division", "python", "a = []\nprint(12 // «len(a)|max(1, len(a))»)"),
    ("removing a special case", "c", main("«if (m == 1) {\n  s = 0;\n  return 0;\n}\n|»s++;")),
    ("removing a special case", "c", main("if (n) s = 1;« else if (m == 1) s = 0;|»")),
    ("removing a special case", "c", main("s = «m == 1 ? 0 : |»n + 1;")),
    ("removing a special case", "c", main("if (n == 1« && m == 1|») s = 0;")),
    ("removing a special case", "python", "m = 1\n«if m == 1:\n    m = 0\nelse:\n    m += 1\n    |m += 1\n»m *= 2"),
    ("removing a special case", "python", "m = 1\nif m > 5:\n    m = 0\n«elif m == 1:\n    m = 3\n|»else:\n    m = 7"),
    ("removing a special case", "python", "m = 1\nprint(«0 if m == 1 else |»m + 1)"),
    ("the order of operations", "c", main("s = s + «a[n][m] == n|(a[n][m] == n)»;")),
    ("the order of operations", "python", "a = b = 1\nprint(«a + b|(a + b)» * 2)"),
    ("the order of operations", "c", main("s = n «/ 2 * (n + 1)|* (n + 1) / 2»;")),
    ("a number's type", "python", "x = 0.5\nprint(«int|round»(x * 12))"),
    ("a number's type", "python", "p = q = g = 1\np = p «/ g\nq = q /|// g\nq = q //» g"),
    ("a number's type", "c", main("s = INT_MIN«| / 2»;")),
    ("how text is read", "python", "row = input()«|.strip()»"),
    ("how text is read or printed", "c", main('printf("%lld%«|018»lld", n, m);')),
    ("a missing initial value", "c", main("int t«| = 0», u;")),
    ("a reference", "cpp", main("for (auto «|&»row : a) cin >> row;")),
    ("if or else if", "c", main("if (n) s++; «else |»if (m) s++;")),
    ("restoring a saved value", "c", main("  int t = a[n][m];\n  a[n][m] = 9;\n  s = f();«|\n  a[n][m] = t;»")),
    ("resetting a sum", "c", main("while (n--) {\n«|  s = 0;\n»  s += m;\n}")),
]


def read(text, language):
    return python_syntax.read(text) if language == "python" else c_syntax.read(text, language)


def edits(text, language, clues=EVERY_SIGN):
    found = edits_of(read(text, language), GridAdapter(PROBLEMS["classroom"]), clues)
    return {changed(text, edit.changes): edit for edit in found}


@pytest.mark.parametrize(("kind", "language", "example"), EXAMPLES)
def test_an_edit_gives_what_was_meant(kind, language, example):
    before, _, rest = example.partition("«")
    choice, _, after = rest.partition("»")
    slip, meant = (f"{before}{middle}{after}\n" for middle in choice.split("|"))
    if language != "python":
        meant = meant.replace(" or ", " || ")
    found = edits(slip, language)[meant].kind
    assert found.name == kind
    assert found.is_any_length or 1 <= lines_changed(slip, meant) <= 3


def test_every_kind_has_an_example():
    assert {kind.name for kind in KINDS} == {kind for kind, _, _ in EXAMPLES}


def test_the_cause_and_the_line_choose_what_comes_first():
    text = main("s = n < 3;\nlong long q = n * m;\ns = m * n;") + "\n"
    assert next(iter(edits(text, "c", Clues()).values())).kind.name == "a comparison"
    assert not any(edit.kind.name == "a cast" for edit in edits(text, "c", Clues()).values())
    assert "s = (long long)m * n;" in next(iter(edits(text, "c", Clues(["overflow-32"], line=5))))


def test_only_a_variable_that_is_in_reach_is_put_in():
    text = main("for (int i = 0; i < 3; i++) { int k = i; }\nauto f = [](int p) { return p; };\ns = n;\nint z;") + "\n"
    last_lines = {edited.split("\n")[4] for edited, edit in edits(text, "cpp").items() if edit.kind.name == "a name"}
    assert {line for line in last_lines if line.startswith("s =")} == {"s = n;", "s = m;", "s = s;", "s = f;"}


def test_a_macros_parameters_are_not_in_reach_outside_it():
    text = "#define N 9\n#define TWICE(a) (a + a)\nint s, n;\nint main() { s = n; return N + 1; }\n"
    put_in = {edited.split("s = ")[1][0] for edited in edits(text, "cpp") if "s = " in edited}
    assert "N" in put_in
    assert "a" not in put_in


def test_comments_and_strings_are_left_alone():
    for language, text in [
        ("python", 'print("1 < 2")  # 1 < 2\n'),
        ("cpp", main('puts("1 < 2"); /* 1 < 2 */ // 1 < 2') + "\n"),
    ]:
        assert not [edited for edited in edits(text, language) if "<=" in edited]


@pytest.mark.parametrize(("language", "text"), [("python", "print(\n"), ("c", "#define END }\nint main() { END\n")])
def test_what_cannot_be_parsed_is_refused(language, text):
    with pytest.raises(Unreadable):
        read(text, language)


def test_a_range_never_runs_from_one_array_into_another():
    text = "int p[9], q[9];\nint main() { q[0] = 1; fill(p, p + 9, 0); }\n"
    assert not [edited for edited in edits(text, "cpp") if "fill(p, q" in edited or "fill(q, p" in edited]


def test_a_number_keeps_its_suffix():
    assert [token.text for token in read("long long x = 1LL-2ull;\n", "cpp").tokens][4:7] == ["1LL", "-", "2ull"]
