import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import Anthropic from "@anthropic-ai/sdk";
import { ChatAnthropic } from "@langchain/anthropic";
import { context, propagation } from "@opentelemetry/api";
import { NodeTracerProvider } from "@opentelemetry/sdk-trace-node";
import { traceAnthropic } from "spanloom/anthropic";
import { traceLangChain } from "spanloom/langchain";
import { openTelemetry } from "spanloom/otel";
import { formatSpanTree, spanTree } from "spanloom/testing";
import { afterEach, describe, expect, onTestFinished, test } from "vitest";
import { runModule } from "../../../otel/test/support/child.ts";
import { collector, resetGlobals, traced } from "../../../otel/test/support/harness.ts";
import { runApp } from "../shared/suite.ts";
import { providerServer } from "./provider-server.ts";
import { chat, messages, responses } from "./wire-formats.js";

const question = { model: "m", max_tokens: 9, messages: [{ role: "user", content: "question" }] };
const below = (node) => node.children.flatMap((child) => [child.span, ...below(child)]);

afterEach(resetGlobals);

test("under the preload and beside a NodeSDK, each stack gives one usage-bearing span, under the app's span", async () => {
  const servers = await Promise.all([chat, responses, messages].map((wire) => providerServer(wire)));
  const { spans, stdout, stderr, code } = await runApp(
    ["--import", "spanloom/register", "stacks.js", ...servers.map(({ url }) => url)],
    {
      cwd: import.meta.dirname,
      env: { OTEL_EXPORTER_OTLP_PROTOCOL: "http/json", OTEL_METRICS_EXPORTER: "none", OTEL_LOGS_EXPORTER: "none" },
    },
  );
  expect({ stdout, stderr, code }).toEqual({ stdout: "", stderr: "", code: 0 });
  const seen = spanTree(spans).map((root) => {
    const tokens = below(root).flatMap(({ attributes }) => attributes["gen_ai.usage.input_tokens"] ?? []);
    return [root.span.name, [formatSpanTree(below(root)), tokens]];
  });
  const bare = ["chat m", [10]];
  const inAgent = ["invoke_agent support\n  chat m", [10]];
  expect(Object.fromEntries(seen)).toEqual({
    "Anthropic's helper": bare,
    Anthropic: bare,
    "Anthropic's other calls": ["anthropic.messages.count_tokens", []],
    CommonJS: bare,
    "wrapped as well": bare,
    "our agent": inAgent,
    "AI SDK": inAgent,
    "Agents on chat": inAgent,
    "Agents on chat, streamed": inAgent,
    "Agents on Responses": inAgent,
    "Agents on Responses, streamed": inAgent,
    LangChain: bare,
    "LangChain, streamed": bare,
    "LangChain on Responses": bare,
  });
  expect(new Set(spans.map(({ spanId }) => spanId)).size).toBe(spans.length);
  expect(new Set(spans.map(({ resource }) => resource["service.name"]))).toEqual(new Set(["shop"]));
}, 120_000);

test("a failure that nobody handles still reaches the process, and one that is handled does not", async () => {
  const { stdout } = await runModule(
    `import OpenAI from "openai";
    import OpenAI6 from "openai-v6";
    import { traceOpenAI } from "spanloom/openai";
    const unhandled = [];
    process.on("unhandledRejection", (error) => unhandled.push(error.status));
    process.on("exit", () => console.log(unhandled.sort().join()));
    for (const Client of [OpenAI, OpenAI6]) {
      const failingWith = (status) =>
        traceOpenAI(new Client({ apiKey: "key", fetch: async () => new Response("", { status }) })).chat.completions;
      const question = ${JSON.stringify(question)};
      failingWith(400).create(question);
      failingWith(401).parse(question);
      failingWith(402).create(question).catch(() => {});
      failingWith(403).create(question).asResponse().catch(() => {});
      failingWith(404).parse(question).withResponse().catch(() => {});
      // As a tracer does that only looks at the reply.
      const observed = failingWith(422).create(question);
      observed._thenUnwrap((reply) => reply);
      observed.catch(() => {});
    }`,
    { cwd: import.meta.dirname },
  );
  expect(stdout).toBe("400,400,401,401\n");
});

describe.each(["create", "stream"])("Anthropic's own span for `%s`", (method) => {
  async function ask(features) {
    const { url, requests } = await providerServer(messages);
    const client = traceAnthropic(new Anthropic({ apiKey: "key", baseURL: url }), { features });
    await (method === "create" ? client.messages.create(question) : client.messages.stream(question).finalMessage());
    return requests[0].headers;
  }

  function appTracing() {
    const processor = collector();
    new NodeTracerProvider({ spanProcessors: [processor] }).register();
    return processor.ended;
  }

  test("gives way to ours, and the request still carries the app's trace and baggage", async () => {
    const ended = appTracing();
    const otel = openTelemetry();
    onTestFinished(() => otel.shutdown());
    const baggage = propagation.createBaggage({ tenant: { value: "t" } });
    const inside = propagation.setBaggage(context.active(), baggage);
    const headers = await context.with(inside, () => ask([otel]));
    expect(formatSpanTree(ended)).toBe("chat m");
    const { traceId, spanId } = ended[0].spanContext();
    expect(headers).toMatchObject({ traceparent: `00-${traceId}-${spanId}-01`, baggage: "tenant=t" });
  });

  test("adds no header where the app has no tracing but ours", async () => {
    const { otel, tree } = traced({ global: true });
    expect(await ask([otel])).not.toHaveProperty("traceparent");
    expect(tree()).toBe("chat m");
  });

  test("gives way under LangChain, whose client the app never sees", async () => {
    const { otel, tree } = traced({ global: true });
    traceLangChain({ features: [otel] });
    onTestFinished(() => traceLangChain({ features: [] }));
    const { url } = await providerServer(messages);
    const model = new ChatAnthropic({ model: "m", apiKey: "key", anthropicApiUrl: url });
    if (method === "create") await model.invoke("question");
    else for await (const _chunk of await model.stream("question"));
    expect(tree()).toBe("chat m");
  });

  test("stays when nothing of ours traces the call", async () => {
    const ended = appTracing();
    await ask([]);
    expect(formatSpanTree(ended)).toBe("anthropic.messages.create");
  });
});

describe("the preload", () => {
  /** An app whose `openai` is a stub, which says when it is loaded. */
  async function start({ manifest, version = "7.0.0", entry = "app.cjs" }) {
    const folder = mkdtempSync(join(tmpdir(), "spanloom-app-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const files = {
      "package.json": manifest,
      "dist/package.json": '{ "type": "commonjs" }',
      [entry]: 'console.log("ran")',
      "node_modules/openai/package.json": JSON.stringify({ name: "openai", version }),
      "node_modules/openai/index.mjs": 'console.log("loaded")',
    };
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    const { stdout, stderr } = await runApp(["--import", "spanloom/register", join(folder, entry)]);
    return stdout + stderr;
  }
  const naming = JSON.stringify({ dependencies: { openai: "*", "@anthropic-ai/sdk": "*" } });

  test.each([
    ["loads no client that is only installed", { manifest: '{ "name": "app" }' }, "ran\n"],
    [
      "finds the manifest above a build folder, with a byte order mark",
      { manifest: `\ufeff${naming}`, entry: "dist/app.js" },
      "loaded\nran\n",
    ],
    [
      "finds the app behind a tool that runs it",
      { manifest: naming, entry: "node_modules/tool/bin.js" },
      "loaded\nran\n",
    ],
    [
      "leaves an unknown version alone",
      { manifest: naming, version: "4.0.0" },
      'ran\nspanloom: "openai" is at version 4.0.0, so its calls are not traced. spanloom supports versions 6 and 7\n',
    ],
  ])("%s", async (_title, app, output) => expect(await start(app)).toBe(output));

  test("names a manifest that is not JSON, and the app runs on", async () => {
    expect(await start({ manifest: "{,}" })).toMatch(/^ran\nspanloom: \S+package.json could not be read[^\n]+\n$/);
  });
});
