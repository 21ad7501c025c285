#include <iostream>
#include <string>
#include <algorithm>
using namespace std;

const int SZ = 105;
int cnt[6][SZ][SZ];

string toText(__int128 value)
{
    string text;
    do {
        text += char('0' + value % 10);
        value /= 10;
    } while (value > 0);
    reverse(text.begin(), text.end());
    return text;
}

int main()
{
    ios::sync_with_stdio(false);
    int N;
    cin >> N;
    for (int y = 1; y <= N; y++) {
        for (int x = 1; x <= N; x++) {
            int card;
            cin >> card;
            for (int k = 1; k <= 5; k++)
                cnt[k][y][x] = cnt[k][y - 1][x] + cnt[k][y][x - 1] - cnt[k][y - 1][x - 1];
            cnt[card][y][x]++;
        }
    }

    __int128 top = 0;
    for (int k = 1; k <= 5; k++) {
        __int128 cells = 0, strips = 0, whole = 0;
        for (int y = 1; y <= N; y++) {
            __int128 horizontal = 0, vertical = 0;
            for (int x = 1; x <= N; x++) {
                cells += 1LL * cnt[k][y][x] * cnt[k][y][x];
                horizontal += cnt[k][y][x];
                vertical += cnt[k][x][y];
            }
            strips += horizontal * horizontal + vertical * vertical;
            whole += horizontal;
        }
        top += k * (cells * (N + 1) * (N + 1) - strips * (N + 1) + whole * whole);
    }

    __int128 half = N * (N + 1) / 2;
    __int128 bottom = half * half;
    __int128 divisor = __gcd(top, bottom);
    cout << toText(top / divisor) << "/" << toText(bottom / divisor) << endl;
    return 0;
}
