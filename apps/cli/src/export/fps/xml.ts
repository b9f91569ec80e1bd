import { escapeControls, type Language, ProblemFailure, type Sample } from "@gridwalk/problem";
import XMLBuilder from "fast-xml-builder";
import type { Opened } from "../../problems/open.js";
import { memoryOf } from "../settings.js";
import { type Block, HEADINGS, sectionsOf } from "../statement/blocks.js";
import { blockHtml } from "../statement/html.js";

/** XML has no way to write these. */
const UNWRITABLE = /[^\t\n\r -\ufffd]/;

/** One problem in the Free Problem Set format. QingdaoU reads no version later than 1.2. */
export function xmlOf(
  opened: Opened,
  samples: readonly Sample[],
  tests: readonly Sample[],
  seconds: number,
  language: Language,
  checker?: string,
): string {
  const { problem, entry } = opened;
  const { task, input, credit } = sectionsOf(opened, language);
  // QingdaoU takes only whole numbers.
  const [time, unit] = Number.isInteger(seconds)
    ? [seconds, "s"]
    : [Math.max(Math.round(seconds * 1000), 1), "ms"];
  const item = [
    element("title", escapeControls(problem.words(language).title)),
    element("time_limit", `${time}`, { unit }),
    element("memory_limit", `${memoryOf(problem)}`, { unit: "mb" }),
    element("description", htmlIn(task)),
    element("input", htmlIn(input)),
    // QingdaoU refuses a problem with no such section, and our statements tell the output in the task.
    element("output", htmlIn([{ kind: "paragraph", text: HEADINGS[language].asInSample }])),
    ...samples.flatMap((each) => [
      element("sample_input", each.input),
      element("sample_output", each.output),
    ]),
    // With these names, all three judges give a test the same number.
    ...tests.flatMap((each, at) => [
      element("test_input", each.input, { name: `${at + 1}` }),
      element("test_output", each.output, { name: `${at + 1}` }),
    ]),
    element("hint", htmlIn(credit)),
    element("source", entry?.judge ?? ""),
    ...(checker ? [element("spj", checker, { language: "C" })] : []),
  ];
  const builder = new XMLBuilder({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: "",
    cdataPropName: "#cdata",
  });
  const xml: string = builder.build([
    { "?xml": [{ "#text": "" }], ":@": { version: "1.0", encoding: "UTF-8" } },
    { fps: [{ item }], ":@": { version: "1.2" } },
  ]);
  if (!UNWRITABLE.test(xml)) return `${xml}\n`;
  const cause = "an answer holds a control character, which an XML file cannot hold";
  throw new ProblemFailure(problem.origin.path, "output", cause);
}

function element(name: string, text: string, attributes: Record<string, string> = {}): object {
  return { [name]: [{ "#cdata": [{ "#text": text }] }], ":@": attributes };
}

/** Hydro and HUSTOJ would take [md] for the start of Markdown. */
function htmlIn(blocks: readonly Block[]): string {
  return blocks.map(blockHtml).join("\n").replaceAll("[", "&#91;");
}
