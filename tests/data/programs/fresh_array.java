import java.io.*;
import java.util.*;
public class Main {
    static int n, m, groups;
    static int[][] label;
    static int[] dr = {1, -1, 0, 0}, dc = {0, 0, 1, -1};
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(in.readLine());
        n = Integer.parseInt(st.nextToken());
        m = Integer.parseInt(st.nextToken());
        char[][] map = new char[n][];
        for (int r = 0; r < n; r++) map[r] = in.readLine().toCharArray();
        label = new int[n][m];
        int[] size = new int[n * m + 1];
        for (int r = 0; r < n; r++) for (int c = 0; c < m; c++) {
            if (map[r][c] == '1' || label[r][c] > 0) continue;
            Queue<int[]> queue = new ArrayDeque<>();
            queue.add(new int[] {r, c});
            label[r][c] = ++groups;
            while (!queue.isEmpty()) {
                int[] at = queue.poll();
                size[groups]++;
                for (int d = 0; d < 4; d++) {
                    int y = at[0] + dr[d], x = at[1] + dc[d];
                    if (y < 0 || x < 0 || y >= n || x >= m || map[y][x] == '1' || label[y][x] > 0) continue;
                    label[y][x] = groups;
                    queue.add(new int[] {y, x});
                }
            }
        }
        StringBuilder out = new StringBuilder();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                int count = 0;
                if (map[r][c] == '1') {
                    count = 1;
                    boolean[] used = new boolean[groups + 1];
                    for (int d = 0; d < 4; d++) {
                        int y = r + dr[d], x = c + dc[d];
                        if (y < 0 || x < 0 || y >= n || x >= m || used[label[y][x]]) continue;
                        used[label[y][x]] = true;
                        count += size[label[y][x]];
                    }
                }
                out.append(count % 10);
            }
            out.append('\n');
        }
        System.out.print(out);
    }
}
