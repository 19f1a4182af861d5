import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { formatSpanTree, spanTree } from "spanloom/testing";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { checkout, consumerProject, pack } from "../../../examples/test/package/consumer.ts";
import { cleanEnv, run } from "../../../otel/test/support/child.ts";
import { startReceiver } from "../../../otel/test/support/receiver.ts";
import { ANSWER, providerServer } from "../clients/provider-server.ts";
import { chat } from "../clients/wire-formats.js";

const SAMPLE = join(checkout, "packages/examples/apps/next");
const NEXT = "node_modules/next/dist/bin/next";
const QUIET = { NEXT_TELEMETRY_DISABLED: "1" };
const ASKS_FOR_TOOL = { toolCalls: [{ id: "call-1", name: "lookup", args: { id: 7 } }], usage: ANSWER.usage };

/** Lets one build serve both set-ups. It also puts the other entries that an app may share into the Edge bundle. */
const INSTRUMENTATION = `
import { registerOTel } from "@vercel/otel";
import { addAmbientFeature } from "spanloom";
import { traceAiSdk } from "spanloom/ai-sdk";
import { traceLangChain } from "spanloom/langchain";
import { jaeger, openTelemetry } from "spanloom/otel";
import { register as registerSample } from "./sample-instrumentation";

export async function register() {
  traceAiSdk();
  jaeger();
  if (process.env.SET_UP === "the sample, with LangChain") traceLangChain();
  if (process.env.SET_UP?.startsWith("the sample")) return registerSample();
  if (process.env.SET_UP === "@vercel/otel first") registerOTel("shop");
  if (process.env.SET_UP === "@vercel/otel first") addAmbientFeature(openTelemetry());
  else await import("spanloom/register").then(() => registerOTel("shop"));
}`;

const LANGCHAIN_ROUTE = `
import { RunnableLambda } from "@langchain/core/runnables";
import { traceLangChain } from "spanloom/langchain";

traceLangChain();
const shout = RunnableLambda.from((text: string) => text.toUpperCase()).withConfig({ runName: "shout" });
export const POST = async (request: Request) => new Response(await shout.invoke(await request.text()));`;

const folder = mkdtempSync(join(tmpdir(), "spanloom-next-"));

beforeAll(async () => {
  const { dependencies, devDependencies } = JSON.parse(readFileSync(join(SAMPLE, "package.json"), "utf8"));
  const pinned = Object.entries({ ...dependencies, ...devDependencies }).map((entry) => entry.join("@"));
  const tarball = await pack();
  cpSync(SAMPLE, folder, {
    recursive: true,
    filter: (path) => !/node_modules|\.next$|lock/.test(path.slice(SAMPLE.length)),
  });
  const more = ["@vercel/otel@2.3.0", "@opentelemetry/api@1.9.1", "@langchain/core@1.5.7"];
  const project = await consumerProject(folder, [tarball, ...pinned, ...more]);
  rmSync(dirname(tarball), { recursive: true });
  renameSync(join(folder, "instrumentation.ts"), join(folder, "sample-instrumentation.ts"));
  project.write("instrumentation.ts", INSTRUMENTATION);
  project.write("app/api/langchain/route.ts", LANGCHAIN_ROUTE);
});
afterAll(() => rmSync(folder, { recursive: true }));

const until = (condition) => vi.waitUntil(condition, { timeout: 60_000 });
const below = (node) => node.children.flatMap((child) => [child.span, ...below(child)]);

async function start(setUp, ...answers) {
  const [receiver, provider] = await Promise.all([startReceiver(), providerServer(chat, ...answers)]);
  const child = spawn(process.execPath, [NEXT, "start", "--port", "0", "--hostname", "127.0.0.1"], {
    cwd: folder,
    env: {
      ...cleanEnv,
      ...QUIET,
      SET_UP: setUp,
      OPENAI_API_KEY: "key",
      OPENAI_BASE_URL: provider.url,
      OTEL_EXPORTER_OTLP_ENDPOINT: receiver.url,
      OTEL_EXPORTER_OTLP_PROTOCOL: "http/json",
      // The sample must deliver at exit. @vercel/otel does not, and gets a short timer.
      OTEL_BSP_SCHEDULE_DELAY: setUp === "the sample" ? "600000" : "50",
    },
  });
  onTestFinished(() => child.kill("SIGKILL"));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  await until(() => output.includes("Ready"));
  const url = /http:\/\/127[\d.:]+/.exec(output)[0];
  return {
    provider,
    receiver,
    output: () => output,
    ask: (route, signal) => fetch(`${url}/api/${route}`, { method: "POST", body: "Where is order 7?", signal }),
    /** The spans of the one request to the streaming route, once the server has stopped. */
    async spansOfRequest() {
      const request = () => spanTree(receiver.spans).find(({ span }) => span.name === "POST /api/chat");
      const hasRun = () => request() && below(request()).some(({ name }) => name === "invoke_agent support");
      if (setUp !== "the sample") await until(hasRun);
      child.kill("SIGTERM");
      await once(child, "exit");
      const ours = receiver.spans.filter(({ scope }) => scope.name === "spanloom");
      expect(below(request())).toEqual(expect.arrayContaining(ours));
      expect(new Set(ours.map(({ spanId }) => spanId)).size).toBe(ours.length);
      return ours;
    },
  };
}

describe.each(["turbopack", "webpack"])("built with %s", (bundler) => {
  let buildLog;
  beforeAll(async () => {
    rmSync(join(folder, ".next"), { recursive: true, force: true });
    const { stdout, stderr, code } = await run(process.execPath, [NEXT, "build", `--${bundler}`], {
      cwd: folder,
      env: QUIET,
    });
    buildLog = stdout + stderr;
    expect(code, buildLog).toBe(0);
  });

  test("the build warns of nothing in spanloom", () => {
    expect(buildLog).not.toMatch(/node_modules\/spanloom/);
  });

  describe.each([
    ["the sample", "support"],
    ["@vercel/otel first", "shop"],
    ["spanloom/register first", "shop"],
  ])("set up as %s", (setUp, service) => {
    test("a streamed run arrives once, under the request's span and with the app's resource", async () => {
      const { ask, provider, spansOfRequest, output } = await start(setUp, ASKS_FOR_TOOL, { ...ANSWER, held: true });
      let text = "";
      for await (const chunk of (await ask("chat")).body.pipeThrough(new TextDecoderStream())) {
        // The model goes on only once its first word has come all the way through.
        if (text === "") provider.requests[1].finish();
        text += chunk;
      }
      expect(text).toBe(ANSWER.text);
      const spans = await spansOfRequest();
      expect(formatSpanTree(spans)).toBe(
        "invoke_agent support\n  chat gpt-5-mini\n  execute_tool lookup\n  chat gpt-5-mini",
      );
      expect(spans.flatMap(({ attributes }) => attributes["gen_ai.usage.input_tokens"] ?? [])).toEqual([10, 10]);
      expect(new Set(spans.map(({ resource }) => resource["service.name"]))).toEqual(new Set([service]));
      expect(output()).not.toContain("spanloom:");
    });

    test("an Edge route answers, and says that it is not traced", async () => {
      const { ask, output } = await start(setUp, ASKS_FOR_TOOL, ANSWER);
      expect(await (await ask("edge")).text(), output()).toBe(ANSWER.text);
      await until(() => output().includes("spanloom: runs in the Edge runtime are not traced"));
    });
  });

  test("LangChain is traced from its route's module, and a call in `register` is told that it misses", async () => {
    const { ask, receiver, output } = await start("the sample, with LangChain");
    expect(await (await ask("langchain")).text()).toBe("WHERE IS ORDER 7?");
    await until(() => receiver.spans.some(({ name }) => name === "POST /api/langchain"));
    const request = spanTree(receiver.spans).find(({ span }) => span.name === "POST /api/langchain");
    expect(formatSpanTree(below(request).filter(({ scope }) => scope.name === "spanloom"))).toBe(
      "invoke_workflow shout",
    );
    expect(output().match(/^spanloom: .*/gm)).toEqual([
      expect.stringContaining("traceLangChain() in instrumentation.ts"),
    ]);
  });

  test("a browser that leaves mid-stream cancels the run", async () => {
    const { ask, provider, spansOfRequest } = await start("the sample", { ...ANSWER, held: true });
    const leave = new AbortController();
    await (await ask("chat", leave.signal)).body.getReader().read();
    leave.abort();
    await until(() => provider.requests[0].closed);
    expect(formatSpanTree(await spansOfRequest())).toBe(
      "invoke_agent support [cancelled]\n  chat gpt-5-mini [cancelled]",
    );
  });
});
