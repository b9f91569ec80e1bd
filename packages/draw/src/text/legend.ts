import { runsOf, type Translated } from "@gridwalk/problem";
import { distinctPlaces, leapOf, legendOf, type Scene } from "../scene.js";
import { type Colours, HIGHLIGHTED, JUMP, LINE, OTHER_ROUTE, type Sign } from "./signs.js";

export const LEGEND_GAP = "   ";

/** Gathers the signs that some panels use, and says what they mean. */
export class Legend {
  readonly #scene: Scene;
  readonly #signs = new Map<string, Sign>();

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** Passes on the rows of a panel, and notes their signs. */
  *noting(panel: Iterable<Sign[]>): Generator<Sign[]> {
    for (const row of panel) {
      for (const sign of row) if (sign.meaning) this.#signs.set(sign.sample ?? sign.symbol, sign);
      yield row;
    }
  }

  /** The entries that are hardest to guess come first. */
  entries(colours: Colours): string[] {
    const { theme, kinds, pieces, language } = this.#scene;
    const route: Translated = { en: theme.routeName, ko: "경로" };
    const rank = (sign: Sign): number => kinds.findIndex(({ symbol }) => symbol === sign.symbol);
    const signs = [...this.#signs.values()].sort(
      (a, b) => rank(a) - rank(b) || (a.meaning!.en + a.symbol < b.meaning!.en + b.symbol ? -1 : 1),
    );
    const sampleOf = ({ tint, sample, symbol }: Sign): string => colours[tint](sample ?? symbol);
    const meaningOf = ({ meaning }: Sign): Translated =>
      (meaning === JUMP && leapOf(this.#scene)) || meaning!;
    const hasLine = pieces.some(({ visits }) => visits.length > 1);
    const ofReport = signs.filter(
      ({ meaning }) => meaning === HIGHLIGHTED || meaning === OTHER_ROUTE,
    );
    return [
      ...ofReport.map((sign) => `${sampleOf(sign)} ${sign.meaning![language]}`),
      ...distinctPlaces(this.#scene).map(
        (place) => `${colours.bold(place.letter)} ${legendOf(place)}`,
      ),
      ...(hasLine ? [`${colours[LINE.tint]("─→─")} ${route[language]}`] : []),
      ...runsOf(
        signs.filter((sign) => !ofReport.includes(sign)),
        (a, b) => a.meaning!.en === b.meaning!.en,
      ).map((alike) => `${alike.map(sampleOf).join(" ")} ${meaningOf(alike[0]!)[language]}`),
    ];
  }
}
