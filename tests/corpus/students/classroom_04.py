from fractions import Fraction

rows, cols = map(int, input().split())
room = []
for _ in range(rows):
    room.append([int(x) for x in input()])

def degree(i, j):
    return (i > 0) + (i < rows - 1) + (j > 0) + (j < cols - 1)

def cost(i, j, digit):
    # attention on the edges of this seat, times 12
    total = 0
    for x, y in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
        if 0 <= x < rows and 0 <= y < cols:
            total += abs(digit - room[x][y]) * (12 // degree(i, j) + 12 // degree(x, y))
    return total

table = {}
for i in range(rows):
    for j in range(cols):
        now = cost(i, j, room[i][j])
        for d in range(10):
            key = (room[i][j], d)
            diff = cost(i, j, d) - now
            if key not in table or diff > table[key]:
                table[key] = diff

best = 0
for (x, y), diff in table.items():
    if (y, x) in table:
        best = max(best, diff + table[(y, x)])
print(Fraction(best, 12))
