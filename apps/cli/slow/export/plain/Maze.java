import java.util.*;

public class Maze {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt();
        String[] grid = new String[rows];
        for (int r = 0; r < rows; r++) grid[r] = in.next();
        int[][] steps = new int[rows][cols];
        int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[] {0, 0});
        steps[0][0] = 1;
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int i = 0; i < 4; i++) {
                int r = at[0] + dr[i], c = at[1] + dc[i];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (grid[r].charAt(c) == '0' || steps[r][c] > 0) continue;
                steps[r][c] = steps[at[0]][at[1]] + 1;
                queue.add(new int[] {r, c});
            }
        }
        System.out.println(steps[rows - 1][cols - 1]);
    }
}
