"""Every hint, in the order in which the rules are tried: the cheapest and most specific first.

A rule that can give several ids has a row for each. An id that several rules give has its title and its
lesson step in the first of their rows. Ids that any problem can have get their titles from judge/hints/titles.py.
"""

from gridlens.grids.diagnosis import Rule
from gridlens.grids.hints import arithmetic, conditions, inputs, sizes, values
from gridlens.grids.hints.evidence import Evidence
from gridlens.grids.problem import GridProblem
from gridlens.judge.hints import endings


def rules_for(problem: GridProblem) -> list[Rule[Evidence]]:
    return [
        Rule("other-problem", "samples", inputs.detect_other_problem, "Solves the other problem"),
        Rule("endless-loop", "samples", endings.detect_endless_loop),
        Rule("too-slow", "samples", endings.detect_slowness),
        Rule("endless-output", None, endings.detect_flood),
        Rule("input-file", None, endings.detect_missing_file),
        Rule("deep-recursion", None, endings.detect_deep_recursion),
        Rule("exit-status", None, endings.detect_late_crash),
        Rule("lost-digits", None, arithmetic.detect_lost_digits, "Loses digits when printing"),
        Rule("overflow-64", None, arithmetic.detect_narrow_numerator),
        Rule("overflow-in-gcd", "random-grids", arithmetic.detect_narrow_gcd, "The gcd overflows"),
        Rule("output-format", None, arithmetic.detect_reversed_digits, step="statement"),
        Rule("overflow-64", None, arithmetic.detect_wrapping),
        Rule("overflow-32", None, arithmetic.detect_wrapping),
        Rule("modulus", None, arithmetic.detect_wrapping),
        Rule("overflow-in-denominator", None, arithmetic.detect_narrow_denominator, "The denominator overflows"),
        Rule("floating-point", None, arithmetic.detect_rounding),
        Rule("extra-output", None, endings.detect_misprint),
        Rule("wrong-mode", None, endings.detect_misprint, "Mixes up decimal and fraction"),
        Rule("whole-number-format", None, endings.detect_misprint, "Missing or extra /1", "statement"),
        Rule("unreduced", None, endings.detect_misprint, "Fraction is not reduced", "statement"),
        Rule("output-format", None, endings.detect_misprint),
        Rule("floating-point", None, endings.detect_misprint),
        Rule("unrepeatable", "random-grids", endings.detect_unrepeatable),
        Rule("floating-point", "random-grids", sizes.detect_drift),
        Rule("size-limit", "sizes", sizes.detect_size_limit, "Fails only on larger grids"),
        Rule("overflow", "sizes", sizes.detect_magnitude),
        Rule("floating-point", "sizes", sizes.detect_magnitude),
        Rule("input-format", "formats", inputs.detect_format, "Expects another input format", "statement"),
        Rule("ignores-input", "probes", values.detect_constant, "Ignores the grid's values"),
        Rule("few-places", None, values.detect_few_places),
        *problem.diagnosis.MISTAKE_RULES,
        Rule("rounded-to-whole", "probes", values.detect_relation, "Rounds to a whole number"),
        Rule("wrong-factor", "probes", values.detect_relation, "Off by a constant factor"),
        Rule("wrong-offset", "probes", values.detect_relation, "Off by a constant amount"),
        Rule("output-format", "probes", values.detect_relation),
        Rule("floating-point", "probes", values.detect_near_misses),
        Rule("bad-reduction", "probes", values.detect_one_right_part, "Reduces the fraction wrongly"),
        Rule("lost-digits", "probes", values.detect_one_right_part),
        Rule("output-format", "probes", values.detect_one_right_part),
        Rule("single-cell", "more-failures", conditions.detect_condition, "Fails only on 1 × 1"),
        Rule("single-line", "more-failures", conditions.detect_condition, "Fails only on one row or column"),
        Rule("not-square", "more-failures", conditions.detect_condition, "Fails only on non-square grids"),
        Rule(
            "odd-or-even-size", "more-failures", conditions.detect_condition, "Fails only on odd or only on even sizes"
        ),
        Rule("zero-answer", "more-failures", conditions.detect_condition, "Fails only when the answer is 0"),
        Rule("leading-zero", "more-failures", conditions.detect_condition, "Drops a row's leading zeros"),
        Rule("certain-value", "more-failures", conditions.detect_condition, "Fails only with certain cell values"),
        Rule("whole-number-format", "more-failures", conditions.detect_condition),
        Rule("ignores-cells", "probes", inputs.detect_ignored_cells, "Ignores a row, column or cell"),
        *problem.diagnosis.GENERAL_RULES,
        Rule("no-output", None, values.detect_unreadable),
        Rule("not-a-number", None, values.detect_unreadable, "Output is not one number"),
        # The checked build runs last, and the judge gives these.
        Rule("undefined-behaviour", None, None),
        Rule("failed-assertion", None, None),
        Rule("uncaught-exception", None, None),
    ]
