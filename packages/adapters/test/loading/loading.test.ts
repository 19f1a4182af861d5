import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import "spanloom/vitest";
import { expect, onTestFinished, test } from "vitest";
import { runApp } from "../shared/suite.ts";

const TREES = `
  invoke_agent agents
    chat
    execute_tool lookup
      query
    chat
  invoke_agent graph
    chat fake
      POST
    execute_tool lookup
      query
    chat fake
      POST`;

const env = {
  LANGSMITH_TRACING: "false",
  LANGCHAIN_TRACING_V2: "false",
  OTEL_EXPORTER_OTLP_PROTOCOL: "http/json",
  OTEL_METRICS_EXPORTER: "none",
  OTEL_LOGS_EXPORTER: "none",
};
const start = (args, more) => runApp(args, { cwd: import.meta.dirname, ...more, env: { ...env, ...more?.env } });

test("under tsx and beside a NodeSDK, both formats of each framework are traced in one app", async () => {
  const { spans, ...output } = await start(["--import", "tsx", "--import", "spanloom/register", "both-formats.ts"]);
  expect(output).toMatchObject({ stdout: "done done\ndone done\n", stderr: "", code: 0 });
  expect(spans).toHaveSpanTree(TREES + TREES);
}, 120_000);

test("a CommonJS app is traced through NODE_OPTIONS, on Node 24 where there is one", async () => {
  const options = { node: process.env.SPANLOOM_NODE_24, env: { NODE_OPTIONS: "--require spanloom/register" } };
  const { spans, ...output } = await start(["commonjs.cjs"], options);
  expect(output).toMatchObject({ stdout: "done done\n", stderr: "", code: 0 });
  expect(spans).toHaveSpanTree(TREES);
}, 120_000);

/** What each framework does with its globals as it loads and runs, in a version that has nothing else. */
const AGENTS = `
  const provider = { registerProcessor() {}, createSpan() {} };
  globalThis[Symbol.for("openai.agents.core.traceProvider")] = provider;
  provider.registerProcessor({});
  exports.run = () => provider.createSpan({});`;
const LANGCHAIN = `
  globalThis.lc_block_translators_registry ??= new Map();
  exports.run = () => globalThis[Symbol.for("ls:tracing_async_local_storage")];`;

async function runWith(files, [agents, langchain]) {
  const folder = mkdtempSync(join(tmpdir(), "spanloom-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const app = `const loaded = [require("./${agents}"), require("./${langchain}")];
    for (const { run } of [...loaded, ...loaded]) run();
    console.log("ran on");`;
  for (const [path, text] of Object.entries({ ...files, [agents]: AGENTS, [langchain]: LANGCHAIN, "app.cjs": app })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const { stdout, stderr, code } = await start(["--import", "spanloom/register", join(folder, "app.cjs")]);
  expect({ stdout, code }).toEqual({ stdout: "ran on\n", code: 0 });
  return stderr.trimEnd().split("\n");
}

test("a version that lacks what we wrap gives one diagnostic each, and the app runs on", async () => {
  const agents = "node_modules/@openai/agents-core/dist";
  const files = { [`${agents}/run.js`]: "exports.Runner = class { run() {} };", [`${agents}/tracing/spans.js`]: "" };
  const entries = [`${agents}/tracing/index.js`, "node_modules/@langchain/core/dist/index.cjs"];
  expect(await runWith(files, entries)).toEqual([
    expect.stringMatching(
      /^spanloom: this version of @openai\/agents is not traced \(0.11.6 or later is\): it has no Runner.emit/,
    ),
    expect.stringMatching(/^spanloom: this version of @langchain\/core is not traced \(1.x is\): Cannot find module/),
  ]);
});

test("a bundled framework, which the preload cannot reach, is named once with its remedy", async () => {
  expect(await runWith({}, ["chunk-1.cjs", "chunk-2.cjs"])).toEqual([
    expect.stringMatching(/^spanloom: @openai\/agents is bundled, so it is not traced. Call traceOpenAIAgents\(\)/),
    expect.stringMatching(/^spanloom: @langchain\/core is bundled, so it is not traced. Call traceLangChain\(\)/),
  ]);
});
