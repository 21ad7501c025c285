"""The rules, with no compiler. tests/unit/fronts/ tries them with real ones."""

import pytest

from gridlens.judge.gcc_compat.argument_order import find_unordered_call
from gridlens.judge.gcc_compat.extensions import rewrite_extensions
from gridlens.judge.gcc_compat.formats import rewrite_formats
from gridlens.judge.gcc_compat.lacks import find_lack
from gridlens.judge.gcc_compat.messages import complaints_in
from gridlens.judge.gcc_compat.wasm32 import PAGE, mark_tries, may_mix_longs, widen_long

WIDENED = {
    "long a; unsigned long int b; long unsigned c;": "long long a; unsigned long long int b; long long unsigned c;",
    "#define int long\nlong x;": "#define int long long\nlong long x;",
    "1L << 40 | 0xFFul | 1'000lu": "1LL << 40 | 0xFFuLL | 1'000LLu",
    'printf("%ld/%-5lu %%ld %lf %lld", LONG_MAX)': 'printf("%lld/%-5llu %%ld %lf %lld", LLONG_MAX)',
    "labs(stol(s)) + __builtin_clzl(x) + b.to_ulong()": "llabs(stoll(s)) + __builtin_clzll(x) + b.to_ullong()",
    '"%zu %Ld %.9llf %I64d"': '"%llu %lld %.9Lf %64d"',
    "uint_fast32_t x;": "uint_fast64_t x;",
}
NOT_WIDENED = [
    "long long a; long int long b; long double c; double long d; long \\\n long e; operator long long();",
    "int longest, a1l; 1LL + 1.0L + 1e5L + 2ull;",
    """// long\n/* long\n*/ puts("long \\" long"); char quote = '"'; int n = 1'000'000; llabs(n);""",
]
READERS = """#define rep(i, a, b) for (int i = a; i < b; i++)
#define NEXT in<int>()
inline char gc() { return getchar_unlocked(); }
template <class T> T in() { T x = gc(); return x; }
int digit() { return *p++ - '0'; }
auto word = [&]() { string s; cin >> s; return s; };
char get() { return gc(); } int get(int x) { return parent[x]; }
int dfs(int v) { seen++; return memo[v] = 1; }
"""


def test_only_long_and_what_goes_with_it_is_widened():
    assert [widen_long(text) for text in [*WIDENED, *NOT_WIDENED]] == [*WIDENED.values(), *NOT_WIDENED]


def test_only_a_program_with_both_kinds_of_long_costs_a_second_pass():
    texts = ["long long a = 1LL;", "long a; int64_t b;", "long a = 1LL;", "int64_t a; long long b;"]
    assert list(map(may_mix_longs, texts)) == [False, False, True, True]


def test_a_try_block_is_marked_but_not_a_word_that_holds_it_a_string_or_a_comment():
    others = 'struct entry { }; puts("try {"); // try {'
    assert mark_tries(f"try\n{{ f(); }} {others}") == f"try\n{{ __gridlens_try __gridlens_open; f(); }} {others}"


def test_only_what_the_compiler_refused_is_rewritten():
    text = "main() {\n  sets[2] = {0};\n  int a[n] = {0};\n}"

    def refusing(error):
        return rewrite_extensions({"a.cpp": text}, complaints_in(f"a.cpp:{error}"), False)["a.cpp"]

    assert refusing("1:1: error: a type specifier is required for all declarations") == f"signed {text}"
    assert refusing("1:1: error: expected ';'") == text
    # After a #line, only the range has the true line.
    lines = refusing("2:9:{3:9-3:10}: error: variable-sized object may not be initialized").split("\n")
    assert (lines[1], lines[2].partition(",")[0]) == ("  sets[2] = {0};", "  int a[n]")


def test_an_argument_is_found_by_its_bytes_and_inside_a_macros_use():
    places = ["1:17:{1:17-1:18}{1:12-1:14}", "2:15:{2:1-2:26}{2:1-2:26}", "2:24:{2:1-2:26}{2:1-2:26}"]
    warning = "warning: format specifies type 'int' but the argument has type 'll' (aka 'long long')"
    files = {"a.c": 'printf("답%d", x);\nshow("%d %d", f(a, b), c);'}
    assert rewrite_formats(files, "".join(f"a.c:{place}: {warning}\n" for place in places)) == {
        "a.c": 'printf("답%d", (unsigned)(x));\nshow("%d %d", (unsigned)(f(a, b)), (unsigned)(c));'
    }


@pytest.mark.parametrize(
    "code",
    [
        "setup(in<int>(), in<int>());",
        "Seat seat(1, NEXT - 1, 2 * NEXT);",
        "v.emplace_back(digit(), abs(digit()));",
        "make_pair<string, string>(word(), word());",
        "add(a[i++], a[i++]);",
        "link(++count, count);",
    ],
)
def test_a_call_whose_arguments_depend_on_their_order_is_found(code):
    assert find_unordered_call(READERS + code) == READERS.count("\n") + 1


def test_what_has_an_order_or_needs_none_is_let_through():
    code = """int a = NEXT, b = NEXT; Seat seat{NEXT, NEXT}; f({NEXT, NEXT}, 1); rep(i, NEXT, NEXT) f(NEXT, a);
    for (a = NEXT, b = NEXT; a < b; a++, b -= a) while (cin >> a, cin >> b) max(dfs(a), dfs(b));
    join(get(a), get(b)); f(i++, seat.i, p->i); f(++seat.i, seat); sort(a, a + n, [&](int) { n++; }); // f(i++, i)"""
    assert find_unordered_call(READERS + code) is None


@pytest.mark.parametrize(
    ("error", "platform", "is_lacking"),
    [
        ("no member named '_Find_first' in 'std::bitset<9>'", "darwin", True),
        ("no member named '_Find_frist' in 'std::bitset<9>'", "darwin", False),
        ("use of undeclared identifier '__lg'; did you mean 'std::__lg'?", PAGE, False),
        ("use of undeclared identifier 'alarm'", PAGE, True),
        ("redefinition of 'alarm'", PAGE, False),
        ("'getchar_unlocked' was not declared in this scope", "win32", True),
        ("'getchar_unlocked' was not declared in this scope", "linux", False),
        ("sys/resource.h: No such file or directory", "win32", True),
    ],
)
def test_a_name_is_lacking_only_if_it_is_missing_and_spelt_right(error, platform, is_lacking):
    errors = complaints_in(f"a.cpp:1:1: error: {error}\n")
    assert bool(find_lack(errors, False, platform in ("darwin", PAGE), platform)) == is_lacking
