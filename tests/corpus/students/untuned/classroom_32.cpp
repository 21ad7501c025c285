#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

int rows, cols;
vector<int> likes;
vector<vector<int>> nextTo;
int bestChange[10][10];

int change(int seat, int digit, int except) {
    int result = 0;
    for (int other : nextTo[seat]) {
        if (other == except) continue;
        int weight = 12 / nextTo[seat].size() + 12 / nextTo[other].size();
        result += weight * (abs(digit - likes[other]) - abs(likes[seat] - likes[other]));
    }
    return result;
}

int main() {
    cin >> rows >> cols;
    likes.resize(rows * cols);
    nextTo.resize(rows * cols);
    for (int seat = 0; seat < rows * cols; seat++) {
        char ch;
        cin >> ch;
        likes[seat] = ch - '0';
        if (seat % cols != 0) nextTo[seat].push_back(seat - 1);
        if (seat % cols != cols - 1) nextTo[seat].push_back(seat + 1);
        if (seat >= cols) nextTo[seat].push_back(seat - cols);
        if (seat + cols < rows * cols) nextTo[seat].push_back(seat + cols);
    }

    int answer = 0;
    for (int seat = 0; seat < rows * cols; seat++) {
        for (int digit = 0; digit < 10; digit++) {
            int c = change(seat, digit, -1);
            if (c > bestChange[likes[seat]][digit]) bestChange[likes[seat]][digit] = c;
        }
        for (int other : nextTo[seat])
            answer = max(answer, change(seat, likes[other], other) + change(other, likes[seat], seat));
    }
    for (int a = 0; a < 10; a++)
        for (int b = 0; b < 10; b++)
            answer = max(answer, bestChange[a][b] + bestChange[b][a]);

    int common = gcd(answer, 12);
    if (common == 12)
        cout << answer / 12 << "\n";
    else
        cout << answer / common << "/" << 12 / common << "\n";
    return 0;
}
