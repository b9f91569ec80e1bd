import { HEADING_ORDERS } from "@gridwalk/cases";

const ORDERS = HEADING_ORDERS.map((order) => order.join(""));

/** Each gives the arguments STYLE ORDER DOOR for the programs in learners/. */
const plain = (...styles) => styles.map((style) => [style, ORDERS[0], "0"]);
const everyOrder = (...styles) => styles.flatMap((style) => ORDERS.map((o) => [style, o, "0"]));
const bothDoors = (list) =>
  list.flatMap(([style, order]) => ["0", "1"].map((d) => [style, order, d]));
const bothForms = (...styles) => styles.flatMap((style) => [`turn ${style}`, style]);

/** Every id that applies to each problem, with the ways of making the mistake: the plainest first. */
export const LEARNERS = {
  monocycle: {
    "wrong-layout": plain("blank-after", "no-blanks"),
    "fails-at-full-size": plain("row", "col"),
    "cost-capped": plain("sides", "area", "byte", "100", "500", "700"),
    "state-not-reset": plain("marks", "least", "answer"),
    "no-route-mishandled": plain("prints-a-time"),
    "seen-ignores-heading": [
      ...plain("once"),
      ...everyOrder("joined once", "joined fifo", "joined heap late"),
    ],
    "seen-ignores-colour": everyOrder("once", "late", "joined heap late"),
    "first-arrival-final": everyOrder(
      "joined once",
      "joined stops",
      "joined heap once",
      "stack once",
    ),
    "colour-ignored": plain(""),
    "u-turn-in-one": plain(""),
    "turn-rolls-wheel": plain(""),
    "wrong-start-heading": plain("1", "2", "3", "0123"),
    "goal-heading-required": plain("0", "1", "2", "3"),
    "goal-not-crossed": plain(""),
    "start-not-crossed": plain(""),
  },
  swim: {
    "wrong-layout": plain("no-hash", "from-0"),
    "fails-at-full-size": plain("row", "col"),
    "cost-capped": plain("sides", "area", "byte", "100", "300"),
    "state-not-reset": plain("marks", "grid", "least", "answer"),
    "no-route-mishandled": plain("0", "1000000000"),
    "first-arrival-final": everyOrder("once", "late", "stops", "stack once", "stack late"),
    "whirlpool-as-rock": plain(""),
    "whirlpool-as-water": plain(""),
    "wrong-phase": plain("1", "2"),
    "fixed-wait": plain("2", "3"),
    "whirlpool-chain-free": plain(""),
    "row-column-swapped": plain(""),
  },
  mirror: {
    "wrong-layout": plain(""),
    "fails-at-full-size": bothDoors(plain("row", "col")),
    "cost-capped": plain("sides", "byte", "100", "1000", "1500"),
    "seen-ignores-heading": bothDoors(
      everyOrder(
        ...bothForms(
          "once",
          "fifo",
          "ties",
          "deque ties",
          "heap",
          "heap late",
          "oldest ties",
          "chance late",
        ),
        "rays",
        "rays spots",
      ),
    ),
    "first-arrival-final": bothDoors(
      everyOrder(
        ...bothForms(
          "once",
          "fifo",
          "deque once",
          "heap once",
          "oldest once",
          "newest once",
          "chance once",
        ),
      ),
    ),
    "one-start-direction": bothDoors(everyOrder("fixed", "open", "all-but")),
    "mirror-compulsory": bothDoors(plain("")),
    "turns-anywhere": bothDoors(plain("")),
    "turns-one-way": bothDoors(plain("3", "1")),
  },
};
