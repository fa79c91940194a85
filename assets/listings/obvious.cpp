// Break walls (16946): a flood from every wall.
// Right, but too slow: up to (rows*cols)^2 steps.
#include <iostream>
#include <queue>
#include <string>
#include <utility>
using namespace std;

const int DR[] = {-1, 0, 0, 1};
const int DC[] = {0, -1, 1, 0};
int rows, cols, floods;
string grid[1000];
int seen[1000][1000];  // the last flood here

bool isOpen(int r, int c) {
  return 0 <= r && r < rows && 0 <= c && c < cols
      && grid[r][c] == '0';
}

int breakCount(int row, int col) {
  queue<pair<int, int>> todo;
  int flood = ++floods, count = 0;  // @wall
  todo.push({row, col});  // @wall
  while (!todo.empty()) {
    auto [r, c] = todo.front();  // @take
    todo.pop();  // @take
    count++;  // @take
    for (int d = 0; d < 4; d++) {
      int nr = r + DR[d], nc = c + DC[d];
      if (isOpen(nr, nc) && seen[nr][nc] != flood) {
        seen[nr][nc] = flood;  // @push
        todo.push({nr, nc});  // @push
      }
    }
  }
  return count;
}

int main() {
  ios::sync_with_stdio(false);
  cin >> rows >> cols;
  for (int r = 0; r < rows; r++) cin >> grid[r];

  for (int r = 0; r < rows; r++) {
    string digits(cols, '0');
    for (int c = 0; c < cols; c++)
      if (grid[r][c] == '1')
        digits[c] = '0' + breakCount(r, c) % 10;  // @print
    cout << digits << '\n';
  }
}
