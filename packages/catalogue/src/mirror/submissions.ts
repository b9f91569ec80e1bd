import rays from "./submissions/accepted/rays.py?raw";
import firstArrivalFinal from "./submissions/wrong_answer/first_arrival_final.py?raw";
import mirrorCompulsory from "./submissions/wrong_answer/mirror_compulsory.py?raw";
import seenIgnoresHeading from "./submissions/wrong_answer/seen_ignores_heading.cpp?raw";

export const submissions: Readonly<Record<string, string>> = {
  "accepted/rays.py": rays,
  "wrong_answer/first_arrival_final.py": firstArrivalFinal,
  "wrong_answer/mirror_compulsory.py": mirrorCompulsory,
  "wrong_answer/seen_ignores_heading.cpp": seenIgnoresHeading,
};
