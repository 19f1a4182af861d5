import { context, propagation, trace } from "@opentelemetry/api";
import { AlwaysOffSampler, NodeTracerProvider } from "@opentelemetry/sdk-trace-node";
import { createAgent, createRecorder } from "spanloom";
import { openTelemetry } from "spanloom/otel";
import { formatSpanTree, mockModel } from "spanloom/testing";
import { afterEach, expect, test, vi } from "vitest";
import { runModule } from "./support/child.ts";
import { collector, diagnostics, eventLog, resetGlobals, traced } from "./support/harness.ts";
import { startReceiver } from "./support/receiver.ts";

afterEach(resetGlobals);

const runOnce = (otel) => createRecorder({ features: [otel] }).run("agent", { agentId: "a" }, () => {});

function appProvider(config) {
  const processor = { ...collector(), forceFlush: vi.fn(async () => {}), shutdown: vi.fn(async () => {}) };
  return { processor, provider: new NodeTracerProvider({ spanProcessors: [processor], ...config }) };
}

test.each(["given", "registered after our set-up"])(
  "a provider that is %s is flushed and never shut down",
  async (how) => {
    const messages = diagnostics();
    const { provider, processor } = appProvider();
    const otel = openTelemetry(how === "given" ? { tracerProvider: provider } : {});
    if (how !== "given") provider.register();
    runOnce(otel);
    expect(await otel.shutdown()).toMatchObject({ delivered: 0, lost: 0, unconfirmed: 1 });
    expect(formatSpanTree(processor.ended)).toBe("invoke_agent a");
    expect(processor.forceFlush).toHaveBeenCalled();
    expect(processor.shutdown).not.toHaveBeenCalled();
    expect(messages).toEqual([]);
  },
);

test("a destination in code gets every run, beside a global provider that samples none", () => {
  const { provider, processor } = appProvider({ sampler: new AlwaysOffSampler() });
  provider.register();
  const { otel, tree } = traced();
  trace.getTracer("app").startActiveSpan("GET /", () => runOnce(otel));
  expect(tree()).toBe("invoke_agent a");
  expect(processor.ended).toEqual([]);
  expect(trace.getTracerProvider().getDelegate()).toBe(provider);
});

test("a provider that records nothing is pointed out once", async () => {
  const messages = diagnostics();
  const otel = openTelemetry({ tracerProvider: appProvider({ sampler: new AlwaysOffSampler() }).provider });
  runOnce(otel);
  await otel.flush();
  await otel.shutdown();
  expect(messages).toEqual([expect.stringContaining("tracerProvider has recorded none")]);
});

test("a private provider touches no global", () => {
  runOnce(traced().otel);
  expect(trace.getTracer("app").startSpan("own").isRecording()).toBe(false);
  expect(propagation.fields()).toEqual([]);
  expect(context.setGlobalContextManager({ disable() {} })).toBe(true);
});

test("a global provider of ours that was shut down is not adopted, and makes way for the next", async () => {
  await traced({ global: true }).otel.shutdown();
  const receiver = await startReceiver();
  vi.stubEnv("OTEL_EXPORTER_OTLP_ENDPOINT", receiver.url);
  const otel = openTelemetry();
  runOnce(otel);
  expect(await otel.shutdown()).toMatchObject({ delivered: 1 });

  const { tree } = traced({ global: true });
  trace.getTracer("app").startSpan("own").end();
  expect(tree()).toBe("own");
  expect(propagation.fields()).toContain("traceparent");
});

test("a lazy instance that is shut down before any run sends the app's spans", async () => {
  const { otel, tree } = traced({ global: "lazy" });
  const tracer = trace.getTracer("app");
  tracer.startActiveSpan("start-up", (span) => {
    tracer.startSpan("migrate").end();
    span.end();
  });
  await otel.shutdown();
  expect(tree()).toBe("start-up\n  migrate");
});

test("the first run's event names the early span around it as its caller", () => {
  const [{ otel, span }, log] = [traced({ global: "lazy" }), eventLog()];
  trace.getTracer("app").startActiveSpan("request", (request) => {
    createRecorder({ features: [otel, log] }).run("agent", { agentId: "a" }, () => {});
    request.end();
  });
  expect(log.events[0].traceparent).toBe(`00-${span("request").traceId}-${span("request").spanId}-01`);
});

test("the standard variables set the URL, headers and resource", async () => {
  const receiver = await startReceiver();
  vi.stubEnv("OTEL_EXPORTER_OTLP_ENDPOINT", `${receiver.url}/ignored`);
  vi.stubEnv("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", `${receiver.url}/custom`);
  vi.stubEnv("OTEL_EXPORTER_OTLP_HEADERS", "x-key=a%20b");
  vi.stubEnv("OTEL_SERVICE_NAME", "shop");
  vi.stubEnv("OTEL_RESOURCE_ATTRIBUTES", "team=red");
  const otel = openTelemetry();
  runOnce(otel);
  await otel.shutdown();
  expect(receiver.requests).toMatchObject([{ path: "/custom", headers: { "x-key": "a b" } }]);
  expect(receiver.spans).toMatchObject([{ resource: { "service.name": "shop", team: "red" } }]);
});

test.each([
  ["OTEL_TRACES_SAMPLER", "always_off"],
  ["OTEL_SDK_DISABLED", "true"],
  ["OTEL_TRACES_EXPORTER", "none"],
])("%s=%s exports nothing", async (name, value) => {
  const receiver = await startReceiver();
  vi.stubEnv("OTEL_EXPORTER_OTLP_ENDPOINT", receiver.url);
  vi.stubEnv(name, value);
  const otel = openTelemetry();
  runOnce(otel);
  expect(await otel.shutdown()).toMatchObject({ delivered: 0, lost: 0, unconfirmed: 0 });
  expect(receiver.requests).toEqual([]);
});

test.each([
  [{ endpoint: "localhost:4318" }, 'option "endpoint" must be an http or https URL'],
  [{ endpont: "http://127.0.0.1" }, 'unknown option "endpont"'],
  [{ shutdownTimeoutMs: -1 }, 'option "shutdownTimeoutMs"'],
  [{ exporters: [{}] }, 'option "exporters"'],
  [{ captureContent: "yes" }, 'option "captureContent"'],
  [{ eventFilter: () => true }, 'option "eventFilter" is refused'],
])("the wrong option %j fails at set-up", (options, message) => {
  expect(() => openTelemetry(options)).toThrow(message);
});

test("an event filter added afterwards is refused too", () => {
  const features = [{ ...traced().otel, eventFilter: () => true }];
  expect(() => createAgent({ id: "a", model: mockModel([]), features })).toThrow("event filter is refused");
});

test("importing has no side effect, and the ESM and CommonJS copies make one tree", async () => {
  const { stdout, stderr } = await runModule(`
    import { createRequire } from "node:module";
    await import("@opentelemetry/api");
    const state = () => JSON.stringify([Reflect.ownKeys(globalThis).map(String), process.eventNames().map((name) => [String(name), process.listenerCount(name)])]);
    const before = state();
    const [esm, { openTelemetry }, { formatSpanTree }] = [await import("spanloom"), await import("spanloom/otel"), await import("spanloom/testing")];
    const cjs = createRequire(process.cwd() + "/")("spanloom");
    console.log(state() === before, esm.createRecorder === cjs.createRecorder);
    const spans = [];
    const otel = openTelemetry({ spanProcessors: [{ onStart() {}, onEnd: (span) => spans.push(span), async forceFlush() {}, async shutdown() {} }] });
    esm.createRecorder({ features: [otel] }).run("agent", { agentId: "esm" }, (scope) => {
      cjs.createRecorder({ features: [otel] }).start("agent", { agentId: "cjs" });
      scope.cancel();
    });
    console.log(formatSpanTree(spans));
  `);
  expect({ stdout, stderr }).toEqual({
    stdout: "true false\ninvoke_agent esm [cancelled]\n  invoke_agent cjs [cancelled]\n",
    stderr: "",
  });
});

test("OTEL_SDK_DISABLED counts when it is set after set-up, as a .env file's is under the preload", async () => {
  const receiver = await startReceiver();
  const otel = openTelemetry({ endpoint: receiver.url });
  vi.stubEnv("OTEL_SDK_DISABLED", "true");
  createRecorder({ features: [otel] }).run("agent", { agentId: "a" }, () => {});
  expect(await otel.shutdown()).toMatchObject({ destinations: [] });
  expect(receiver.requests).toEqual([]);
});

test("before any run, a loop that sets its timer inside its span does not keep its earlier spans", async () => {
  const { stdout, stderr } = await runModule(
    `
    import { trace } from "@opentelemetry/api";
    import { openTelemetry } from "spanloom/otel";
    openTelemetry({ global: "lazy", spanProcessors: [] });
    const spans = [];
    function poll() {
      trace.getTracer("app").startActiveSpan("poll", (span) => {
        span.end();
        if (spans.push(new WeakRef(span)) < 2200) return void setImmediate(poll);
        gc();
        console.log(spans.slice(0, 100).filter((each) => each.deref()).length);
      });
    }
    poll();`,
    { env: { NODE_OPTIONS: "--expose-gc" } },
  );
  expect({ stdout, stderr }).toEqual({ stdout: "0\n", stderr: "" });
});

test("an early span keeps what the app hangs on it, and forgives what a no-op span would", async () => {
  const { otel, tree } = traced({ global: "lazy" });
  const span = trace.getTracer("app").startSpan("early");
  const { end } = span;
  span.end = () => end.call(span.updateName(span.label + span.suffix));
  span.label = "renamed";
  Object.defineProperty(span, "suffix", { value: "!" });
  span.setStatus(undefined).end();
  trace
    .getTracer("app")
    .startSpan("odd", { links: [undefined] })
    .end();
  await otel.shutdown();
  expect(tree()).toBe("renamed!");
});

test("an app that registers a provider and no propagator does not take its callers' headers", () => {
  traced({ global: "lazy" });
  trace.setGlobalTracerProvider(new NodeTracerProvider());
  const traceparent = `00-${"a".repeat(32)}-${"b".repeat(16)}-01`;
  expect(trace.getSpan(propagation.extract(context.active(), { traceparent }))).toBeUndefined();
});
