def euclid(a, b):
    while b != 0:
        a, b = b, a % b
    return a


def spread(numbers, lines):
    # sum of (x - y)^2 over all pairs of lines
    s = sum(numbers)
    return lines * sum(x * x for x in numbers) - s * s


n = int(input())
field = [list(map(int, input().split())) for i in range(n)]
lines = n + 1

score = 0
vertical = [0] * lines
for value in range(1, 6):
    current = [0] * lines
    inner = 0
    for r in range(n):
        seen = 0
        row = field[r]
        for c in range(n):
            if row[c] == value:
                seen += 1
            current[c + 1] += seen
        inner += spread(current, lines)
        vertical = [x + y for x, y in zip(vertical, current)]
    score += value * (lines * inner - spread(vertical, lines))

choices = n * lines // 2
choices = choices * choices
d = euclid(score, choices)
print(str(score // d) + "/" + str(choices // d))
