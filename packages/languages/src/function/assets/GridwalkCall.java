// Stands below a learner's source. Names are in full, since the source may hide the short ones.
// It calls by reflection, so the class and its `solution` may be private, nested or static.
class GridwalkCall {
  public static void main(java.lang.String[] args) throws java.lang.Throwable {
    java.io.PrintStream answer = java.lang.System.out;
    java.lang.System.setOut(java.lang.System.err);
    java.lang.Object grid = readGrid();
    java.lang.Class<?> owner = java.lang.Class.forName("CLASS_NAME");
    java.lang.reflect.Method method = owner.getDeclaredMethod("solution", grid.getClass());
    method.setAccessible(true);
    boolean isStatic = java.lang.reflect.Modifier.isStatic(method.getModifiers());
    try {
      answer.println(shown(method.invoke(isStatic ? null : create(owner), grid), method));
    } catch (java.lang.reflect.InvocationTargetException thrown) {
      throw thrown.getCause();
    }
  }

  static java.lang.String shown(java.lang.Object value, java.lang.reflect.Method method) {
    java.lang.String text = java.util.Arrays.deepToString(new java.lang.Object[] {value});
    text = text.substring(1, text.length() - 1);
    // A whole number as a double is written 11.0, which is no answer.
    if (value instanceof java.lang.Number && !text.endsWith(".0")) return text;
    java.lang.Class<?> type = method.getReturnType();
    if (value != null && !type.isPrimitive()) type = value.getClass();
    java.lang.String name = value == null && !type.isPrimitive() ? "null" : type.getSimpleName();
    return text.concat("\037").concat(name);
  }

  static java.lang.Object create(java.lang.Class<?> type) throws java.lang.Exception {
    java.lang.Class<?> outer = type.getEnclosingClass();
    boolean isInner = outer != null && !java.lang.reflect.Modifier.isStatic(type.getModifiers());
    java.lang.reflect.Constructor<?> constructor =
        isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return isInner ? constructor.newInstance(create(outer)) : constructor.newInstance();
  }

  static java.lang.Object readGrid() throws java.io.IOException {
    java.io.BufferedReader in =
        new java.io.BufferedReader(new java.io.InputStreamReader(java.lang.System.in));
    for (int line = 0; line < HEADER_LINES; line++) in.readLine();
    java.util.List<java.lang.String> rows = new java.util.ArrayList<>();
    for (java.lang.String row; (row = in.readLine()) != null; ) {
      rows.add(IS_NUMBERS == 1 ? row : row.replace(" ", ""));
    }
    if (IS_NUMBERS == 0) return rows.toArray(new java.lang.String[0]);
    int[][] grid = new int[rows.size()][];
    for (int row = 0; row < grid.length; row++) {
      java.lang.String[] cells = rows.get(row).split(IS_SPACED == 1 ? " " : "");
      grid[row] = new int[cells.length];
      for (int col = 0; col < cells.length; col++) {
        grid[row][col] = java.lang.Integer.parseInt(cells[col]);
      }
    }
    return grid;
  }
}
