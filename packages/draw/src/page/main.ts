import { Problem } from "@gridwalk/problem";
import type { PageData } from "../html/data.js";
import type { Recording } from "../html/recording.js";
import { App } from "./app.js";
import { byId, messageOf } from "./dom.js";
import { embed } from "./embedding.js";
import { say } from "./language.js";
import { replay } from "./replay.js";

async function start(): Promise<void> {
  const data: PageData | Recording = JSON.parse(byId("data").textContent);
  if (data.embedding) embed(data.embedding);
  if ("layout" in data) return replay(data);
  const source = `data:text/javascript;charset=utf-8,${encodeURIComponent(data.origin.code)}`;
  const file = await import(source);
  const extras = globalThis.gridwalkExtras;
  new App(new Problem(file.default, data.origin, extras?.tuned), extras?.theme, data);
}

start()
  .catch((error: unknown) => {
    byId("fault").textContent = say({
      en: `The problem file cannot run in this page: ${messageOf(error)}`,
      ko: `이 페이지에서는 문제 파일을 실행할 수 없습니다: ${messageOf(error)}`,
    });
    byId("main").hidden = true;
  })
  .finally(() => {
    document.body.ariaBusy = "false";
  });
