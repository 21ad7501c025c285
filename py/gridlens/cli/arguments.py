"""The command line's grammar. docs/command-line.md describes it."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from contextlib import suppress
from math import inf

from gridlens import __version__
from gridlens.grids.registry import PROBLEMS

_DECIMAL_HELP = "expect decimals as answers, as the original judge did, and not fractions"
_JSON_HELP = "print one JSON object"
_EXAMPLES = {
    "solve": "gridlens solve input.txt",
    "generate": "gridlens generate classroom --size 3x4 --seed 7",
    "check": "gridlens check classroom --source main.cpp",
    "grade": "gridlens grade auto class.zip --students --feedback feedback",
    "pack": "gridlens pack rectangles my-tests --layout oj",
}


def parse(argv: list[str]) -> Namespace:
    # Everything after "--" is the user's command, flags included. Argparse would drop a second "--".
    split = argv.index("--") if argv[:1] == ["check"] and "--" in argv else len(argv)
    parser = _parser()
    options, unknown = parser.parse_known_args(argv[:split])
    options.command = argv[split + 1 :]
    if options.subcommand == "check" and bool(options.command) == (options.source is not None):
        parser.error(
            "give either --source FILE, or the command that runs your solution after --, as in: "
            "gridlens check classroom -- ./a.out"
        )
    if options.subcommand == "check" and (options.fix or options.fix_seconds):
        options.fix = True
        if options.command:
            parser.error("--fix edits a source file, so it needs --source FILE")
    if unknown:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    if options.subcommand == "grade":
        _check_grade(parser, options)
    return options


def _check_grade(parser: ArgumentParser, options: Namespace) -> None:
    if bool(options.gradebook) != bool(options.column) or (options.maximum and not options.gradebook):
        parser.error("give both --gradebook SHEET and --column NAME, as in: --gradebook marks.csv --column Grade")
    if options.fix_in_feedback and not options.feedback:
        parser.error("--fix-in-feedback needs --feedback DIR")


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="gridlens",
        description="Check and mark solutions to contest problems, and solve two grid problems.",
        epilog="\n  ".join(["examples:", *_EXAMPLES.values()]) + "\n\nFor a command's options: gridlens COMMAND --help",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"gridlens {__version__}")
    subcommands = parser.add_subparsers(dest="subcommand", required=True)

    def subcommand(name: str, summary: str, usage: str | None = None) -> ArgumentParser:
        return subcommands.add_parser(
            name,
            help=summary,
            description=summary,
            usage=usage,
            epilog=f"example:\n  {_EXAMPLES[name]}",
            formatter_class=RawDescriptionHelpFormatter,
            # Abbreviated flags would break as soon as a similar flag is added.
            allow_abbrev=False,
        )

    solve = subcommand("solve", "print the exact answer to one input")
    solve.add_argument("file", nargs="?", default="-", metavar="FILE", help="default: standard input")
    solve.add_argument("--problem", choices=PROBLEMS, help="default: chosen from the input's first line")
    solve.add_argument("--decimal", action="store_true", help="print 10 decimal places")
    solve.add_argument("--json", action="store_true", help=_JSON_HELP)
    solve.add_argument("--strict", action="store_true", help="accept only the exact contest format and limits")

    generate = subcommand("generate", "print a random input")
    generate.add_argument("problem", choices=PROBLEMS)
    generate.add_argument("--size", type=_size, required=True, metavar="N|MxN", help="N by N, or M rows by N columns")
    generate.add_argument(
        "--pattern", default="random", metavar="NAME", help="default: random; an unknown name lists them all"
    )
    generate.add_argument(
        "--seed", type=int, default=0, metavar="K", help="the same seed gives the same input; default: 0"
    )

    usage = "gridlens check PROBLEM|PATH [options] (--source FILE | -- COMMAND...)"
    check = subcommand("check", "find the smallest input that breaks a solution", usage)
    _add_judging(check, list(PROBLEMS))
    check.add_argument("--source", metavar="FILE", help="compile and run this .c, .cpp, .java, .py or .rs file")
    check.add_argument(
        "--search",
        type=_seconds,
        default=0,
        metavar="SECONDS",
        help="after the tests, try new random inputs for this long",
    )
    check.add_argument("--max-size", type=_count, metavar="N", help="skip grids with more than N rows or columns")
    check.add_argument("--seed", type=int, default=0, metavar="K", help="seed of the random tests; default: 0")
    check.add_argument("--input", metavar="FILE", help="check this one input, and no other tests")
    check.add_argument("--fix", action="store_true", help="look for a small edit that makes the source pass")
    check.add_argument(
        "--fix-seconds", type=_seconds, metavar="SECONDS", help="look for a fix for this long; default: 120"
    )
    check.add_argument("--save", metavar="FILE", help="write the failing input here")
    check.add_argument("--json", action="store_true", help=_JSON_HELP)

    grade = subcommand("grade", "mark a class, with a row for each file or student")
    _add_judging(grade, [*PROBLEMS, "auto"])
    grade.add_argument("files", nargs="+", metavar="FILE", help="a source file, a folder or a zip")
    grade.add_argument("--students", action="store_true", help="print a row for each student, not for each file")
    grade.add_argument(
        "--student-depth",
        type=int,
        metavar="N",
        help="0: each FILE is a student; 1: each file or folder in it is; 2: one level deeper",
    )
    grade.add_argument("--code-page", metavar="NAME", help="the encoding of the file names in a zip; default: cp949")
    grade.add_argument("--feedback", metavar="DIR", help="write an HTML file for each student here")
    grade.add_argument("--fix", action="store_true", help="say whose program one small edit would fix")
    grade.add_argument(
        "--fix-in-feedback", action="store_true", help="like --fix, and put each fix in the student's feedback"
    )
    grade.add_argument(
        "--jobs", type=_count, metavar="N", help="how many programs run at once; default: one for each core"
    )
    grade.add_argument(
        "--unconfined", action="store_true", help="run programs without a sandbox, with access to your files"
    )
    form = grade.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print one JSON array")
    form.add_argument("--csv", action="store_true", help="print CSV for a spreadsheet")
    form.add_argument("--gradebook", metavar="SHEET", help="print your course site's CSV with the marks filled in")
    grade.add_argument("--column", metavar="NAME", help="the column of SHEET to fill, by name or number")
    grade.add_argument(
        "--maximum", type=_points, metavar="POINTS", help="that column's full mark; default: read from SHEET"
    )

    pack = subcommand("pack", "write tests with answers for another tool")
    pack.add_argument("problem", choices=PROBLEMS)
    pack.add_argument("out", metavar="OUT", help="a folder, or a file for cph")
    pack.add_argument(
        "--layout", choices=("oj", "kattis", "cph", "icpc"), required=True, help="the tool or format to write for"
    )
    pack.add_argument("--decimal", action="store_true", help=_DECIMAL_HELP)
    return parser


def _add_judging(parser: ArgumentParser, problems: list[str]) -> None:
    parser.add_argument(
        "problem", metavar="PROBLEM|PATH", help=f"{', '.join(problems)}, or your problem's folder or zip"
    )
    parser.add_argument("--decimal", action="store_true", help=_DECIMAL_HELP)
    parser.add_argument(
        "--judge",
        action="store_true",
        help="use the contest's limits, with no extra time or memory for slower languages",
    )
    parser.add_argument(
        "--time-limit",
        type=_seconds,
        metavar="SECONDS",
        help="CPU time for each test; default: depends on the language",
    )


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number of at least 1")
    return int(text)


def _size(text: str) -> tuple[int, int]:
    rows, cross, columns = text.lower().replace("×", "x").partition("x")
    return _count(rows), _count(columns if cross else rows)


def _points(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < inf:
            return float(text)
    raise ArgumentTypeError(f"{text!r} is not a number above 0, such as 20 or 7.5")


def _seconds(text: str) -> float:
    try:
        if 0 < float(text) <= 86400:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"{text!r} is not a number of seconds above 0 and up to a day")
