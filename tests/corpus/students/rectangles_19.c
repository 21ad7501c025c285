/* Gambling and rectangles */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void put_number(__int128 number)
{
    char text[48];
    int at = sizeof text - 1;
    text[at] = '\0';
    do {
        text[--at] = (char)('0' + number % 10);
        number /= 10;
    } while (number != 0);
    fputs(text + at, stdout);
}

int main(void)
{
    char line[1024];
    static long long height[6][1001];
    __int128 score = 0;

    fgets(line, sizeof line, stdin);
    int size = atoi(line);

    for (int row = 1; row <= size; row++) {
        long long left[6] = {0}, right[6] = {0};
        fgets(line, sizeof line, stdin);
        for (int v = 1; v <= 5; v++)
            for (int col = 1; col <= size; col++)
                right[v] += height[v][col] * (size + 1 - col);

        for (int col = 1; col <= size; col++) {
            int value = line[2 * (col - 1)] - '0';
            long long after = size + 1 - col;
            for (int v = 1; v <= 5; v++) {
                left[v] += height[v][col] * col;
                right[v] -= height[v][col] * after;
            }
            long long earlier = left[value] * after + right[value] * col;
            score += (__int128)value * (size + 1 - row) * (2 * earlier + after * row * col);
            height[value][col] += row;
            left[value] += row * col;
        }
    }

    long long picks = (long long)size * (size + 1) / 2;
    picks *= picks;
    long long a = picks, b = score % picks;
    while (b) {
        long long r = a % b;
        a = b;
        b = r;
    }
    put_number(score / a);
    printf("/%lld\n", picks / a);
    return 0;
}
