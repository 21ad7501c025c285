import sys
from fractions import Fraction


def neighbours(r, c, h, w):
    if r:
        yield r - 1, c
    if c:
        yield r, c - 1
    if r + 1 < h:
        yield r + 1, c
    if c + 1 < w:
        yield r, c + 1


def solve(h, w, room):
    count = [[len(list(neighbours(r, c, h, w))) for c in range(w)] for r in range(h)]
    # (old digit, new digit) -> the most we can win, times 12
    profit = {}
    for r in range(h):
        for c in range(w):
            old = room[r][c]
            near = [(room[y][x], 12 // count[r][c] + 12 // count[y][x])
                    for y, x in neighbours(r, c, h, w)]
            before = sum(k * abs(old - v) for v, k in near)
            for new in range(10):
                after = 0
                for v, k in near:
                    after += k * abs(new - v)
                if (old, new) not in profit or profit[old, new] < after - before:
                    profit[old, new] = after - before
    result = 0
    for (old, new), value in profit.items():
        if (new, old) in profit:
            result = max(result, value + profit[new, old])
    return Fraction(result, 12)


def main():
    words = sys.stdin.read().split()
    h, w = int(words[0]), int(words[1])
    print(solve(h, w, [[int(ch) for ch in word] for word in words[2:]]))


if __name__ == "__main__":
    main()
