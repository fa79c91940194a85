// Distances (14940): one search from the target.
#include <iostream>
#include <queue>
#include <utility>
using namespace std;

const int DR[] = {-1, 0, 0, 1};
const int DC[] = {0, -1, 1, 0};
int rows, cols;
int dist[1000][1000];

bool isUnseen(int r, int c) {
  return 0 <= r && r < rows && 0 <= c && c < cols
      && dist[r][c] == -1;
}

void search(int row, int col) {
  queue<pair<int, int>> todo;
  dist[row][col] = 0;  // @start
  todo.push({row, col});  // @start
  while (!todo.empty()) {
    auto [r, c] = todo.front();  // @take
    todo.pop();  // @take
    for (int d = 0; d < 4; d++) {
      int nr = r + DR[d], nc = c + DC[d];
      if (isUnseen(nr, nc)) {
        dist[nr][nc] = dist[r][c] + 1;  // @push
        todo.push({nr, nc});  // @push
      }
    }
  }
}

int main() {
  ios::sync_with_stdio(false);
  int targetRow = 0, targetCol = 0;
  cin >> rows >> cols;
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++) {
      int cell;
      cin >> cell;
      // Open cells stay -1 if never reached.
      dist[r][c] = cell == 0 ? 0 : -1;  // @unreachable
      if (cell == 2) targetRow = r, targetCol = c;
    }

  search(targetRow, targetCol);

  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++) {
      char after = c + 1 < cols ? ' ' : '\n';
      cout << dist[r][c] << after;  // @print
    }
}
