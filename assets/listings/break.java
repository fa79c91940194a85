// Break walls (16946): label once, then add.
import java.util.*;

public class Main {
  static final int[] DR = {-1, 0, 0, 1};
  static final int[] DC = {0, -1, 1, 0};
  static int rows, cols, groups;
  static char[][] grid;
  static int[][] label;  // 0 means "no group"
  static int[] size;  // by label

  static boolean isOpen(int r, int c) {
    return 0 <= r && r < rows && 0 <= c && c < cols
        && grid[r][c] == '0';
  }

  static void flood(int row, int col) {
    Queue<int[]> queue = new ArrayDeque<>();
    int group = ++groups, count = 0;  // @start
    label[row][col] = group;  // @start
    queue.add(new int[] {row, col});  // @start
    while (!queue.isEmpty()) {
      int[] cell = queue.remove();  // @take
      count++;  // @take
      for (int d = 0; d < 4; d++) {
        int r = cell[0] + DR[d];
        int c = cell[1] + DC[d];
        if (isOpen(r, c) && label[r][c] == 0) {
          label[r][c] = group;  // @push
          queue.add(new int[] {r, c});  // @push
        }
      }
    }
    size[group] = count;  // @size
  }

  static int breakCount(int row, int col) {
    int total = 1;  // @wall
    List<Integer> seen = new ArrayList<>(4);  // @wall
    for (int d = 0; d < 4; d++) {
      int r = row + DR[d], c = col + DC[d];
      if (!isOpen(r, c)) continue;
      int group = label[r][c];  // @look
      if (seen.contains(group)) continue;  // @repeat
      seen.add(group);  // @add
      total += size[group];  // @add
    }
    return total;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    rows = in.nextInt();
    cols = in.nextInt();
    grid = new char[rows][];
    for (int r = 0; r < rows; r++)
      grid[r] = in.next().toCharArray();

    label = new int[rows][cols];
    size = new int[rows * cols + 1];
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < cols; c++)
        if (isOpen(r, c) && label[r][c] == 0)  // @scan
          flood(r, c);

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
