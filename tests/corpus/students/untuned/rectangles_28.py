import sys


def gcd(x, y):
    if y == 0:
        return x
    return gcd(y, x % y)


def main():
    n = int(sys.stdin.readline())
    seen = [[0] * n for _ in range(5)]
    result = 0
    for r in range(n):
        nums = [int(s) - 1 for s in sys.stdin.readline().split()]
        for t in range(5):
            col = seen[t]
            got = 0
            # partners strictly to the right, in the rows above
            acc = 0
            for c in range(n - 1, 0, -1):
                if nums[c] == t:
                    got += 2 * acc * (c + 1)
                acc += col[c] * (n - c)
            # partners to the left or straight above
            acc = 0
            for c in range(n):
                acc += col[c] * (c + 1)
                if nums[c] == t:
                    me = (r + 1) * (c + 1)
                    got += (2 * acc + me) * (n - c)
                    acc += me
                    col[c] += r + 1
            result += got * (n - r) * (t + 1)
    picks = n * (n + 1) // 2
    picks *= picks
    g = gcd(result, picks)
    print(result // g, "/", picks // g, sep="")


main()
