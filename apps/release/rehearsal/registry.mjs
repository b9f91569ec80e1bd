// A throwaway registry with no uplink, kept in the folder given. Tells its parent the port.
import { join } from "node:path";
import { runServer } from "verdaccio";

const folder = process.argv[2];
const app = await runServer({
  self_path: join(folder, "config.yaml"),
  storage: join(folder, "storage"),
  auth: { htpasswd: { file: join(folder, "htpasswd") } },
  uplinks: {},
  packages: { "**": { access: "$all", publish: "$all" } },
  web: { enable: false },
  log: { type: "stdout", level: "error" },
});
const server = app.listen(0, "127.0.0.1", () => process.send(server.address().port));
process.on("disconnect", () => process.exit());
