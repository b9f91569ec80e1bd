import type { Note } from "@gridwalk/problem";
import {
  markedCells,
  notesOnLines,
  placedSentenceOf,
  type Report,
  sentenceOf,
} from "@gridwalk/report";
import { errorOf } from "../io/report.js";
import type { Sheet } from "./sheet.js";
import type { Subject } from "./subject.js";

/** A document for each program, on a line of its own. */
export function jsonSheet(seed: number): Sheet {
  return {
    heading: () => "",
    row: (subject, report) => `${JSON.stringify(documentOf(subject, seed, report))}\n`,
    refusal: ({ name }, failure) =>
      `${JSON.stringify({ source: name, error: errorOf(failure) })}\n`,
    totals: () => "",
  };
}

function documentOf({ problem, name, language }: Subject, seed: number, report: Report): object {
  const { verdict, tally, peak, counterexample, mistake, evidence, hint, notes, warnings } = report;
  const say = (note: Note): string => placedSentenceOf(note, name, language);
  return {
    problem: problem.name,
    source: name,
    verdict,
    seed,
    casesRun: tally.cases,
    peak: {
      seconds: Number(peak.seconds.toFixed(3)),
      megabytes: peak.megabytes === null ? null : Number(peak.megabytes.toFixed(1)),
    },
    counterexample: counterexample
      ? {
          input: counterexample.input,
          expected: counterexample.expected,
          actual: counterexample.actual,
          arguments: counterexample.argument,
        }
      : null,
    mistake: mistake ? { id: mistake.id, text: say(mistake) } : null,
    evidence: evidence.map(say),
    marked: counterexample ? markedCells(counterexample) : [],
    otherRoute: counterexample?.otherRoute ?? [],
    smallerInput: counterexample?.smaller?.input ?? null,
    notes: notes.concat(hint ?? []).map(say),
    warnings: warnings.map(say),
    lines: notesOnLines(report).map((note) => ({
      line: note.line,
      text: sentenceOf(note, language),
    })),
  };
}
