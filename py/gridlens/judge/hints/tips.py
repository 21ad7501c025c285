"""All advice that depends on the solution's language. A hint's own text must suit every language.

A language that a tip leaves out gets no extra sentence, and neither does a command or pasted output.
"""

from typing import Literal

from gridlens.judge.orders import Language

Tip = Literal[
    "standard-input",
    "standard-output",
    "prompts",
    "rows-as-text",
    "list-items",
    "decimal-places",
    "padding",
    "64-bits",
    "128-bits",
    "double",
    "no-floats",
    "integer-division",
    "recursion",
    "exit-status",
    "unrepeatable",
]

_NUMPY = "Python's own integers never overflow, so look at any NumPy arrays or other numbers of a fixed size."


def _c_and_cpp(advice: str) -> dict[Language, str]:
    return {"c": f"In C, {advice}", "cpp": f"In C++, {advice}"}


TIPS: dict[Tip, dict[Language, str]] = {
    "standard-input": {
        "python": "In Python, read with input() or sys.stdin.",
        **_c_and_cpp("remove any call to freopen."),
        "java": "In Java, read from System.in.",
        "rust": "In Rust, read from io::stdin().",
    },
    "standard-output": {
        "python": "In Python, check that the line with print() is really reached.",
        **_c_and_cpp("remove any call to freopen."),
        "java": "In Java, a PrintWriter prints nothing until you flush it.",
    },
    "prompts": {"python": 'In Python, input("...") prints its text too, so write input() with nothing inside.'},
    "rows-as-text": {
        "python": "In Python, input().strip() gives one row as a string.",
        "c": 'In C, scanf("%s", row) reads one row into an array of char.',
        "cpp": "In C++, cin >> row reads one row into a string.",
        "java": "In Java, a Scanner's next() gives one row as a String.",
        "rust": "In Rust, call trim() on each line that you read.",
    },
    "list-items": {"python": "In Python, print(*items) prints a list without brackets or commas."},
    "decimal-places": {
        "python": 'In Python, print(f"{x:.9f}") prints nine places.',
        **_c_and_cpp('printf("%.9f", x) prints a double with nine places.'),
        "java": 'In Java, System.out.printf("%.9f", x) prints nine places.',
        "rust": 'In Rust, println!("{:.9}", x) prints nine places.',
    },
    "padding": {
        "python": "In Python, you can print an integer of any size in one piece.",
        **_c_and_cpp('printf("%018lld", part) pads a part to 18 digits.'),
        "java": "In Java, a BigInteger prints in one piece.",
        "rust": "In Rust, an i128 prints in one piece.",
    },
    "64-bits": {
        "python": _NUMPY,
        **_c_and_cpp("long long has 64 bits, and int has only 32."),
        "java": "In Java, long has 64 bits, and int has only 32.",
        "rust": "In Rust, i64 has 64 bits.",
    },
    "128-bits": {
        "python": _NUMPY,
        **_c_and_cpp("__int128 has 128 bits, but you must print it digit by digit."),
        "java": "In Java, BigInteger holds a number of any size.",
        "rust": "In Rust, i128 has 128 bits.",
    },
    "double": {
        "python": "Python's own floats have 64 bits, so look for NumPy's float32.",
        **_c_and_cpp("write double instead of float."),
        "java": "In Java, write double instead of float.",
        "rust": "In Rust, write f64 instead of f32.",
    },
    "no-floats": {
        "python": "In Python, / always gives a float, so divide with // instead.",
        **_c_and_cpp("look for double, float and pow."),
        "java": "In Java, look for double, float and Math.pow.",
        "rust": "In Rust, look for f64 and f32.",
    },
    "integer-division": {
        "python": "In Python, // and int() drop everything after the decimal point.",
        **_c_and_cpp("dividing one integer by another drops the remainder."),
        "java": "In Java, dividing one integer by another drops the remainder.",
        "rust": "In Rust, dividing one integer by another drops the remainder.",
    },
    "recursion": {
        "python": "In Python, sys.setrecursionlimit also allows deeper recursion.",
        **_c_and_cpp("a large array inside a function fills the stack too, so make it global."),
        "java": "In Java, a new Thread with a larger stack also allows deeper recursion.",
    },
    "exit-status": {
        "python": "In Python, look for one input() too many.",
        **_c_and_cpp("check that main returns 0."),
    },
    "unrepeatable": {
        "python": "In Python, the order of a set of strings can change from run to run.",
        **_c_and_cpp("look first for a variable that is never set, or an index outside an array."),
        "rust": "In Rust, the order of a HashMap changes from run to run.",
    },
}
