import "spanloom/vitest";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runApp } from "../shared/suite.ts";

const cwd = join(import.meta.dirname, "fixtures");
const preload = ["--import", "spanloom/register"];
const tree = `
  invoke_agent generateText
    chat mock
    execute_tool lookup
      query
    chat mock
`;

test.each([
  ["an ES module, through NODE_OPTIONS", ["app.js"], { NODE_OPTIONS: preload.join(" ") }],
  ["CommonJS that calls process.exit(), through --require", ["--require", "spanloom/register", "app.cjs"]],
  ["CommonJS, through --import", [...preload, "app.cjs"]],
  ["TypeScript under tsx, on AI SDK 6", ["--import", "tsx", ...preload, "app.cts"]],
  ["an app that registers both builds", ["--require", "spanloom/register", ...preload, "app.js"]],
])("traces %s", async (_, args, env = {}) => {
  const { spans, ...app } = await runApp(args, { cwd, env: { OTEL_SERVICE_NAME: "shop", ...env } });
  expect(app).toEqual({ stdout: "Shipped\n", stderr: "", code: 0, signal: null });
  expect(spans).toHaveSpanTree(tree);
  expect(spans.map(({ resource }) => resource["service.name"])).toEqual(Array(5).fill("shop"));
});

test("beside the app's own NodeSDK, spans arrive once, under its span and with its resource", async () => {
  const env = { OTEL_METRICS_EXPORTER: "none", OTEL_LOGS_EXPORTER: "none" };
  const { spans, ...app } = await runApp([...preload, "node-sdk.js"], { cwd, env });
  expect(app).toMatchObject({ stdout: "Shipped\n", stderr: "", code: 0 });
  expect(spans).toHaveSpanTree(`request${tree}`);
  expect(spans.map(({ resource }) => resource["service.name"])).toEqual(Array(6).fill("own-set-up"));
});

test("the app's span around its first run is kept, with its caller, its children and all that it was told", async () => {
  const { spans, ...app } = await runApp([...preload, "first-span.js", "dotenv"], { cwd });
  expect(app).toMatchObject({ stdout: "Shipped\n", stderr: "", code: 0 });
  expect(spans).toHaveSpanTree(`request\n  auth${tree}`);
  expect(spans.find(({ name }) => name === "request")).toMatchObject({
    traceId: "a".repeat(32),
    parentSpanId: "b".repeat(16),
    kind: "server",
    attributes: { before: 1, after: 2 },
    events: [{ name: "parsed" }],
    scope: { name: "app", version: "1.2.3" },
    resource: { "service.name": "from-dotenv" },
  });
});

test("of too many spans before the first run, the open ones are kept and the loss is told", async () => {
  const { spans, stderr } = await runApp([...preload, "first-span.js", "busy"], { cwd });
  expect(stderr).toMatch(/^spanloom: 4 of the app's own spans are lost: only 2048 are kept[^\n]*\n$/);
  expect(spans.filter(({ name }) => name !== "health")).toHaveSpanTree(`request${tree}`);
  expect(spans).toHaveLength(2048 + 5);
});

test("a NodeSDK that starts after the app's first span still wins", async () => {
  const env = { OTEL_METRICS_EXPORTER: "none", OTEL_LOGS_EXPORTER: "none" };
  const { spans, ...app } = await runApp([...preload, "first-span.js", "node-sdk"], { cwd, env });
  expect(app).toMatchObject({ stdout: "Shipped\n", stderr: "", code: 0 });
  expect(spans).toHaveSpanTree(tree);
  expect(spans.map(({ resource }) => resource["service.name"])).toEqual(Array(5).fill("own-set-up"));
  expect(spans.filter(({ parentSpanId }) => !parentSpanId)).toHaveLength(1);
});

test.each([
  ["after", [...preload, "--import", "./ambient.js"]],
  ["before", ["--import", "./ambient.js", ...preload]],
])("an ambient openTelemetry() that the app adds %s it takes its place", async (_, flags) => {
  const { spans, ...app } = await runApp([...flags, "app.js"], { cwd });
  expect(app).toMatchObject({ stdout: "Shipped\n", stderr: "", code: 0 });
  expect(spans).toHaveSpanTree(tree);
  expect(spans.map(({ attributes }) => attributes["gen_ai.input.messages"]).join()).toContain("Where is it?");
});

test.each([{ OTEL_TRACES_EXPORTER: "none" }, { OTEL_SDK_DISABLED: "true" }])("%j sends nothing", async (env) => {
  const app = await runApp([...preload, "app.js"], { cwd, env });
  expect(app).toMatchObject({ stdout: "Shipped\n", stderr: "", code: 0, spans: [] });
});

test("a variable turns content on", async () => {
  const env = { OTEL_INSTRUMENTATION_GENAI_CAPTURE_CONTENT: "SPAN_ONLY" };
  const { spans } = await runApp([...preload, "app.js"], { cwd, env });
  expect(spans.map(({ attributes }) => attributes["gen_ai.input.messages"]).join()).toContain("Where is it?");
});

test("it loads no framework, though all are installed", async () => {
  const app = await runApp([...preload, "no-framework.js"], { cwd });
  expect(app).toMatchObject({ stderr: "", code: 0, spans: [] });
  expect(app.stdout.trim().split(",")).toEqual(["@opentelemetry/api"]);
});

test("a call that the AI SDK never reports the end of is ended once nothing can resume it", async () => {
  const { spans, ...app } = await runApp([...preload, "--expose-gc", "left-behind.js"], { cwd });
  expect(app).toMatchObject({ stdout: "kept\n", stderr: "", code: 0 });
  const left = ["break", "break-v6", "cancelled-body", "throw-v6"];
  const abandoned = left.map((name) => `invoke_agent ${name} [abandoned]\n  chat mock [abandoned]`);
  expect(spans).toHaveSpanTree([...abandoned, "invoke_agent kept\n  chat mock"].join("\n"));
});

test.each([
  ["5.0.304", /^spanloom: AI SDK 5\.0\.304 has no hooks.*traceModel.*\n$/],
  ["6.0.110", /^spanloom: AI SDK 6\.0\.110 has no hooks.*\n$/],
  ["6.0.111", /^$/],
])("an app on AI SDK %s runs on, and is told once if it is not traced", async (version, said) => {
  const folder = mkdtempSync(join(tmpdir(), "spanloom-old-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "node_modules/ai"), { recursive: true });
  writeFileSync(join(folder, "node_modules/ai/package.json"), JSON.stringify({ version }));
  writeFileSync(join(folder, "app.js"), 'console.log("done")');
  const app = await runApp([...preload, join(folder, "app.js")], { cwd });
  expect(app).toMatchObject({ stdout: "done\n", stderr: expect.stringMatching(said), code: 0 });
});
