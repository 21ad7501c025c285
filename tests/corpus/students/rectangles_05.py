import sys, math
rd = sys.stdin.readline

def go():
    n = int(rd())
    # up[v][j]: sum of row numbers of the v's seen so far in column j
    up = [[0]*(n+1) for _ in range(6)]
    tot = 0
    for i in range(1, n+1):
        a = [0] + list(map(int, rd().split()))
        h = n+1-i
        for v in set(a[1:]):
            u = up[v]
            L = 0
            R = sum(u[j]*(n+1-j) for j in range(1, n+1))
            same = 0
            s = 0
            for j in range(1, n+1):
                k = n+1-j
                x = u[j]
                L += x*j
                R -= x*k
                if a[j] == v:
                    s += 2*(L*k + R*j)
                    s += i*k*(2*same + j)
                    same += j
                    u[j] += j
            tot += s*h*v
    q = (n*(n+1)//2)**2
    g = math.gcd(tot, q)
    print(f'{tot//g}/{q//g}')

go()
