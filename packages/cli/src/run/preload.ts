import { warnOfOldVersion } from "@spanloom/adapters/ai-sdk/old-version.ts";
import { attachAdapters } from "@spanloom/adapters/register/attach.ts";
import { addAmbientFeature } from "@spanloom/core/pipeline/ambient.ts";
import { fileWriter } from "@spanloom/core/tracing/file-writer.ts";
import { tracing } from "@spanloom/core/tracing/tracing.ts";
import { JOURNAL_VARIABLE } from "./journal-variable.ts";

// Loaded into each Node process of the command. A journal reaches `spanloom run` even from a process that is killed.
const path = process.env[JOURNAL_VARIABLE];
if (path) {
  // A key of its own, so that it does not give way to the app's own tracing().
  addAmbientFeature({ ...tracing({ processors: [fileWriter({ path, journal: true })] }), key: "spanloom.run" });
  attachAdapters();
  warnOfOldVersion();
}
