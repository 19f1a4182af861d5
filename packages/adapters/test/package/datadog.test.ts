import { createSocket } from "node:dgram";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { formatSpanTree } from "spanloom/testing";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { checkout, consumerProject, pack } from "../../../examples/test/package/consumer.ts";
import { run } from "../../../otel/test/support/child.ts";
import { lines } from "../../../otel/test/support/harness.ts";
import { serve, startReceiver } from "../../../otel/test/support/receiver.ts";
import { providerServer } from "../clients/provider-server.ts";
import { chat, messages } from "../clients/wire-formats.js";

/** dd-trace 6 needs Node 22 or later. */
const node = process.env.SPANLOOM_NODE_24 ?? process.execPath;
const DATADOG = ["--import", "dd-trace/initialize.mjs"];
const SPANLOOM = ["--import", "spanloom/register"];

const page = readFileSync(join(checkout, "docs/other-tracers.md"), "utf8");
const SWITCH = { DD_TRACE_DISABLED_PLUGINS: /DD_TRACE_DISABLED_PLUGINS=([^`]+)/.exec(page)[1] };

/** With these, and with no key of the developer's, dd-trace talks only to its agent and to DogStatsD. */
const NOTHING_ELSE = {
  ...Object.fromEntries(Object.keys(process.env).flatMap((name) => (/^_?(DD|DATADOG)_/.test(name) ? [[name]] : []))),
  DD_INSTRUMENTATION_TELEMETRY_ENABLED: "false",
  DD_REMOTE_CONFIGURATION_ENABLED: "false",
  DD_CRASHTRACKING_ENABLED: "false",
  DD_FEATURE_FLAGS_ENABLED: "false",
  DD_LLMOBS_ENABLED: "false",
  DD_TRACE_STARTUP_LOGS: "false",
  LANGSMITH_TRACING: "false",
  LANGCHAIN_TRACING_V2: "false",
};

const OURS = lines`
  chat openai
  chat openai
  chat anthropic
  chat anthropic
  invoke_agent generateText
    chat ai
  invoke_workflow desk
    node ask
      chat langchain
  invoke_agent support
    chat agents
`;

const folder = mkdtempSync(join(tmpdir(), "spanloom-datadog-"));
beforeAll(async () => {
  const tarball = await pack();
  // On openai 7, dd-trace does not end the span of a stream even when it is alone.
  const libraries = ["openai@6", "@anthropic-ai/sdk@1", "ai@6", "@ai-sdk/openai@3", "@openai/agents@0.20", "zod@4"];
  const langChain = ["core", "langgraph", "openai"].map((name) => `@langchain/${name}@1`);
  // The version is exact, since the settings above follow its source.
  await consumerProject(folder, [tarball, "dd-trace@6.24.0", "@msgpack/msgpack@3", ...libraries, ...langChain]);
  rmSync(dirname(tarball), { recursive: true });
  copyFileSync(join(import.meta.dirname, "datadog-app.mjs"), join(folder, "app.mjs"));
});
afterAll(() => rmSync(folder, { recursive: true }));

/** Stands in for Datadog's agent. */
async function datadogAgent() {
  const { decode } = createRequire(join(folder, "app.mjs"))("@msgpack/msgpack");
  const spans = [];
  const url = await serve((request, body, response) => {
    if (request.url === "/v0.4/traces") spans.push(...decode(body).flat());
    response.end("{}");
  });
  const metrics = createSocket("udp4");
  await once(metrics.bind(0, "127.0.0.1"), "listening");
  onTestFinished(() => metrics.close());
  const env = { DD_TRACE_AGENT_URL: url, DD_DOGSTATSD_HOST: "127.0.0.1", DD_DOGSTATSD_PORT: metrics.address().port };
  return { spans, env };
}

/** Gives the names of dd-trace's spans, less those of the network, and spanloom's spans. */
async function start(preloads, env) {
  const [agent, receiver] = await Promise.all([datadogAgent(), startReceiver()]);
  const urls = (await Promise.all([providerServer(chat), providerServer(messages)])).map(({ url }) => url);
  const { code, stderr } = await run(node, [...preloads, "app.mjs", ...urls], {
    cwd: folder,
    env: { ...NOTHING_ELSE, ...agent.env, OTEL_EXPORTER_OTLP_ENDPOINT: receiver.url, ...env },
  });
  expect(code, stderr).toBe(0);
  expect(stderr).not.toContain("spanloom");
  const theirs = agent.spans.map(({ name }) => name).filter((name) => !/^(http|tcp|dns|undici)\./.test(name));
  return { theirs: theirs.sort(), ours: receiver.spans };
}

function expectOurTree(spans) {
  expect(formatSpanTree(spans)).toBe(OURS);
  expect(spans.flatMap(({ attributes }) => attributes["gen_ai.usage.input_tokens"] ?? [])).toEqual(Array(7).fill(10));
}

const orders = test.each([
  ["after", [...DATADOG, ...SPANLOOM]],
  ["before", [...SPANLOOM, ...DATADOG]],
]);

orders("loaded %s dd-trace, our tree is whole, and dd-trace gets what it gets alone", async (_, preloads) => {
  const [alone, both] = await Promise.all([start(DATADOG), start(preloads)]);
  expect(alone.theirs).toEqual(expect.arrayContaining(["request", "openai.request", "anthropic.request", "LangGraph"]));
  expect(both.theirs).toEqual(alone.theirs);
  expectOurTree(both.ours);
});

orders("loaded %s dd-trace, the documented switch leaves each model call to us", async (_, preloads) => {
  const { theirs, ours } = await start(preloads, SWITCH);
  expect(theirs).toEqual(["request"]);
  expectOurTree(ours);
});
