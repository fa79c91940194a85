// Break walls (16946): label once, then add.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 0, 1};
const int DC[] = {0, -1, 1, 0};
int rows, cols;
string grid[1000];
int label[1000][1000];
vector<int> sizes = {0};  // by label, from 1

bool isOpen(int r, int c) {
  return 0 <= r && r < rows && 0 <= c && c < cols
      && grid[r][c] == '0';
}

void flood(int row, int col) {
  queue<pair<int, int>> todo;
  int group = sizes.size(), count = 0;  // @start
  label[row][col] = group;  // @start
  todo.push({row, col});  // @start
  while (!todo.empty()) {
    auto [r, c] = todo.front();  // @take
    todo.pop();  // @take
    count++;  // @take
    for (int d = 0; d < 4; d++) {
      int nr = r + DR[d], nc = c + DC[d];
      if (isOpen(nr, nc) && !label[nr][nc]) {
        label[nr][nc] = group;  // @push
        todo.push({nr, nc});  // @push
      }
    }
  }
  sizes.push_back(count);  // @size
}

int breakCount(int r, int c) {
  int total = 1, seen[4] = {};  // @wall
  for (int d = 0; d < 4; d++) {
    int nr = r + DR[d], nc = c + DC[d];
    if (!isOpen(nr, nc)) continue;
    int group = label[nr][nc];  // @look
    if (count(seen, seen + d, group)) continue;  // @repeat
    seen[d] = group;  // @add
    total += sizes[group];  // @add
  }
  return total;
}

int main() {
  ios::sync_with_stdio(false);
  cin >> rows >> cols;
  for (int r = 0; r < rows; r++) cin >> grid[r];

  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      if (isOpen(r, c) && !label[r][c])  // @scan
        flood(r, c);

  for (int r = 0; r < rows; r++) {
    string digits(cols, '0');
    for (int c = 0; c < cols; c++)
      if (grid[r][c] == '1')
        digits[c] = '0' + breakCount(r, c) % 10;  // @print
    cout << digits << '\n';
  }
}
