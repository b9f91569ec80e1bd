import dijkstra from "./submissions/accepted/dijkstra.py?raw";
import firstArrivalFinal from "./submissions/wrong_answer/first_arrival_final.cpp?raw";
import whirlpoolAsRock from "./submissions/wrong_answer/whirlpool_as_rock.py?raw";
import wrongPhase from "./submissions/wrong_answer/wrong_phase.py?raw";

export const submissions: Readonly<Record<string, string>> = {
  "accepted/dijkstra.py": dijkstra,
  "wrong_answer/first_arrival_final.cpp": firstArrivalFinal,
  "wrong_answer/whirlpool_as_rock.py": whirlpoolAsRock,
  "wrong_answer/wrong_phase.py": wrongPhase,
};
