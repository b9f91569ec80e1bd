import { type Origin, ProblemFailure } from "@gridwalk/problem";
import { checkStandsAlone } from "@gridwalk/problem/stands-alone";

/** Refuses a problem file that would not work once it is copied into a program of the package. */
export async function checkEmbeddable(origin: Origin): Promise<void> {
  checkStandsAlone(origin, "a package", "Then export it again.");
  // Loaded from its text, as those programs load it, the file has no folder round it.
  await import(`data:text/javascript,${encodeURIComponent(origin.code)}`).catch(() => {
    const cause = "a package holds only the problem file, so it must load with no other file near";
    throw new ProblemFailure(origin.path, "loading", cause);
  });
}
