"""Reports as text. tests/unit/running/ runs GCC's sanitizers for real."""

import pytest

from gridlens.judge.faults import error_line, find_bad_access, find_fault
from gridlens.judge.hints import Hint

OVERFLOW = "runtime error: signed integer overflow: 5 * -7 cannot be represented in type"


@pytest.mark.parametrize(
    ("report", "sentence"),
    [
        (f"a.cpp:32:9: {OVERFLOW} 'll' (aka 'long long')", "line 32: this multiplication overflows long long."),
        (
            f"/usr/include/numeric:141:9: {OVERFLOW} 'int'\n #0 in f /usr/include/numeric:141\n #1 in main /x/a.cpp:7",
            "line 7: this multiplication overflows int.",
        ),
        ("a.cpp:4:1: runtime error: shift exponent 40 is", "line 4: this type cannot be shifted by 40 bits."),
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


HARMLESS = f"a.cpp:3:1: {OVERFLOW} 'int'\n"
ABORT = "\nERROR: AddressSanitizer: ABRT on unknown address\n #5 in main /x/a.cpp:9\n"


@pytest.mark.parametrize(
    ("report", "is_bad_access", "cause"),
    [
        (HARMLESS + "a.cpp:9: runtime error: out-of-bounds index -1", True, "undefined-behaviour"),
        (
            "In function:\n f()\n\nError: attempt to dereference a past-the-end iterator." + ABORT,
            True,
            "undefined-behaviour",
        ),
        (
            "In function:\n f()\n\nError: comparison doesn't meet irreflexive requirements." + ABORT,
            False,
            "undefined-behaviour",
        ),
        ("a.out: a.cpp:9: int main(): Assertion `index < size()' failed." + ABORT, False, "failed-assertion"),
        ("terminate called after throwing an instance of 'std::out_of_range'" + ABORT, False, "uncaught-exception"),
        ("ERROR: AddressSanitizer: stack-overflow\n #0 in f /x/a.cpp:9", False, "undefined-behaviour"),
        (
            "a.cpp:9: runtime error: freopen of standard input\na.cpp:20: runtime error: division by zero",
            False,
            "input-file",
        ),
        (f"a.cpp:9:1: {OVERFLOW} 'int'\na.cpp:2: runtime error: division by zero", False, "undefined-behaviour"),
        (f"/usr/x.h:1:1: {OVERFLOW} 'int'\na.cpp:9: runtime error: Assertion `x' failed.", False, "failed-assertion"),
    ],
)
def test_the_likeliest_fault_is_named_and_only_a_bad_access_fails_a_right_answer(report, is_bad_access, cause):
    fault = find_fault(report, "a.cpp")
    assert (fault.line, fault.cause) == (9, cause)
    assert find_bad_access(report, "a.cpp") == (fault if is_bad_access else None)


def test_a_fault_is_a_hint_alone_or_before_another():
    fault = find_fault(HARMLESS, "a.cpp")
    alone = (
        "Your program has a bug at line 3: this multiplication overflows int. Do it in a wider type, such as long long."
    )
    assert fault.hint(None) == Hint("undefined-behaviour", alone)
    other = Hint("no-output", "Your program prints nothing.", step="statement", evidence="Seen.")
    assert fault.hint(other) == other._replace(text=f"{alone} The tests also show that your program prints nothing.")


def test_an_error_is_preferred_to_an_earlier_warning():
    assert error_line("a.cpp:1:2: warning: unused\na.cpp:5:2: error: expected ';'", "a.cpp") == 5
    assert error_line("ld: error: undefined symbol: main", "a.cpp") is None
