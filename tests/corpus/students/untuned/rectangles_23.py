import sys
from fractions import Fraction


def read_board():
    data = sys.stdin.read().split()
    size = int(data[0])
    cells = list(map(int, data[1:]))
    return size, [cells[k * size:(k + 1) * size] for k in range(size)]


def total_for(value, size, board):
    height = [0] * size
    total = 0
    for y, row in enumerate(board, 1):
        after = sum(h * (size - x) for x, h in enumerate(height))
        before = 0
        part = 0
        for x in range(size):
            h = height[x]
            if h:
                after -= h * (size - x)
                before += h * (x + 1)
            if row[x] == value:
                own = y * (x + 1)
                part += (2 * before + own) * (size - x) + 2 * after * (x + 1)
                before += own
                height[x] = h + y
        total += part * (size - y + 1)
    return total


def main():
    size, board = read_board()
    score = 0
    for value in (1, 2, 3, 4, 5):
        score += value * total_for(value, size, board)
    ways = size * (size + 1) // 2
    print(Fraction(score, ways * ways))


main()
