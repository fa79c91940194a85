#include <bits/stdc++.h>
using namespace std;

const int DR[] = {1, -1, 0, 0}, DC[] = {0, 0, 1, -1};
int n, m, label[1002][1002], sizes[1000001];
string rows[1002];

int main() {
    cin >> n >> m;
    for (int r = 1; r <= n; r++) cin >> rows[r], rows[r] = "1" + rows[r] + "1";
    rows[0] = rows[n + 1] = string(m + 2, '1');
    int groups = 0;
    for (int r = 1; r <= n; r++) for (int c = 1; c <= m; c++) {
        if (rows[r][c] == '1' || label[r][c]) continue;
        queue<pair<int, int>> waiting;
        waiting.push({r, c});
        for (label[r][c] = ++groups; !waiting.empty(); waiting.pop()) {
            sizes[groups]++;
            for (int d = 0; d < 4; d++) {
                int y = waiting.front().first + DR[d], x = waiting.front().second + DC[d];
                if (rows[y][x] == '0' && !label[y][x]) label[y][x] = groups, waiting.push({y, x});
            }
        }
    }
    for (int r = 1; r <= n; r++, cout << '\n') for (int c = 1; c <= m; c++) {
        int count = 1;
        for (int d = 0; d < 4; d++) count += sizes[label[r + DR[d]][c + DC[d]]];
        cout << (rows[r][c] == '1' ? count % 10 : 0);
    }
}
