// Break walls (16946): a flood from every wall.
// Right, but too slow: up to (rows*cols)^2 steps.
import java.util.*;

public class Main {
  static final int[] DR = {-1, 0, 0, 1};
  static final int[] DC = {0, -1, 1, 0};
  static int rows, cols, floods;
  static char[][] grid;
  static int[][] seen;  // the last flood here

  static boolean isOpen(int r, int c) {
    return 0 <= r && r < rows && 0 <= c && c < cols
        && grid[r][c] == '0';
  }

  static int breakCount(int row, int col) {
    Queue<int[]> queue = new ArrayDeque<>();
    int flood = ++floods, count = 0;  // @wall
    queue.add(new int[] {row, col});  // @wall
    while (!queue.isEmpty()) {
      int[] cell = queue.remove();  // @take
      count++;  // @take
      for (int d = 0; d < 4; d++) {
        int r = cell[0] + DR[d];
        int c = cell[1] + DC[d];
        if (isOpen(r, c) && seen[r][c] != flood) {
          seen[r][c] = flood;  // @push
          queue.add(new int[] {r, c});  // @push
        }
      }
    }
    return count;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    rows = in.nextInt();
    cols = in.nextInt();
    grid = new char[rows][];
    for (int r = 0; r < rows; r++)
      grid[r] = in.next().toCharArray();

    seen = new int[rows][cols];
    StringBuilder out = new StringBuilder();
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++)
        if (isOpen(r, c)) out.append(0);
        else out.append(breakCount(r, c) % 10);  // @print
      out.append('\n');
    }
    System.out.print(out);
  }
}
