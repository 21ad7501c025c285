"""Reports as text. tests/unit/cli/test_source.py runs GCC's sanitizers for real."""

import pytest

from gridlens.checking.faults import error_line, find_fault

OVERFLOW = "runtime error: signed integer overflow: 5 * -7 cannot be represented in type"


@pytest.mark.parametrize(
    ("report", "sentence"),
    [
        (f"a.cpp:32:9: {OVERFLOW} 'll' (aka 'long long')", "line 32: this multiplication overflows long long."),
        (
            f"/usr/include/numeric:141:9: {OVERFLOW} 'int'\n #0 in f /usr/include/numeric:141\n #1 in main /x/a.cpp:7",
            "line 7: this multiplication overflows int.",
        ),
        ("a.cpp:4:1: runtime error: shift exponent 40 is", "line 4: a shift by 40 is outside this type's width."),
        (
            "basic_string.h:1: Assertion '__pos <= size()' failed.\n #5 in main /x/a.cpp:9",
            "line 9: this index is past the end.",
        ),
        (
            "stl_stack.h:1: Assertion '!this->empty()' failed.\n #5 in main /x/a.cpp:4",
            "line 4: this container is empty.",
        ),
        (f"data.cpp:3:1: {OVERFLOW} 'int'", None),
        ("a.cpp:3: my own debug output", None),
    ],
)
def test_faults(report, sentence):
    fault = find_fault(report, "a.cpp")
    assert (fault and fault.sentence) == sentence


def test_an_error_is_preferred_to_an_earlier_warning():
    assert error_line("a.cpp:1:2: warning: unused\na.cpp:5:2: error: expected ';'", "a.cpp") == 5
    assert error_line("ld: error: undefined symbol: main", "a.cpp") is None
