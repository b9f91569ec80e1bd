import java.util.*;

public class Distances {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt();
        int[][] steps = new int[rows][cols];
        int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
        Queue<int[]> queue = new LinkedList<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                int cell = in.nextInt();
                if (cell == 1) steps[r][c] = -1;
                if (cell == 2) queue.add(new int[] {r, c});
            }
        }
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int i = 0; i < 4; i++) {
                int r = at[0] + dr[i], c = at[1] + dc[i];
                if (r < 0 || r >= rows || c < 0 || c >= cols || steps[r][c] != -1) continue;
                steps[r][c] = steps[at[0]][at[1]] + 1;
                queue.add(new int[] {r, c});
            }
        }
        StringBuilder out = new StringBuilder();
        for (int[] row : steps) {
            for (int number : row) out.append(number).append(' ');
            out.append('\n');
        }
        System.out.print(out);
    }
}
