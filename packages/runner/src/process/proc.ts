import { readdirSync, readFileSync } from "node:fs";

/** What Linux says of a process, or of one of its threads. */
export interface Stat {
  readonly state: string;
  readonly session: number;
  /** Processor time, with that of the children that it has waited for. */
  readonly seconds: number;
  /** When it began, in an order that all processes share. */
  readonly began: number;
}

const TICKS_PER_SECOND = 100;

/** A file under /proc. It is empty if its process has gone. */
export function procFile(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "latin1");
  } catch {
    return "";
  }
}

/** The numbered entries of a folder under /proc: all processes, or the threads in `PID/task`. */
export function idsIn(path: string): string[] {
  try {
    return readdirSync(`/proc/${path}`).filter((name) => /^\d+$/.test(name));
  } catch {
    return [];
  }
}

export function statOf(path: string): Stat | undefined {
  const text = procFile(`${path}/stat`);
  if (text === "") return undefined;
  // The fields follow the name, which is in brackets and may hold anything.
  const fields = text.slice(text.lastIndexOf(")") + 2).split(" ");
  const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
  return {
    state: fields[0]!,
    session: Number(fields[3]),
    seconds: ticks / TICKS_PER_SECOND,
    began: Number(fields[19]),
  };
}

/** The session of each process seen, so that only the new ones need be read. */
let sessions = new Map<string, number | undefined>();

/** The processes in a session, its leader included. There are none where there is no /proc. */
export function membersOf(leader: number): string[] {
  sessions = new Map(idsIn("").map((pid) => [pid, sessions.get(pid) ?? statOf(pid)?.session]));
  return [...sessions.keys()].filter((pid) => sessions.get(pid) === leader);
}
