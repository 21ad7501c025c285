#include <iostream>
#include <string>
#include <vector>
using namespace std;
using i128 = __int128;

i128 gcd128(i128 a, i128 b) { return b == 0 ? a : gcd128(b, a % b); }
string str(i128 x) {
    string s;
    do {
        s = char('0' + x % 10) + s;
        x /= 10;
    } while (x > 0);
    return s;
}

int main() {
    ios_base::sync_with_stdio(false);
    int N;
    cin >> N;
    vector<vector<int>> board(N + 1, vector<int>(N + 1));
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= N; c++) cin >> board[r][c];
    i128 answer = 0;
    for (int value = 1; value <= 5; value++) {
        vector<vector<int>> P(N + 1, vector<int>(N + 1, 0));
        vector<long long> rowSum(N + 1), colSum(N + 1);
        i128 squares = 0, all = 0, lines = 0;
        for (int r = 1; r <= N; r++) {
            for (int c = 1; c <= N; c++) {
                P[r][c] = P[r - 1][c] + P[r][c - 1] - P[r - 1][c - 1] + (board[r][c] == value);
                squares += P[r][c] * P[r][c];
                rowSum[r] += P[r][c];
                colSum[c] += P[r][c];
                all += P[r][c];
            }
        }
        for (int i = 1; i <= N; i++) lines += (i128)rowSum[i] * rowSum[i] + (i128)colSum[i] * colSum[i];
        answer += value * (squares * (N + 1) * (N + 1) - lines * (N + 1) + all * all);
    }
    i128 ways = N * (N + 1) / 2;
    ways *= ways;
    i128 g = gcd128(answer, ways);
    cout << str(answer / g) << "/" << str(ways / g) << endl;
}
