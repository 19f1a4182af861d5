import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Api, holdEarlySpansOf } from "@spanloom/otel/setup/early-spans.ts";
import { findApp, namedByApp } from "../clients/app-dependencies.ts";
import { whenRequired } from "../clients/module-hooks.ts";
import { guarded } from "../shared/guard.ts";
import { requireEsm } from "../shared/loaded-copy.ts";

const API = "@opentelemetry/api";

/** From version 1.10, `import` and `require` give two copies of the API, and the app's need not be the preload's. */
export const attachOtherApiBuild: () => void = guarded(API, () => {
  const app = findApp();
  const hold = guarded(API, (api: unknown) => holdEarlySpansOf(api as Api));
  for (const { folder } of app ? namedByApp(app, API) : []) {
    const esm = join(folder, "dist/index.mjs");
    if (!existsSync(esm)) continue;
    whenRequired(join(folder, "dist/index.cjs"), hold);
    hold(requireEsm(esm));
  }
});
