"""Every hint, in the order in which the rules are tried: the cheapest and most specific first.

A rule that can give several ids has a row for each. An id that several rules give has its meaning and its
lesson step in the first of their rows. docs/hints.md lists the meanings.
"""

from gridlens.grids.diagnosis import Rule
from gridlens.grids.hints import arithmetic, conditions, inputs, sizes, values
from gridlens.grids.hints.evidence import Evidence
from gridlens.grids.problem import GridProblem
from gridlens.judge.hints import endings


def rules_for(problem: GridProblem) -> list[Rule[Evidence]]:
    return [
        Rule("other-problem", "samples", inputs.detect_other_problem, "It solves the other problem"),
        Rule("endless-loop", "samples", endings.detect_endless_loop, "A time-out on a tiny grid"),
        Rule("too-slow", "samples", endings.detect_slowness, "A time-out after smaller grids passed"),
        Rule("endless-output", None, endings.detect_flood, "It floods stdout or stderr"),
        Rule("input-file", None, endings.detect_missing_file, "It opens a file"),
        Rule("deep-recursion", None, endings.detect_deep_recursion, "Its stack runs out"),
        Rule("exit-status", None, endings.detect_late_crash, "It fails after printing the answer"),
        Rule("lost-digits", None, arithmetic.detect_lost_digits, "A number loses digits in printing"),
        Rule("overflow-64", None, arithmetic.detect_narrow_numerator, "Exactly what 64-bit overflow gives"),
        Rule("overflow-in-gcd", "random-grids", arithmetic.detect_narrow_gcd, "The gcd's type is too narrow"),
        Rule("output-format", None, arithmetic.detect_reversed_digits, "Wrong spaces, commas or order", "statement"),
        Rule("overflow-64", None, arithmetic.detect_wrapping),
        Rule("overflow-32", None, arithmetic.detect_wrapping, "Exactly what 32-bit overflow gives"),
        Rule("modulus", None, arithmetic.detect_wrapping, "Right only modulo a prime"),
        Rule("overflow-in-denominator", None, arithmetic.detect_narrow_denominator, "The divisor overflows"),
        Rule("floating-point", None, arithmetic.detect_rounding, "A float loses precision"),
        Rule("extra-output", None, endings.detect_misprint, "A prompt or a debug print"),
        Rule("wrong-mode", None, endings.detect_misprint, "A decimal for a fraction, or the reverse"),
        Rule("whole-number-format", None, endings.detect_misprint, "The /1 is missing or extra", "statement"),
        Rule("unreduced", None, endings.detect_misprint, "Not in lowest terms", "statement"),
        Rule("output-format", None, endings.detect_misprint),
        Rule("floating-point", None, endings.detect_misprint),
        Rule("unrepeatable", "random-grids", endings.detect_unrepeatable, "Two runs on one input differ"),
        Rule("floating-point", "random-grids", sizes.detect_drift),
        Rule("size-limit", "sizes", sizes.detect_size_limit, "It fails from some size on"),
        Rule("overflow", "sizes", sizes.detect_magnitude, "It fails only where the total is large"),
        Rule("floating-point", "sizes", sizes.detect_magnitude),
        Rule("input-format", "formats", inputs.detect_format, "It expects another input format", "statement"),
        Rule("ignores-input", "probes", values.detect_constant, "One output for every grid"),
        Rule("few-places", None, values.detect_few_places, "Too few decimal places"),
        *problem.diagnosis.MISTAKE_RULES,
        Rule("rounded-to-whole", "probes", values.detect_relation, "The answer without its fractional part"),
        Rule("wrong-factor", "probes", values.detect_relation, "A fixed multiple of the answer"),
        Rule("wrong-offset", "probes", values.detect_relation, "The answer plus a fixed amount"),
        Rule("output-format", "probes", values.detect_relation),
        Rule("floating-point", "probes", values.detect_near_misses),
        Rule("bad-reduction", "probes", values.detect_one_right_part, "Only one part of the fraction is right"),
        Rule("lost-digits", "probes", values.detect_one_right_part),
        Rule("output-format", "probes", values.detect_one_right_part),
        Rule("single-cell", "more-failures", conditions.detect_condition, "It fails only on 1 × 1"),
        Rule("single-line", "more-failures", conditions.detect_condition, "It fails only on one row or column"),
        Rule("not-square", "more-failures", conditions.detect_condition, "It fails only where the sides differ"),
        Rule("odd-or-even-size", "more-failures", conditions.detect_condition, "It fails on every second size"),
        Rule("zero-answer", "more-failures", conditions.detect_condition, "It fails only where the answer is 0"),
        Rule("leading-zero", "more-failures", conditions.detect_condition, "It reads a row as a number"),
        Rule("certain-value", "more-failures", conditions.detect_condition, "It fails with, or without, some value"),
        Rule("whole-number-format", "more-failures", conditions.detect_condition),
        Rule("ignores-cells", "probes", inputs.detect_ignored_cells, "A row, column or cell has no effect"),
        *problem.diagnosis.GENERAL_RULES,
        Rule("no-output", None, values.detect_unreadable, "It prints nothing"),
        Rule("not-a-number", None, values.detect_unreadable, "Its output is not one number"),
        # The checked build runs last, and the judge gives these.
        Rule("undefined-behaviour", None, None, "The checked build found a bad index or an overflow"),
        Rule("failed-assertion", None, None, "Its own assertion fails"),
        Rule("uncaught-exception", None, None, "A C++ exception is not caught"),
    ]
