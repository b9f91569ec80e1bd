import { CompileError, misdeclared } from "@gridwalk/languages";
import { Failure } from "@gridwalk/problem";
import type { Build, Builder, Program } from "../builders/builder.js";

/**
 * Builds the source with our `call` below it. A source that lacks a closing brace would swallow
 * that code, so the errors that are shown are those of the source alone.
 */
export async function buildWithCall(
  builder: Builder,
  build: Build,
  call: string,
  signature: string,
): Promise<Program> {
  const text = `${build.code.text}\n${call}`;
  try {
    return await builder({ ...build, code: { ...build.code, text } });
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
  }
  await builder(build).catch((error: unknown) => {
    // Alone, the source has no main.
    if (!(error instanceof Failure)) throw error;
  });
  throw misdeclared(signature);
}
