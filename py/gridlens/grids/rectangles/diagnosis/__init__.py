"""Why a rectangles solution is wrong."""

from gridlens.grids.diagnosis import Observations, Rule, unequal_mirror
from gridlens.grids.grid import Grid
from gridlens.grids.rectangles.diagnosis.explaining import explanation as explanation
from gridlens.grids.rectangles.diagnosis.explaining import explanation_lines as explanation_lines
from gridlens.grids.rectangles.diagnosis.mistakes import detect_mistake
from gridlens.grids.rectangles.diagnosis.pairs import MEASURING_BOARDS, detect_miscount
from gridlens.grids.rectangles.diagnosis.scales import (
    RECOLOURED_BOARDS,
    UNIFORM_BOARDS,
    detect_divisor,
    detect_weights,
    treats_values_alike,
)
from gridlens.grids.rectangles.solver import count_picks
from gridlens.judge.hints import Hint, sentences

_FEWEST_RUNS = 4


def common_denominator(grid: Grid) -> int:
    return count_picks(grid.rows)


def _detect_faulty_part(evidence: Observations) -> Hint | None:
    seen = evidence.seen
    wrong = [run for run in seen if run.is_wrong]
    if len(wrong) < _FEWEST_RUNS or not evidence.reads_its_input:
        return None
    side = min(run.grid.rows for run in wrong)
    facts = [f"The smallest board that it failed has N = {side}." if side > 1 else "It is wrong even for N = 1."]
    uniform = [run for run in seen if len(set(run.grid.cells)) == 1 and run.grid.rows >= side]
    if len(uniform) >= _FEWEST_RUNS and not any(run.is_wrong for run in uniform):
        facts.append("It is right on boards whose cells are all equal.")

    is_alike = treats_values_alike(seen)
    if is_alike is False:
        return Hint(
            "values-mixed",
            "Your program probably mixes up the counts of different values. Check the loop over the values, and look "
            "for a sum or array that is overwritten, or not reset before the next value.",
            evidence=sentences(
                "It was run on one pattern filled with different values, and its output did not change as it should.",
                *facts,
            ),
        )
    if mirror := unequal_mirror(evidence):
        return Hint(
            "wrong-total",
            "Your program gives a different result when the board is flipped or turned, which should change nothing. "
            "Check its indexes, loop bounds and running sums.",
            mirror,
            evidence=sentences(*facts, mirror.caption),
        )
    # A wrong count fails on most boards, while a bug in printing may fail on only a few.
    if is_alike and any(run.is_wrong for run in uniform) and 2 * len(wrong) > len(seen):
        return Hint(
            "wrong-total",
            "Your program probably miscounts the rectangles, or the cells in them. Work out a 2 × 2 board by hand, "
            "and compare your counts with the program's.",
            evidence=sentences("It treats all five values in the same way, so they are not the likely cause.", *facts),
        )
    return None


PROBES = (*UNIFORM_BOARDS, *RECOLOURED_BOARDS.values(), *MEASURING_BOARDS)
MISTAKE_RULES = (
    Rule("wrong-pick-count", "probes", detect_divisor, "Divides by the wrong number of rectangles", "all-picks"),
    Rule("value-left-out", "probes", detect_weights, "Leaves out a value", "pick"),
    Rule("value-weights", "probes", detect_weights, "Weights the values wrongly", "pick"),
    Rule("wrong-score", "probes", detect_mistake, "Wrong formula for the score", "pick"),
    Rule("values-mixed", "probes", detect_mistake, "Mixes up the counts of different values", "pick"),
    Rule("square-of-mean", "probes", detect_mistake, "Averages before squaring", "all-picks"),
    Rule("misses-rectangles", "probes", detect_mistake, "Leaves out some rectangles", "all-picks"),
    Rule("prefix-sums", "probes", detect_mistake, "Wrong corner in a prefix sum", "corners"),
    Rule("pairs-counted-once", "probes", detect_miscount, "Counts each pair once, not twice", "pairs"),
    Rule("pair-counting", "probes", detect_miscount, "Miscounts the rectangles around a pair", "pairs"),
    Rule("rectangle-counting", "probes", detect_miscount, "Miscounts the rectangles around a cell", "pairs"),
)
GENERAL_RULES = (
    Rule("values-mixed", "probes", _detect_faulty_part),
    Rule("wrong-total", "probes", _detect_faulty_part, "Adds up the wrong total"),
)
STEPS_OF_SHARED_IDS = {
    "too-slow": "one-row",
    **dict.fromkeys(("overflow", "overflow-32", "overflow-64", "overflow-in-gcd"), "overflow"),
    **dict.fromkeys(("overflow-in-denominator", "lost-digits", "floating-point"), "overflow"),
}
