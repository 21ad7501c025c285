"""What a small grid puts to the test, by the definitions. A solution that is wrong on a feature fails there."""

from itertools import combinations, product

from gridlens.grids.classroom.definition import neighbours, swapped, total_attention

DIGIT_PAIRS = list(combinations(range(10), 2))
REACHES = ("near", "far")
SEATS = ("end", "middle", "corner", "border", "inside")
"""The first two are in a class of one row or column."""
_NEAR_SEATS = ["end middle", "middle middle", "corner corner", "border corner", "border border", "border inside"]
_NEAR_SEATS += ["inside inside"]
_FAR_SEATS = [*_NEAR_SEATS, "end end", "corner inside"]

DIRECTIONS = {("near", 0, 1), ("near", 1, 0), ("far", 0, 1), ("far", 1, 0), ("far", 1, 1), ("far", 1, -1)}
"""Whether the second seat is further down, and further right or left."""
SWAP_FEATURES = {
    *product(REACHES, DIGIT_PAIRS),
    *product(REACHES, range(10), [*SEATS, "first", "second"]),
    *product(REACHES, ["denominator"], [1, 2, 3, 4, 6, 12]),
    *product(["near"], _NEAR_SEATS, ["in a row", "in a column"]),
    *product(["far"], _FAR_SEATS),
    *DIRECTIONS,
}


def kind_of(grid, seat):
    return SEATS[len(neighbours(grid, seat)) - (min(grid.rows, grid.columns) == 1)]


def features_of_swap(grid, first, second, gain):
    reach = "near" if second in neighbours(grid, first) else "far"
    digits, kinds = (grid.at(first), grid.at(second)), (kind_of(grid, first), kind_of(grid, second))
    direction = ["in a row" if first[0] == second[0] else "in a column"] if reach == "near" else []
    return {
        (reach, tuple(sorted(digits))),
        *(
            (reach, *each)
            for each in (*zip(digits, kinds, strict=True), *zip(digits, ("first", "second"), strict=True))
        ),
        (reach, *((to > start) - (to < start) for start, to in zip(first, second, strict=True))),
        (reach, "denominator", gain.denominator),
        (reach, " ".join(sorted(kinds)), *direction),
    }


def needed_features(grid):
    """Those that all its best swaps share, so that no other swap can stand in."""
    before = total_attention(grid)
    unequal = (seats for seats in combinations(grid.positions(), 2) if grid.at(seats[0]) != grid.at(seats[1]))
    gains = {seats: total_attention(swapped(grid, *seats)) - before for seats in unequal}
    if (best := max(gains.values(), default=0)) <= 0:
        return set()
    return set.intersection(*(features_of_swap(grid, *seats, best) for seats in gains if gains[seats] == best))
