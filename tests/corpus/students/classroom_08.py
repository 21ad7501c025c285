import sys
from math import gcd

STEPS = ((-1, 0), (0, -1), (1, 0), (0, 1))


class Seat:
    def __init__(self, digit):
        self.digit = digit
        self.links = []
        self.gain = []

    def link_weight(self, other):
        return 12 // len(self.links) + 12 // len(other.links)

    def prepare(self):
        totals = [0] * 10
        for other in self.links:
            w = self.link_weight(other)
            for d in range(10):
                totals[d] += w * abs(other.digit - d)
        self.gain = [t - totals[self.digit] for t in totals]


def show(twelfths):
    g = gcd(twelfths, 12)
    top, bottom = twelfths // g, 12 // g
    return str(top) if bottom == 1 else "{}/{}".format(top, bottom)


m, n = map(int, sys.stdin.readline().split())
plan = [[Seat(int(c)) for c in sys.stdin.readline().rstrip()] for _ in range(m)]
everyone = []
for r, row in enumerate(plan):
    for c, seat in enumerate(row):
        everyone.append(seat)
        for dr, dc in STEPS:
            if 0 <= r + dr < m and 0 <= c + dc < n:
                seat.links.append(plan[r + dr][c + dc])

table = [[0] * 10 for _ in range(10)]
for seat in everyone:
    seat.prepare()
    table[seat.digit] = [max(x, y) for x, y in zip(table[seat.digit], seat.gain)]

best = 0
for seat in everyone:
    for d in range(10):
        best = max(best, seat.gain[d] + table[d][seat.digit])
    for other in seat.links:
        kept = 2 * seat.link_weight(other) * abs(seat.digit - other.digit)
        best = max(best, seat.gain[other.digit] + other.gain[seat.digit] + kept)
print(show(best))
