import { cpSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { scratchFolder } from "../../../examples/test/interop/programs.ts";
import { checkout, consumerProject, pack } from "../../../examples/test/package/consumer.ts";
import { runApp } from "../shared/suite.ts";

/** SDK 3 needs Node 22 or later. */
const node = process.env.SPANLOOM_NODE_24 ?? process.execPath;

const { devDependencies } = JSON.parse(readFileSync(join(checkout, "packages/adapters/package.json"), "utf8"));
const frameworks = Object.entries(devDependencies)
  .filter(([name]) =>
    /^(ai|ai-v6|@ai-sdk\/openai-compatible|@openai\/agents|openai|@langchain\/.*|langchain|zod)$/.test(name),
  )
  .map(([name, range]) => `${name}@${range}`);

// Only the suite's own apps have an endpoint.
const appSetUp = `
if (process.env.OTEL_EXPORTER_OTLP_ENDPOINT) {
  Object.assign(process.env, { OTEL_METRICS_EXPORTER: "none", OTEL_LOGS_EXPORTER: "none" });
  const { NodeSDK } = await import("@opentelemetry/sdk-node");
  const { OTLPTraceExporter } = await import("@opentelemetry/exporter-trace-otlp-http");
  const { trace } = await import("@opentelemetry/api");
  new NodeSDK({ traceExporter: new OTLPTraceExporter(), autoDetectResources: false, serviceName: "on-sdk-3" }).start();
  process.once("beforeExit", () => trace.getTracerProvider().getDelegate().forceFlush());
}`;

const whoseProvider = `
import { expect, test } from "vitest";
import { runApp } from "../shared/suite.ts";

test("the spans come from the app's SDK 3", async () => {
  const { spans } = await runApp(["--import", "spanloom/register", "../register/fixtures/app.js"]);
  expect(spans.map(({ resource }) => resource["service.name"])).toEqual(Array(5).fill("on-sdk-3"));
});`;

let tarball;
beforeAll(async () => {
  tarball = await pack();
});
afterAll(() => rmSync(dirname(tarball), { recursive: true }));

/** A project that has installed the tarball and these packages, and has a copy of the adapters' tests. */
async function projectWithTests(packages) {
  const project = await consumerProject(scratchFolder(), [tarball, "vitest@4", ...packages]);
  for (const folder of ["adapters/test", "otel/test/support"]) {
    cpSync(join(checkout, "packages", folder), join(project.folder, folder), { recursive: true });
  }
  project.write("adapters/package.json", '{ "name": "app", "type": "module" }');
  return project;
}

async function expectToPass(project, files, env) {
  const vitest = ["node_modules/vitest/vitest.mjs", "run", "--testTimeout=60000"];
  const output = await project.run(node, [...vitest, ...files.map((file) => `${file}.test.ts`)], {
    NO_COLOR: "1",
    ...env,
  });
  expect(output).toContain(`Test Files  ${files.length} passed (${files.length})`);
}

test("in an app on OpenTelemetry API 1.10 with SDK 3, the frameworks pass the shared suite", async () => {
  const telemetry = ["api@1.10", "sdk-node@0.303", "exporter-trace-otlp-http@0.303"];
  const project = await projectWithTests([...telemetry.map((name) => `@opentelemetry/${name}`), ...frameworks]);
  project.write("set-up.mjs", appSetUp);
  project.write("adapters/test/register/provider.test.ts", whoseProvider);
  const files = ["ai-sdk/suite", "openai-agents/suite", "langchain/suite", "nesting/nesting", "register/provider"];
  await expectToPass(project, files, { NODE_OPTIONS: `--import ${pathToFileURL(join(project.folder, "set-up.mjs"))}` });
});

const OLDEST = [
  "@opentelemetry/api@1.9.0",
  ...["ai@7.0.0", "ai-v6@npm:ai@6.0.111", "@ai-sdk/openai-compatible@3.0.0", "zod@4"],
  ...["openai@7.0.0", "openai-v6@npm:openai@6.0.0", "@anthropic-ai/sdk@0.60.0"],
];
const OLDEST_AGENT_FRAMEWORKS = [
  ...["@openai/agents@0.11.6", "openai@6", "zod@4"],
  ...["@langchain/core@1.0.1", "@langchain/langgraph@1.0.0", "@langchain/openai@1.0.0", "langchain@1.0.1"],
  // Their later releases need a later core than they admit.
  ...["@langchain/langgraph-checkpoint@1.0.0", "@langchain/langgraph-sdk@1.0.0"],
];

test("the oldest supported releases of the AI SDK, the raw clients and the API pass the shared suite", async () => {
  await expectToPass(await projectWithTests(OLDEST), ["ai-sdk/suite", "clients/suite"]);
});

test("the oldest supported releases of OpenAI Agents and LangChain pass the shared suite", async () => {
  const project = await projectWithTests(OLDEST_AGENT_FRAMEWORKS);
  await expectToPass(project, ["openai-agents/suite", "langchain/suite", "langchain/runs"], { EARLY_LANGCHAIN: "1" });
});

const APP_ON_OLD_VERSIONS = `
import { FakeListChatModel } from "@langchain/core/utils/testing";
if (process.argv[2]) (await import("spanloom/langchain")).traceLangChain();
const model = new FakeListChatModel({ responses: ["ran", "on"] });
console.log((await model.invoke("hi")).content, (await model.invoke("hi")).content);`;

test("an app on older versions installs, runs on, and is told once of each", async () => {
  const project = await consumerProject(scratchFolder(), [tarball, "ai@4", "openai@5", "@langchain/core@0.3", "zod@3"]);
  project.write("app.mjs", APP_ON_OLD_VERSIONS);
  const options = { cwd: project.folder, env: { LANGSMITH_TRACING: "false", LANGCHAIN_TRACING_V2: "false" } };
  const oldCore = expect.stringContaining("this version of @langchain/core is not traced (1.x is)");

  const preloaded = await runApp(["--import", "spanloom/register", "app.mjs"], options);
  expect(preloaded).toMatchObject({ code: 0, stdout: "ran on\n", spans: [] });
  expect(preloaded.stderr.trimEnd().split("\n")).toEqual([
    expect.stringMatching(/"openai" is at version 5.*supports versions 6 and 7/),
    oldCore,
    expect.stringMatching(/AI SDK 4\S+ has no hooks, so its calls are not traced. Upgrade/),
  ]);
  const watched = await runApp(["node_modules/spanloom/dist/cli.js", "run", "--", process.execPath, "app.mjs"], {
    ...options,
    env: { ...options.env, OTEL_EXPORTER_OTLP_ENDPOINT: "" },
  });
  expect(watched.stderr).toContain(preloaded.stderr);
  const explicit = await runApp(["app.mjs", "explicit"], options);
  expect([explicit.stdout, explicit.stderr.trimEnd().split("\n")]).toEqual(["ran on\n", [oldCore]]);
});
