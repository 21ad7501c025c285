"""Every best swap of a class and every seat's place in the digit table, worked out from the definition."""

from collections import defaultdict
from functools import cache
from itertools import permutations, product

from gridlens.grids.classroom.definition import neighbours


class Survey:
    """Gains are in twelfths."""

    def __init__(self, grid):
        self.rows, self.columns = grid.rows, grid.columns
        self.digit = {seat: grid.at(seat) for seat in grid.positions()}
        self.around = {seat: neighbours(grid, seat) for seat in self.digit}
        self.holders = defaultdict(list)
        self._edges = {}
        for seat, others in self.around.items():
            self.holders[self.digit[seat]].append(seat)
            # A difference counts in the mean of the seats at both its ends.
            self._edges[seat] = tuple((self.digit[q], 12 // len(others) + 12 // len(self.around[q])) for q in others)

    def gain(self, seat, digit):
        """If the seat alone took the digit."""
        return _gain(self._edges[seat], self.digit[seat], digit)

    def swap_gain(self, seat, other):
        here, there = self.digit[seat], self.digit[other]
        gain = 0
        for mover, partner, held, taken in ((seat, other, here, there), (other, seat, there, here)):
            edges = zip(self.around[mover], self._edges[mover], strict=True)
            gain += _gain(tuple(edge for q, edge in edges if q != partner), held, taken)
        return gain

    def best_swaps(self):
        """The largest gain, and every swap that has it. For classes where a swap helps."""
        touching = ((p, q) for p, others in self.around.items() for q in others if p < q)
        gains = {(p, q): self.swap_gain(p, q) for p, q in touching}
        keenest = {(a, b): self._keenest(a, b) for a, b in permutations(self.holders, 2)}
        promises = {(a, b): keenest[a, b][0] + keenest[b, a][0] for a, b in keenest}
        # Seats that promise the most either sit apart and keep their promise, or touch and do better.
        best = max(*gains.values(), *promises.values())
        for a, b in promises:
            if promises[a, b] == best:
                pairs = product(keenest[a, b][1], keenest[b, a][1])
                gains.update({(p, q): self.swap_gain(p, q) for p, q in pairs if p < q})
        return best, sorted(pair for pair, gain in gains.items() if gain == best)

    def rivals(self, seat, digit):
        """Of the seats that hold the same digit, those that gain more from `digit`, and those that gain as much."""
        gains = {p: self.gain(p, digit) for p in self.holders[self.digit[seat]]}
        own = gains.pop(seat)
        return [p for p in gains if gains[p] > own], [p for p in gains if gains[p] == own]

    def look_alikes(self, seat):
        """The other seats with the same digit, and the same digits around them."""
        view = self.view(seat)
        return [p for p in self.holders[self.digit[seat]] if p != seat and self.view(p) == view]

    def view(self, seat):
        return sorted(digit for digit, _ in self._edges[seat])

    def _keenest(self, held, taken):
        gains = {seat: self.gain(seat, taken) for seat in self.holders[held]}
        most = max(gains.values())
        return most, [seat for seat, gain in gains.items() if gain == most]


@cache
def _gain(edges, held, taken):
    return sum(weight * (abs(taken - digit) - abs(held - digit)) for digit, weight in edges)
