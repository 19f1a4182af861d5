import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { type Span, SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { NodeTracerProvider } from "@opentelemetry/sdk-trace-node";
import { traceAnthropic } from "spanloom/anthropic";
import { traceOpenAI } from "spanloom/openai";
import { openTelemetry } from "spanloom/otel";
import type { Variant } from "../harness/variant.ts";
import { CountingProcessor } from "./counting-processor.ts";

export interface ClientCall {
  readonly library: "openai" | "@anthropic-ai/sdk";
  readonly messages: number;
  /** Zero for a call that does not stream. */
  readonly chunks: number;
  /** Leaves out the client's own work on the request and the response, so that only the tracing is left to time. */
  readonly bare?: boolean;
}

interface Reply {
  readonly id?: string;
  readonly model?: string;
  readonly message?: Reply;
  readonly usage?: Readonly<Record<string, number>>;
  readonly [other: string]: unknown;
}

const require = createRequire(new URL("../../../adapters/", import.meta.url));
const head = { id: "response-1", model: "scripted-2027" };

function replies({ library, chunks }: ClientCall): { whole: Reply; events: Reply[] } {
  if (library === "openai") {
    const usage = { prompt_tokens: 10, completion_tokens: 3 };
    const chunk = { ...head, choices: [{ index: 0, delta: { content: "word " }, finish_reason: null }] };
    return {
      whole: { ...head, choices: [{ message: { content: "answer" }, finish_reason: "stop" }], usage },
      events: [...Array(chunks).fill(chunk), { ...head, choices: [{ index: 0, finish_reason: "stop" }], usage }],
    };
  }
  const usage = { input_tokens: 10, output_tokens: 3 };
  return {
    whole: { ...head, content: [{ type: "text", text: "answer" }], stop_reason: "end_turn", usage },
    events: [
      { type: "message_start", message: head },
      ...Array(chunks).fill({ type: "content_block_delta", index: 0, delta: { text: "word " } }),
      { type: "message_delta", delta: { stop_reason: "end_turn" }, usage },
      { type: "message_stop" },
    ],
  };
}

/** Answers from memory, with an event in each read, as a model's tokens come. */
function fetchFor(call: ClientCall): () => Promise<Response> {
  const { whole, events } = replies(call);
  const texts = events.map(
    (event) => `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`,
  );
  const pieces = texts.map((text) => Buffer.from(text));
  const json = JSON.stringify(whole);
  return async () =>
    call.chunks > 0
      ? new Response(ReadableStream.from(pieces), { headers: { "content-type": "text/event-stream" } })
      : new Response(json, { headers: { "content-type": "application/json" } });
}

/** A `post` that gives the library's own promise and stream, and does nothing else. */
function barePost(call: ClientCall, client: object): () => unknown {
  const { APIPromise } = require(call.library);
  const { Stream } = require(`${call.library}/core/streaming`);
  const { whole, events } = replies(call);
  async function* iterate(): AsyncGenerator<Reply> {
    for (const event of events) yield event;
  }
  const props = { response: new Response(), options: { stream: call.chunks > 0 } };
  const parse = async (): Promise<unknown> => {
    if (call.chunks === 0) return { ...whole };
    const controller = new AbortController();
    // Node makes a signal at its first use, and the HTTP layer would have used it.
    assert.ok(controller.signal);
    return new Stream(iterate, controller);
  };
  // As over a network, the response comes after the app has begun to wait for it.
  return () => new APIPromise(client, new Promise((resolve) => process.nextTick(resolve, props)), parse);
}

function clientFor(call: ClientCall): { client: object; create(): Promise<Reply & AsyncIterable<Reply>> } {
  const { default: Client } = require(call.library);
  const client = new Client({ apiKey: "unused", openTelemetry: false, fetch: fetchFor(call) });
  if (call.bare) client.post = barePost(call, client);
  const messages = Array(call.messages).fill({ role: "user", content: "x".repeat(2000) });
  const body = { model: "scripted", max_tokens: 100, messages, stream: call.chunks > 0 };
  const resource = call.library === "openai" ? client.chat.completions : client.messages;
  return { client, create: () => resource.create(body) };
}

async function consume(call: ClientCall, pending: Promise<AsyncIterable<Reply>>): Promise<void> {
  const reply = await pending;
  if (call.chunks > 0) for await (const event of reply) assert.ok(event);
}

function counted(run: () => Promise<void>, processor: CountingProcessor): Variant {
  let runs = 0;
  return {
    run() {
      runs++;
      return run();
    },
    verify() {
      assert.equal(processor.count, runs);
      assert.equal(processor.recent[0]?.attributes["gen_ai.usage.input_tokens"], 10);
    },
  };
}

/** Both traced variants run in an app that has a provider and a context manager of its own. */
function appTracing(): CountingProcessor {
  const processor = new CountingProcessor();
  new NodeTracerProvider({ spanProcessors: [processor] }).register();
  return processor;
}

export function untraced(call: ClientCall): Variant {
  const { create } = clientFor(call);
  return { run: () => consume(call, create()) };
}

export function wrapped(call: ClientCall): Variant {
  const processor = appTracing();
  const { client, create } = clientFor(call);
  (call.library === "openai" ? traceOpenAI : traceAnthropic)(client, { features: [openTelemetry()] });
  return counted(() => consume(call, create()), processor);
}

/** The least that a tracer does to see a stream which the app reads: one more promise for each event. */
function passedOn(stream: AsyncIterable<Reply>): AsyncIterable<Reply> {
  const source = stream[Symbol.asyncIterator]();
  const same = (step: IteratorResult<Reply>): IteratorResult<Reply> => step;
  return { [Symbol.asyncIterator]: () => ({ next: () => source.next().then(same) }) };
}

/** The same span, active around the request. A stream is watched in the loop that reads it, with no wrapper unless asked. */
export function byHand(call: ClientCall, wrapsStream = false): Variant {
  const processor = appTracing();
  const { create } = clientFor(call);
  const tracer = trace.getTracer("by-hand");
  const note = (span: Span, { id, model, usage }: Reply): void => {
    if (id) span.setAttributes({ "gen_ai.response.id": id, "gen_ai.response.model": model });
    if (!usage) return;
    span.setAttributes({
      "gen_ai.usage.input_tokens": usage.prompt_tokens ?? usage.input_tokens,
      "gen_ai.usage.output_tokens": usage.completion_tokens ?? usage.output_tokens,
      "gen_ai.response.finish_reasons": ["stop"],
    });
  };
  const traced = async (span: Span): Promise<void> => {
    try {
      const started = performance.now();
      const reply = await create();
      if (call.chunks === 0) return note(span, reply);
      let first = true;
      for await (const event of wrapsStream ? passedOn(reply) : reply) {
        assert.ok(event);
        if (first) span.setAttribute("gen_ai.response.time_to_first_chunk", (performance.now() - started) / 1000);
        if (first || event.usage) note(span, event.message ?? event);
        first = false;
      }
    } catch (error) {
      span.setStatus({ code: SpanStatusCode.ERROR });
      throw error;
    } finally {
      span.end();
    }
  };
  return counted(() => {
    const attributes = {
      "gen_ai.operation.name": "chat",
      "gen_ai.provider.name": "openai",
      "gen_ai.request.model": "scripted",
      "gen_ai.request.max_tokens": 100,
      "gen_ai.request.stream": call.chunks > 0 || undefined,
      "server.address": "api.openai.com",
      "server.port": 443,
    };
    return tracer.startActiveSpan("chat scripted", { kind: SpanKind.CLIENT, attributes }, traced);
  }, processor);
}
