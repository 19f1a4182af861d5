import type { Message, MessagePart, ModelParams, Usage } from "@spanloom/core/events/model.ts";
import type { Scope } from "@spanloom/core/recorder/scope.ts";
import type { Protocol, RequestBody, StreamReader } from "../clients/client-kind.ts";
import { LazyAnswer, LazyPrompt, textParts, toolCallPart, toolResultPart } from "../clients/content.ts";
import { type Content, contentParts, outputType, type Tool, toolDefinition } from "./formats.ts";

interface ToolCall {
  readonly index?: number;
  readonly id?: string;
  readonly function?: { readonly name?: string; readonly arguments?: string };
  readonly custom?: { readonly name?: string; readonly input?: string };
}

/** A whole message, or a stream's delta. The reasoning fields are those of compatible providers. */
interface ChatMessage {
  readonly role?: string;
  readonly name?: string;
  readonly content?: Content;
  readonly refusal?: string | null;
  readonly reasoning?: string | null;
  readonly reasoning_content?: string | null;
  readonly tool_calls?: readonly ToolCall[] | null;
  readonly tool_call_id?: string;
}

interface Body extends RequestBody {
  readonly messages: readonly ChatMessage[];
  readonly tools?: readonly Tool[];
  readonly temperature?: number | null;
  readonly max_tokens?: number | null;
  readonly max_completion_tokens?: number | null;
  readonly top_p?: number | null;
  readonly frequency_penalty?: number | null;
  readonly presence_penalty?: number | null;
  readonly stop?: string | readonly string[] | null;
  readonly seed?: number | null;
  readonly n?: number | null;
  readonly reasoning_effort?: string | null;
  readonly response_format?: { readonly type: string };
}

interface ChatUsage {
  readonly prompt_tokens?: number;
  readonly completion_tokens?: number;
  readonly prompt_tokens_details?: { readonly cached_tokens?: number; readonly cache_write_tokens?: number } | null;
  readonly completion_tokens_details?: { readonly reasoning_tokens?: number } | null;
  /** OpenRouter's, in dollars. */
  readonly cost?: unknown;
}

interface Choice {
  readonly index?: number;
  readonly message?: ChatMessage;
  readonly delta?: ChatMessage;
  readonly finish_reason?: string | null;
}

/** A whole reply, or a chunk of one. */
interface Completion {
  readonly id?: string;
  readonly model?: string;
  readonly choices?: readonly Choice[];
  readonly usage?: ChatUsage | null;
  readonly x_groq?: { readonly usage?: ChatUsage };
  /** Gateways report a failure upstream in a reply with status 200. */
  readonly error?: unknown;
}

export const chatCompletions: Protocol<Body, Completion, Completion> = {
  start(recorder, body, model, server) {
    const prompt = new LazyPrompt(body.messages, toMessage, paramsOf(body));
    const tools = body.tools?.map(toolDefinition);
    return recorder.start(body.stream ? "stream" : "model", { model, server, prompt, tools });
  },

  settle(scope: Scope<"model">, { id, model, choices, usage, error }) {
    if (error) return scope.fail(error);
    if (!choices) throw new TypeError("the reply has no choices");
    scope.complete({
      responseId: id,
      responseModel: model,
      usage: usage ? usageOf(usage) : undefined,
      finishReasons: finishReasonsOf(choices),
      responses: choices.map(({ message }) => new LazyAnswer(() => partsOf(message ?? {}))),
    });
  },

  follow: (scope) => new ChunkReader(scope),
};

function paramsOf(body: Body): ModelParams {
  return {
    temperature: body.temperature ?? undefined,
    maxTokens: body.max_completion_tokens ?? body.max_tokens ?? undefined,
    topP: body.top_p ?? undefined,
    frequencyPenalty: body.frequency_penalty ?? undefined,
    presencePenalty: body.presence_penalty ?? undefined,
    stopSequences: typeof body.stop === "string" ? [body.stop] : (body.stop ?? undefined),
    seed: body.seed ?? undefined,
    numberOfChoices: body.n ?? undefined,
    reasoningLevel: body.reasoning_effort ?? undefined,
    outputType: outputType(body.response_format),
  };
}

function usageOf(usage: ChatUsage): Usage {
  return {
    inputTokens: usage.prompt_tokens,
    outputTokens: usage.completion_tokens,
    cacheReadTokens: usage.prompt_tokens_details?.cached_tokens,
    cacheWriteTokens: usage.prompt_tokens_details?.cache_write_tokens,
    reasoningTokens: usage.completion_tokens_details?.reasoning_tokens,
    costUsd: typeof usage.cost === "number" ? usage.cost : undefined,
  };
}

function finishReasonsOf(choices: readonly Choice[]): string[] | undefined {
  const reasons = choices.map((choice) => choice.finish_reason);
  return reasons.length > 0 && reasons.every(Boolean) ? (reasons as string[]) : undefined;
}

function toMessage(message: ChatMessage): Message {
  const { role = "user", name, tool_call_id: id } = message;
  return { role, name, content: role === "tool" ? [toolResultPart(id, message.content)] : partsOf(message) };
}

function partsOf(message: ChatMessage): MessagePart[] {
  return [
    ...textParts("reasoning", message.reasoning_content ?? message.reasoning),
    ...contentParts(message.content),
    ...textParts("text", message.refusal),
    ...(message.tool_calls ?? []).map(({ id, function: called, custom }) =>
      toolCallPart(id, (called ?? custom)?.name ?? "", called?.arguments ?? custom?.input),
    ),
  ];
}

/** One choice, as far as it has arrived. */
interface Draft {
  content: string;
  reasoning: string;
  finish_reason: string | undefined;
  readonly calls: Map<number | string | undefined, { id?: string; function: { name?: string; arguments: string } }>;
}

class ChunkReader implements StreamReader<Completion> {
  answered = false;
  private readonly scope: Scope<"stream">;
  private readonly drafts = new Map<number, Draft>();
  private named = false;

  constructor(scope: Scope<"stream">) {
    this.scope = scope;
  }

  read(chunk: Completion): void {
    // Azure's first chunk has an empty id and model.
    if (!this.named && (chunk.id || chunk.model)) {
      this.named = true;
      this.scope.update({ responseId: chunk.id, responseModel: chunk.model });
    }
    for (const { index = 0, delta, finish_reason } of chunk.choices ?? []) {
      const draft = this.drafts.get(index) ?? this.addDraft(index);
      if (delta) this.readDelta(draft, delta);
      if (!finish_reason) continue;
      draft.finish_reason = finish_reason;
      const finishReasons = finishReasonsOf(this.inOrder());
      this.answered = finishReasons !== undefined;
      this.scope.update({ finishReasons });
    }
    const usage = chunk.usage ?? chunk.x_groq?.usage;
    if (usage) this.scope.update({ usage: usageOf(usage) });
  }

  private readDelta(draft: Draft, delta: ChatMessage): void {
    const reasoning = delta.reasoning_content ?? delta.reasoning;
    if (reasoning) {
      draft.reasoning += reasoning;
      this.scope.frame({ type: "reasoning", text: reasoning });
    }
    const text = delta.content || delta.refusal;
    if (text && typeof text === "string") {
      draft.content += text;
      this.scope.frame({ type: "text", text });
    }
    if (!delta.tool_calls) return;
    for (const { index, id, function: called, custom } of delta.tool_calls) {
      // Some compatible providers send each call whole, with no index.
      const call = draft.calls.get(index ?? id) ?? { id, function: { name: (called ?? custom)?.name, arguments: "" } };
      draft.calls.set(index ?? id, call);
      const input = called?.arguments ?? custom?.input ?? "";
      call.function.arguments += input;
      this.scope.frame({ type: "tool-call", toolCallId: call.id, toolName: call.function.name, input });
    }
  }

  private addDraft(index: number): Draft {
    const added: Draft = { content: "", reasoning: "", finish_reason: undefined, calls: new Map() };
    this.drafts.set(index, added);
    this.answered = false;
    const answer = (draft: Draft): Message =>
      new LazyAnswer(() => partsOf({ ...draft, tool_calls: [...draft.calls.values()] }));
    this.scope.update({ responses: this.inOrder().map(answer) });
    return added;
  }

  private inOrder(): Draft[] {
    return [...this.drafts].sort(([one], [other]) => one - other).map(([, draft]) => draft);
  }
}
