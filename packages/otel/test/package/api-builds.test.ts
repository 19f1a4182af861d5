import { formatSpanTree } from "spanloom/testing";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../examples/test/interop/programs.ts";
import { consumerProject, pack } from "../../../examples/test/package/consumer.ts";
import { startReceiver } from "../support/receiver.ts";

const work = `
const tracer = trace.getTracer("app");
for (const name of ["first", "second"]) {
  tracer.startActiveSpan(name, (span) => {
    createRecorder().run("agent", { agentId: "a" }, () => tracer.startSpan("query").end());
    span.end();
  });
}`;

test("on API 1.10, the preload exports the app's spans whichever build of the API each of them loads", async () => {
  const project = await consumerProject(scratchFolder(), [await pack(), "@opentelemetry/api@1.10"]);
  project.write(
    "app.mjs",
    `import { trace } from "@opentelemetry/api"; import { createRecorder } from "spanloom";${work}`,
  );
  project.write(
    "app.cjs",
    `const { trace } = require("@opentelemetry/api"), { createRecorder } = require("spanloom");${work}`,
  );
  for (const flag of ["--import", "--require"]) {
    for (const app of ["app.mjs", "app.cjs"]) {
      const { url, spans } = await startReceiver();
      await project.run(process.execPath, [flag, "spanloom/register", app], { OTEL_EXPORTER_OTLP_ENDPOINT: url });
      const trees = formatSpanTree(spans)
        .split(/\n(?=\S)/)
        .sort();
      expect(trees, `${flag} ${app}`).toEqual(
        ["first", "second"].map((name) => `${name}\n  invoke_agent a\n    query`),
      );
    }
  }
});
