import "spanloom/vitest";
import { getEventListeners } from "node:events";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { createAgent } from "spanloom";
import { mcpTools } from "spanloom/mcp";
import { mockModel } from "spanloom/testing";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { traced } from "../../otel/test/support/harness.ts";
import { serve } from "../../otel/test/support/receiver.ts";

const info = { name: "test", version: "1.0.0" };
const client = new Client(info);
const server = fileURLToPath(new URL("fixtures/mcp-server.mjs", import.meta.url));
beforeAll(() => client.connect(new StdioClientTransport({ command: process.execPath, args: [server] })), 60_000);
afterAll(() => client.close());

async function call(toolCalls, { tools, features, ...options } = {}) {
  const model = mockModel([{ toolCalls }, "ok"]);
  await createAgent({ id: "a", model, tools: tools ?? (await mcpTools(client)), features }).run("go", options);
  return { offered: model.calls[0].tools, outputs: model.calls[1].prompt[2].content.map(({ output }) => output) };
}

test("each parallel call over stdio carries its own span's context, and its span has mcp.*", async () => {
  const { otel, spans } = traced();
  const calls = [1, 2].map((id) => ({ name: "orders_lookup", id: `c${id}`, args: { id } }));
  const { offered, outputs } = await call(calls, { features: [otel] });
  expect(offered[0]).toMatchObject({
    description: "Finds an order",
    inputSchema: { properties: { id: { type: "number" } } },
  });
  const contextOf = (id) => {
    const { traceId, spanId } = spans().find(({ attributes }) => attributes["gen_ai.tool.call.id"] === `c${id}`);
    return `${id} 00-${traceId}-${spanId}-01`;
  };
  expect(outputs.map(({ value }) => value)).toEqual([1, 2].map(contextOf));
  expect(spans()).toHaveSpanTree(`
    invoke_agent a
      chat mock
      execute_tool orders_lookup [mcp.method.name=tools/call, network.transport=pipe]
      execute_tool orders_lookup [gen_ai.tool.type=extension, !server.address]
      chat mock`);
  expect(spans()).toConformToGenAi();
});

test("a call carries the trace's state too, without members that W3C does not allow", async () => {
  const calls = [{ name: "orders_lookup", args: { id: 1 } }];
  const origin = { traceparent: `00-${"a".repeat(32)}-${"b".repeat(16)}-01`, tracestate: "ot=th:8,shop=eu" };
  const { outputs } = await call(calls, { features: [traced().otel], ...origin });
  expect(outputs[0].value).toMatch(/^1 00-a{32}-\w{16}-01 ot=th:8,shop=eu$/);

  const traceState = { serialize: () => "sentry.url=https://shop.example/cart,shop=eu" };
  const sampler = { shouldSample: () => ({ decision: 2, traceState }) };
  const sampled = await call(calls, { features: [traced({ sampler }).otel] });
  expect(sampled.outputs[0].value).toMatch(/^1 00-\w{32}-\w{16}-01 shop=eu$/);
});

test("structured results, images and errors reach the model as such", async () => {
  const { otel, span } = traced();
  const calls = [
    { name: "total" },
    { name: "photo" },
    { name: "refuse" },
    { name: "orders_lookup", args: { id: "x" } },
  ];
  expect((await call(calls, { features: [otel] })).outputs).toEqual([
    { type: "json", value: { cents: 5 } },
    {
      type: "content",
      value: [
        { type: "text", text: "The parcel" },
        { type: "file", mediaType: "image/png", data: { type: "data", data: "AQID" } },
      ],
    },
    { type: "error-text", value: "Out of stock" },
    { type: "error-text", value: expect.stringContaining("number") },
  ]);
  expect(span("execute_tool refuse").attributes["error.type"]).toBe("tool_error");
});

test("an untraced call sends no context, and calls leave no pile of listeners on the run's signal", async () => {
  const { signal } = new AbortController();
  const { outputs } = await call(Array(12).fill({ name: "orders_lookup", args: { id: 1 } }), { signal });
  expect(outputs[0].value).toBe("1 undefined");
  expect(getEventListeners(signal, "abort")).toHaveLength(1);
});

test("an abort and a timeout reach the server", async () => {
  const hung = async () => JSON.parse((await client.callTool({ name: "hung" })).content[0].text);
  const controller = new AbortController();
  const run = call([{ name: "hang" }], { signal: controller.signal });
  await vi.waitFor(async () => expect((await hung()).started).toBe(1), 20_000);
  controller.abort();
  await expect(run).rejects.toMatchObject({ name: "AbortError" });
  await vi.waitFor(async () => expect((await hung()).cancelled).toBe(1), 20_000);
  const { outputs } = await call([{ name: "hang" }], { tools: await mcpTools(client, { timeoutMs: 20 }) });
  expect(outputs).toEqual([{ type: "error-text", value: expect.stringContaining("timed out") }]);
});

test("tools are picked and prefixed, over all the pages of the list", async () => {
  const paged = (last) => ({
    callTool() {},
    listTools: async (params) => ({
      tools: [{ name: params?.cursor ?? "one", inputSchema: {} }],
      nextCursor: params ? last : "two",
    }),
  });
  expect(await mcpTools(paged(), { only: ["two"], prefix: "s_" })).toMatchObject([{ name: "s_two" }]);
  await expect(mcpTools(paged(), { only: ["three"] })).rejects.toThrow('no tool "three". It has: one, two');
  await expect(mcpTools(paged("two"))).rejects.toThrow("repeats a page");
});

test("over HTTP, the span has the session, the protocol's version and the server", async () => {
  const remote = new McpServer(info);
  remote.registerTool("ping", {}, () => ({ content: [] }));
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => "session-1" });
  await remote.connect(transport);
  const url = await serve((request, body, response) =>
    transport.handleRequest(request, response, body.length ? JSON.parse(body) : undefined),
  );
  const overHttp = new Client(info);
  await overHttp.connect(new StreamableHTTPClientTransport(new URL("/mcp?key=secret", url)));
  onTestFinished(() => overHttp.close());
  const { otel, span, spans } = traced();
  await call([{ name: "ping" }], { tools: await mcpTools(overHttp), features: [otel] });
  expect(span("execute_tool ping").attributes).toMatchObject({
    "mcp.session.id": "session-1",
    "mcp.protocol.version": expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
    "network.transport": "tcp",
    "server.address": "127.0.0.1",
    "server.port": Number(new URL(url).port),
  });
  expect(spans()).toHaveNoText("secret");
});
