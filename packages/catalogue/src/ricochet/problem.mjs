/** @type {import("gridwalk").Problem<never>} */
export default {
  name: "ricochet",
  limits: { seconds: 10, megabytes: 256 },
  function: { parameter: "board", rows: "strings" },
  input: {
    lines: ["rows cols", "grid"],
    numbers: { rows: [3, 100], cols: [3, 100] },
    cells: { floor: ".", wall: "D" },
    places: { robot: "R", goal: "G" },
  },
  rules: ({ grid, robot, goal }, { ahead, same }) => ({
    starts: [robot],
    moves(from, go) {
      for (let heading = 0; heading < 4; heading++) {
        let to = from;
        // The edge stops the robot as a wall does.
        while ((grid.at(ahead(to, heading)) ?? "D") !== "D") to = ahead(to, heading);
        if (to !== from) go(to, 1, "slide");
      }
    },
    goal: (state) => same(state, goal),
  }),
  output: (slides) => slides ?? -1,
  words: {
    en: {
      title: "Ricochet robot",
      statement: `
A robot (R) stands on a board of floor (.) and walls (D). In one move it slides up, down, left or
right, and stops only at a wall or at the edge of the board.

It must stop on the goal (G). To slide over the goal is not enough. The answer is the fewest slides,
or -1 if the robot can never stop there.`,
      cost: ["# slide", "# slides"],
      spent: ["after # slide", "after # slides"],
      noRoute: "the robot cannot stop on the goal",
    },
    ko: {
      title: "리코쳇 로봇",
      statement: `
빈칸(.)과 장애물(D)로 된 게임판에 로봇(R)이 있습니다. 로봇은 한 번 움직일 때 상하좌우 중 한
방향으로, 장애물이나 게임판의 끝에 부딪힐 때까지 미끄러집니다.

로봇은 목표 지점(G)에 정확히 멈춰야 합니다. 지나치기만 해서는 안 됩니다. 답은 필요한 최소 이동
횟수이고, 목표 지점에 멈출 수 없으면 -1입니다.`,
      cells: { wall: "장애물" },
      places: { robot: "로봇", goal: "목표 지점" },
      actions: { slide: "미끄러지기" },
      cost: "이동 #번",
      spent: "#번 움직여",
      noRoute: "목표 지점에 멈출 수 없음",
    },
  },
  samples: [
    `
4 6
R...D.
......
D..G..
...D..`,
    `
3 3
R..
.G.
...`,
  ],
};
