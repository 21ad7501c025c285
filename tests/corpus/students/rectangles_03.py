import sys
from math import gcd

def read_board():
    n = int(sys.stdin.readline())
    board = []
    for _ in range(n):
        board.append(list(map(int, sys.stdin.readline().split())))
    return n, board

def covering(n, i, j):
    """How many rectangles contain cell (i, j)."""
    return (i + 1) * (n - i) * (j + 1) * (n - j)

def main():
    n, board = read_board()
    rectangles = (n * (n + 1) // 2) ** 2
    # expected count of each value, by linearity of expectation
    counts = [0] * 6
    for i in range(n):
        for j in range(n):
            counts[board[i][j]] += covering(n, i, j)
    numerator = 0
    for value in range(1, 6):
        numerator += value * counts[value] ** 2
    denominator = rectangles ** 2
    g = gcd(numerator, denominator)
    print("{}/{}".format(numerator // g, denominator // g))

main()
