import secondBySecond from "./submissions/accepted/second_by_second.py?raw";
import colourIgnored from "./submissions/wrong_answer/colour_ignored.py?raw";
import seenIgnoresColour from "./submissions/wrong_answer/seen_ignores_colour.cpp?raw";
import wrongLayout from "./submissions/wrong_answer/wrong_layout.py?raw";

export const submissions: Readonly<Record<string, string>> = {
  "accepted/second_by_second.py": secondBySecond,
  "wrong_answer/colour_ignored.py": colourIgnored,
  "wrong_answer/seen_ignores_colour.cpp": seenIgnoresColour,
  "wrong_answer/wrong_layout.py": wrongLayout,
};
