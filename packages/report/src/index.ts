export * from "./assess.js";
export * from "./report.js";
export * from "./sentences.js";
export * from "./words.js";
