from fractions import Fraction

R, C = map(int, input().split())
room = [list(map(int, input().rstrip())) for _ in range(R)]
cells = [(r, c) for r in range(R) for c in range(C)]
nb = {}
for r, c in cells:
    nb[r, c] = [(y, x) for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
                if 0 <= y < R and 0 <= x < C]
inv = {p: 12 // (len(nb[p]) or 1) for p in cells}


def local(p):
    d = room[p[0]][p[1]]
    return sum(abs(d - room[q[0]][q[1]]) * (inv[p] + inv[q]) for q in nb[p])


def exchange(p, q):
    room[p[0]][p[1]], room[q[0]][q[1]] = room[q[0]][q[1]], room[p[0]][p[1]]


def try_swap(p, q):
    before = local(p) + local(q)
    exchange(p, q)
    after = local(p) + local(q)
    exchange(p, q)
    return after - before


# the least attentive student of every digit has the most to win
laziest = {}
for p in cells:
    d = room[p[0]][p[1]]
    if d not in laziest or local(p) < local(laziest[d]):
        laziest[d] = p

gain = 0
for p in laziest.values():
    for q in laziest.values():
        gain = max(gain, try_swap(p, q))
for p in cells:
    for q in nb[p]:
        if p < q:
            gain = max(gain, try_swap(p, q))

print(Fraction(gain, 12))
