"""Ways to search a class that leave out some swaps. `room` is a `Survey`, and seat p comes before seat q.

Such a solution scores what it tries exactly, so it is wrong just where it leaves out all the best swaps.
"""

from itertools import product


def touch(room, p, q):
    return q in room.around[p]


def index(room, seat):
    return seat[0] * room.columns + seat[1]


def distance(p, q):
    return abs(p[0] - q[0]) + abs(p[1] - q[1])


def gap(room, p, q):
    return abs(room.digit[p] - room.digit[q])


def gains(room, p, q):
    return room.gain(p, room.digit[q]), room.gain(q, room.digit[p])


# What a solution may forget, whether the seats are neighbours or apart.
OVERSIGHTS = {
    "the first row": lambda room, p, q: p[0] == 0,
    "the last row": lambda room, p, q: q[0] == room.rows - 1,
    "the first column": lambda room, p, q: 0 in (p[1], q[1]),
    "the last column": lambda room, p, q: room.columns - 1 in (p[1], q[1]),
    "the first seat": lambda room, p, q: p == (0, 0),
    "the last seat": lambda room, p, q: q == (room.rows - 1, room.columns - 1),
    "the front right seat": lambda room, p, q: (0, room.columns - 1) in (p, q),
    "the back left seat": lambda room, p, q: (room.rows - 1, 0) in (p, q),
    "seats with three neighbours": lambda room, p, q: len(room.around[p]) == len(room.around[q]) == 3,
    "seats with four neighbours": lambda room, p, q: len(room.around[p]) == len(room.around[q]) == 4,
    "the middle of the class": lambda room, p, q: all(
        15 < r < room.rows - 15 and 15 < c < room.columns - 15 for r, c in (p, q)
    ),
    "pairs in one row": lambda room, p, q: p[0] == q[0],
    "pairs in one column": lambda room, p, q: p[1] == q[1],
    "a lower digit first": lambda room, p, q: room.digit[p] < room.digit[q],
    "a higher digit first": lambda room, p, q: room.digit[p] > room.digit[q],
    "digits one apart": lambda room, p, q: gap(room, p, q) == 1,
    "0 with 9": lambda room, p, q: gap(room, p, q) == 9,
    "0 with 1": lambda room, p, q: {room.digit[p], room.digit[q]} == {0, 1},
    "8 with 9": lambda room, p, q: {room.digit[p], room.digit[q]} == {8, 9},
    "all but the lowest and highest digits": lambda room, p, q: {room.digit[p], room.digit[q]}.isdisjoint(
        (min(room.holders), max(room.holders))
    ),
    **{f"the digit {d}": lambda room, p, q, d=d: d in (room.digit[p], room.digit[q]) for d in range(10)},
    "seats past a 16-bit index": lambda room, p, q: index(room, p) > 32767,
    "the 200th row": lambda room, p, q: q[0] == 199,
    "the 200th column": lambda room, p, q: 199 in (p[1], q[1]),
    "the 40,000th seat": lambda room, p, q: q == (199, 199),
    **{
        f"{parity} {lines}": lambda room, p, q, axis=axis, rest=rest: p[axis] % 2 == rest
        for (axis, lines), (rest, parity) in product(enumerate(["rows", "columns"]), enumerate(["odd", "even"]))
    },
    "swaps where a seat gains nothing": lambda room, p, q: min(gains(room, p, q)) <= 0,
}


NEIGHBOUR_OVERSIGHTS = {
    **OVERSIGHTS,
    "all of them": lambda room, p, q: True,
    "pairs along the first row": lambda room, p, q: q[0] == 0,
    "pairs along the last row": lambda room, p, q: p[0] == room.rows - 1,
    "pairs along the first column": lambda room, p, q: q[1] == 0,
    "pairs along the last column": lambda room, p, q: p[1] == room.columns - 1,
    "pairs into the last row": lambda room, p, q: p[0] < q[0] == room.rows - 1,
    "pairs into the last column": lambda room, p, q: p[1] < q[1] == room.columns - 1,
    "pairs out of the first row": lambda room, p, q: 0 == p[0] < q[0],
    "pairs out of the first column": lambda room, p, q: 0 == p[1] < q[1],
    "pairs that promise nothing as if apart": lambda room, p, q: sum(gains(room, p, q)) <= 0,
}

APART_OVERSIGHTS = {
    **OVERSIGHTS,
    "swaps where a seat loses": lambda room, p, q: min(gains(room, p, q)) < 0,
    "diagonal pairs": lambda room, p, q: (q[0] - p[0], q[1] - p[1]) == (1, 1),
    "the other diagonal": lambda room, p, q: (q[0] - p[0], q[1] - p[1]) == (1, -1),
    "two apart in a row": lambda room, p, q: (q[0] - p[0], q[1] - p[1]) == (0, 2),
    "two apart in a column": lambda room, p, q: (q[0] - p[0], q[1] - p[1]) == (2, 0),
    "a row's end with the next one's start": lambda room, p, q: index(room, q) - index(room, p) == 1,
    "indexes a column's length apart": lambda room, p, q: index(room, q) - index(room, p) == room.rows,
    "the two ends of a row": lambda room, p, q: p[0] == q[0] and q[1] - p[1] == room.columns - 1,
    "the two ends of a column": lambda room, p, q: p[1] == q[1] and q[0] - p[0] == room.rows - 1,
    "a second seat further left": lambda room, p, q: q[1] < p[1],
    "a second seat further right": lambda room, p, q: q[1] > p[1],
    "pairs over 390 steps apart": lambda room, p, q: distance(p, q) > 390,
    "pairs under 5 steps apart": lambda room, p, q: distance(p, q) < 5,
    "pairs of one chessboard colour": lambda room, p, q: distance(p, q) % 2 == 0,
    "pairs of opposite colours": lambda room, p, q: distance(p, q) % 2 == 1,
}


# What a solution may rank seats by, to keep the first few. `d` is the digit that the seat would take.
def attention(room, seat):
    return sum(abs(room.digit[seat] - digit) for digit in room.view(seat)) / len(room.around[seat])


RANKINGS = {
    "gain": lambda room, seat, d: -room.gain(seat, d),
    "best gain from any digit": lambda room, seat, d: -max(room.gain(seat, 0), room.gain(seat, 9)),
    "attention": lambda room, seat, d: attention(room, seat),
    "own gain": lambda room, seat, d: (
        attention(room, seat) - sum(abs(d - digit) for digit in room.view(seat)) / len(room.around[seat])
    ),
    "plain differences": lambda room, seat, d: sum(abs(room.digit[seat] - x) - abs(d - x) for x in room.view(seat)),
    "sum of neighbours": lambda room, seat, d: sum(room.view(seat)) * (1 if d > room.digit[seat] else -1),
}

# What a solution may take to make two seats alike, to keep a few of each.
SIGNATURES = {
    "digits around": lambda room, seat: room.view(seat),
    "digits around, in order": lambda room, seat: [room.digit[other] for other in room.around[seat]],
    "digits around and nearness to a wall": lambda room, seat: (
        room.view(seat),
        min(len(room.around[other]) for other in room.around[seat]),
    ),
    "attention": attention,
    "digits around and degrees around": lambda room, seat: (
        room.view(seat),
        sorted(len(room.around[other]) for other in room.around[seat]),
    ),
}
