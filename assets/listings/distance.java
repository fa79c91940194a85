// Distances (14940): one search from the target.
import java.io.*;
import java.util.*;

public class Main {
  static final int[] DR = {-1, 0, 0, 1};
  static final int[] DC = {0, -1, 1, 0};
  static int rows, cols;
  static int[][] dist;

  static boolean isUnseen(int r, int c) {
    return 0 <= r && r < rows && 0 <= c && c < cols
        && dist[r][c] == -1;
  }

  static void search(int[] target) {
    Queue<int[]> queue = new ArrayDeque<>();
    dist[target[0]][target[1]] = 0;  // @start
    queue.add(target);  // @start
    while (!queue.isEmpty()) {
      int[] cell = queue.remove();  // @take
      for (int d = 0; d < 4; d++) {
        int r = cell[0] + DR[d];
        int c = cell[1] + DC[d];
        if (isUnseen(r, c)) {
          dist[r][c] = dist[cell[0]][cell[1]] + 1;  // @push
          queue.add(new int[] {r, c});  // @push
        }
      }
    }
  }

  // Scanner is too slow for a million numbers.
  static StreamTokenizer in = new StreamTokenizer(
      new BufferedReader(
          new InputStreamReader(System.in)));

  static int nextInt() throws IOException {
    in.nextToken();
    return (int) in.nval;
  }

  public static void main(String[] args)
      throws IOException {
    rows = nextInt();
    cols = nextInt();
    dist = new int[rows][cols];
    int[] target = null;
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < cols; c++) {
        int cell = nextInt();
        // Open cells stay -1 if never reached.
        dist[r][c] = cell == 0 ? 0 : -1;  // @unreachable
        if (cell == 2) target = new int[] {r, c};
      }

    search(target);

    for (int[] row : dist) {
      StringBuilder line = new StringBuilder();
      for (int steps : row)
        line.append(steps).append(' ');  // @print
      System.out.println(line.toString().trim());  // @print
    }
  }
}
