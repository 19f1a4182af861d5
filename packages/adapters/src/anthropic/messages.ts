import type { Message, MessagePart, ModelParams, Usage } from "@spanloom/core/events/model.ts";
import type { Scope } from "@spanloom/core/recorder/scope.ts";
import type { Protocol, RequestBody, StreamReader } from "../clients/client-kind.ts";
import { LazyAnswer, LazyPrompt, textParts, toolCallPart, toolResultPart } from "../clients/content.ts";
import { DraftReader } from "../clients/draft-reader.ts";

interface Block {
  readonly type: string;
  readonly text?: string;
  readonly thinking?: string;
  readonly id?: string;
  readonly name?: string;
  readonly input?: unknown;
  readonly tool_use_id?: string;
  readonly content?: unknown;
  readonly source?: { readonly media_type?: string; readonly data?: string; readonly url?: string };
}

interface Turn {
  readonly role: string;
  readonly content: string | readonly Block[];
}

interface Body extends RequestBody {
  readonly messages: readonly Turn[];
  readonly system?: string | readonly Block[];
  readonly tools?: readonly {
    readonly type?: string;
    readonly name?: string;
    readonly description?: string;
    readonly input_schema?: unknown;
  }[];
  readonly max_tokens?: number;
  readonly temperature?: number;
  readonly top_p?: number;
  readonly top_k?: number;
  readonly stop_sequences?: readonly string[];
  readonly output_config?: { readonly effort?: string | null; readonly format?: unknown };
  readonly output_format?: unknown;
}

interface Counts {
  readonly type?: string;
  readonly input_tokens?: number | null;
  output_tokens?: number | null;
  readonly cache_read_input_tokens?: number | null;
  readonly cache_creation_input_tokens?: number | null;
  readonly output_tokens_details?: { readonly thinking_tokens?: number } | null;
  readonly iterations?: readonly Counts[] | null;
}

interface Reply {
  readonly id: string;
  readonly model: string;
  readonly content: readonly Block[];
  readonly stop_reason?: string | null;
  readonly usage?: Counts;
}

interface StreamEvent {
  readonly type: string;
  readonly index: number;
  readonly message: Reply;
  readonly content_block: Block;
  readonly delta: Pick<Block, "text" | "thinking"> & Pick<Reply, "stop_reason"> & { readonly partial_json?: string };
  readonly usage?: Counts;
}

export const messages: Protocol<Body, Reply, StreamEvent> = {
  start(recorder, body, model, server) {
    const prompt = new LazyPrompt(body.messages, toMessages, paramsOf(body), instructionsOf(body));
    const tools = body.tools?.map(({ type = "", name = type, description, input_schema: inputSchema }) => {
      return { name, description, inputSchema };
    });
    return recorder.start(body.stream ? "stream" : "model", { model, server, prompt, tools });
  },

  settle(scope: Scope<"model">, { id, model, content, stop_reason, usage }) {
    if (!content) throw new TypeError("the reply has no content");
    scope.complete({
      responseId: id,
      responseModel: model,
      usage: usage && usageOf(usage),
      finishReasons: stop_reason ? [stop_reason] : undefined,
      responses: [new LazyAnswer(() => content.flatMap(partsOf))],
    });
  },

  follow: (scope) => new EventReader(scope),
};

class EventReader implements StreamReader<StreamEvent> {
  answered = false;
  private readonly scope: Scope<"stream">;
  private readonly drafts: DraftReader;
  private counts: Counts = {};

  constructor(scope: Scope<"stream">) {
    this.scope = scope;
    this.drafts = new DraftReader(scope);
  }

  read(event: StreamEvent): void {
    const { type, index, delta } = event;
    if (type === "content_block_delta") {
      this.drafts.append(index, "text", delta.text);
      this.drafts.append(index, "reasoning", delta.thinking);
      this.drafts.append(index, "tool-call", delta.partial_json);
    } else if (type === "content_block_start") {
      const block = event.content_block;
      if (block.type.endsWith("tool_use")) this.drafts.startCall(index, block.id, block.name);
    } else if (type === "message_start") {
      const { id, model, usage } = event.message;
      // The output count is only a placeholder so far.
      this.counts = updated({}, usage);
      this.counts.output_tokens = undefined;
      this.scope.update({ responseId: id, responseModel: model, usage: usageOf(this.counts) });
    } else if (type === "message_delta") {
      this.counts = updated(this.counts, event.usage);
      this.answered = !!delta.stop_reason;
      const finishReasons = delta.stop_reason ? [delta.stop_reason] : undefined;
      this.scope.update({ usage: usageOf(this.counts), finishReasons });
    } else if (type === "message_stop") this.scope.complete();
  }
}

/** A stream's counts are running totals, and a null leaves one as it was. */
function updated(earlier: Counts, given: Counts | undefined): Counts {
  return {
    input_tokens: given?.input_tokens ?? earlier.input_tokens,
    output_tokens: given?.output_tokens ?? earlier.output_tokens,
    cache_read_input_tokens: given?.cache_read_input_tokens ?? earlier.cache_read_input_tokens,
    cache_creation_input_tokens: given?.cache_creation_input_tokens ?? earlier.cache_creation_input_tokens,
    output_tokens_details: given?.output_tokens_details ?? earlier.output_tokens_details,
    iterations: given?.iterations ?? earlier.iterations,
  };
}

function paramsOf(body: Body): ModelParams {
  return {
    maxTokens: body.max_tokens,
    temperature: body.temperature,
    topP: body.top_p,
    topK: body.top_k,
    stopSequences: body.stop_sequences,
    reasoningLevel: body.output_config?.effort ?? undefined,
    outputType: (body.output_config?.format ?? body.output_format) ? "json" : undefined,
  };
}

function instructionsOf({ system }: Body): string | undefined {
  if (typeof system === "string" || !system) return system;
  // Unlike `join`, adding strings does not copy them.
  return system.reduce((all, { text }) => (all ? `${all}\n${text}` : (text ?? "")), "");
}

/** What this model was billed for. An advisor's iterations are another model's. */
const BILLED_ITERATIONS: ReadonlySet<string | undefined> = new Set(["message", "fallback_message", "compaction"]);

/** Anthropic counts cached tokens apart from the input, and leaves compaction out of a reply's totals. */
function usageOf(counts: Counts): Usage {
  const iterations = counts.iterations?.filter(({ type }) => BILLED_ITERATIONS.has(type));
  let uncached: number | undefined;
  let outputTokens: number | undefined;
  let cacheReadTokens: number | undefined;
  let cacheWriteTokens: number | undefined;
  for (const part of iterations?.length ? iterations : [counts]) {
    uncached = plus(uncached, part.input_tokens);
    outputTokens = plus(outputTokens, part.output_tokens);
    cacheReadTokens = plus(cacheReadTokens, part.cache_read_input_tokens);
    cacheWriteTokens = plus(cacheWriteTokens, part.cache_creation_input_tokens);
  }
  return {
    inputTokens: uncached === undefined ? undefined : uncached + (cacheReadTokens ?? 0) + (cacheWriteTokens ?? 0),
    outputTokens,
    cacheReadTokens,
    cacheWriteTokens,
    reasoningTokens: counts.output_tokens_details?.thinking_tokens,
  };
}

function plus(sum: number | undefined, count: unknown): number | undefined {
  return typeof count === "number" ? (sum ?? 0) + count : sum;
}

/** Tool results come in a user's turn here, and in a message of their own in the conventions. */
function toMessages({ role, content }: Turn): Message[] {
  if (typeof content === "string") return [{ role, content }];
  const parts = content.flatMap(partsOf);
  if (role !== "user") return [{ role, content: parts }];
  return [
    { role: "tool", content: parts.filter(({ type }) => type === "tool-result") },
    { role, content: parts.filter(({ type }) => type !== "tool-result") },
  ].filter((message) => message.content.length > 0);
}

function partsOf(block: Block): MessagePart[] {
  const { type, source } = block;
  if (type.endsWith("tool_use")) return [toolCallPart(block.id, block.name ?? "", block.input)];
  if (type.endsWith("tool_result")) return [toolResultPart(block.tool_use_id, block.content)];
  if (type === "thinking") return textParts("reasoning", block.thinking);
  if (type !== "image" && type !== "document") return textParts("text", block.text);
  const mediaType = source?.media_type ?? (type === "image" ? "image/*" : "application/pdf");
  return [{ type: "file", mediaType, data: source?.data ?? source?.url }];
}
