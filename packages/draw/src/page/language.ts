import type { Language, Translated } from "@gridwalk/problem";

/** A page has one language for as long as it lives. */
export function pageLanguage(): Language {
  return document.documentElement.lang as Language;
}

export function say<Text>(text: Translated<Text>): Text {
  return text[pageLanguage()];
}
