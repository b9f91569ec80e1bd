import { type FaultId, narrows } from "@gridwalk/faults";

/** How one program did with one seed. Each part is unset where it was not tried. */
export interface Score {
  readonly group: string;
  readonly program: string;
  readonly seed: number;
  readonly isCaught?: boolean;
  readonly naming?: Naming | undefined;
}

export interface Naming {
  readonly given: string | undefined;
  /** The ids that are true of the program. It is unset where nobody has labelled it. */
  readonly ids: readonly string[] | undefined;
}

export function gradeOf({ given, ids }: Naming): "named" | "unnamed" | "broader" | "wrong" {
  if (given === undefined) return "unnamed";
  if (!ids || ids.includes(given)) return "named";
  return ids.some((id) => narrows(id as FaultId, given as FaultId)) ? "broader" : "wrong";
}

/** The sums for each group of programs. A program counts once for each seed. */
export function boardOf(scores: readonly Score[]): Record<string, Record<string, number>> {
  const groups = [...new Set(scores.map(({ group }) => group))].map((name) => {
    const own = scores.filter(({ group }) => group === name);
    const grades = own.flatMap(({ naming }) => (naming ? gradeOf(naming) : []));
    const sums = {
      judged: own.filter(({ isCaught }) => isCaught !== undefined).length,
      caught: own.filter(({ isCaught }) => isCaught).length,
      diagnosed: grades.length,
      named: grades.filter((grade) => grade === "named").length,
      "named wrongly": grades.filter((grade) => grade === "wrong").length,
    };
    return [name, sums] as const;
  });
  return Object.fromEntries(groups);
}
