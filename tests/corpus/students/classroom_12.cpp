#include <iostream>
#include <string>
#include <vector>
#include <numeric>
using namespace std;

int rows, columns;
vector<string> room;
const int moveRow[4] = {0, 1, 0, -1}, moveCol[4] = {1, 0, -1, 0};

bool seatAt(int r, int c) { return r >= 0 && r < rows && c >= 0 && c < columns; }
int portion(int r, int c) { return 12 / (seatAt(r - 1, c) + seatAt(r + 1, c) + seatAt(r, c - 1) + seatAt(r, c + 1)); }

int score(int r, int c)
{
    int sum = 0;
    for (int k = 0; k < 4; k++)
    {
        int r2 = r + moveRow[k], c2 = c + moveCol[k];
        if (seatAt(r2, c2))
            sum += (portion(r, c) + portion(r2, c2)) * abs(room[r][c] - room[r2][c2]);
    }
    return sum;
}

int main()
{
    cin >> rows >> columns;
    room.resize(rows);
    for (string &line : room) cin >> line;
    vector<vector<int>> increase(10, vector<int>(10, -50000));
    int answer = 0;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++)
        {
            int original = room[r][c] - '0', start = score(r, c);
            for (int k = 0; k < 2; k++)
            {
                int r2 = r + moveRow[k], c2 = c + moveCol[k];
                if (!seatAt(r2, c2)) continue;
                int both = start + score(r2, c2);
                swap(room[r][c], room[r2][c2]);
                answer = max(answer, score(r, c) + score(r2, c2) - both);
                swap(room[r][c], room[r2][c2]);
            }
            for (int digit = 0; digit < 10; digit++)
            {
                room[r][c] = '0' + digit;
                increase[original][digit] = max(increase[original][digit], score(r, c) - start);
            }
        }
    for (int x = 0; x < 10; x++)
        for (int y = 0; y < 10; y++)
            answer = max(answer, increase[x][y] + increase[y][x]);
    int common = gcd(answer, 12);
    cout << answer / common << (common == 12 ? "" : "/" + to_string(12 / common)) << endl;
    return 0;
}
