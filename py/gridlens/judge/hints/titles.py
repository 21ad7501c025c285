"""A short title for each cause that any problem can have, by the hint's id. A class's summary shows them."""

TITLES = {
    "endless-loop": "Stuck in an endless loop",
    "too-slow": "Too slow",
    "endless-output": "Prints far too much",
    "input-file": "Uses a file, not standard input or output",
    "deep-recursion": "Recursion goes too deep",
    "exit-status": "Crashes after printing the answer",
    "unrepeatable": "Results differ from run to run",
    "no-output": "Prints nothing",
    "extra-output": "Prints a prompt or debug text",
    "output-format": "Wrong output format",
    "few-places": "Too few decimal places",
    "floating-point": "Floating-point rounding error",
    "overflow": "A number overflows",
    "overflow-32": "Overflows 32 bits",
    "overflow-64": "Overflows 64 bits",
    "modulus": "Right only modulo a prime",
    "leftover-state": "Does not reset between test cases",
    "undefined-behaviour": "Bad index or other undefined behaviour",
    "failed-assertion": "An assertion fails",
    "uncaught-exception": "An exception is not caught",
}
