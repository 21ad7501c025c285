import sys
from fractions import Fraction
from itertools import accumulate

def count(board, n, v):
    # sum over all rectangles of cnt^2, from the 2D prefix sums
    pre = [0] * n
    colsum = [0] * n
    sq = 0
    rowsq = 0
    allsum = 0
    for line in board:
        acc = accumulate(1 if x == v else 0 for x in line)
        pre = [p + q for p, q in zip(pre, acc)]
        sq += sum([p * p for p in pre])
        s = sum(pre)
        rowsq += s * s
        allsum += s
        colsum = [p + q for p, q in zip(colsum, pre)]
    colsq = sum(c * c for c in colsum)
    return (n + 1) ** 2 * sq - (n + 1) * (rowsq + colsq) + allsum ** 2

def main():
    n = int(sys.stdin.readline())
    board = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    total = 0
    for v in range(1, 6):
        total += v * count(board, n, v)
    rects = n * (n + 1) // 2
    print(Fraction(total, rects * rects))

if __name__ == "__main__":
    main()
