import { serverOf } from "@spanloom/core/agent/language-model.ts";
import type { Message, ModelParams, StreamFrame, ToolDefinition, Usage } from "@spanloom/core/events/model.ts";
import type { ModelCallDetails, ModelCallResult } from "@spanloom/core/events/scopes.ts";
import { lazyField } from "../shared/lazy-field.ts";
import { servedBy } from "../shared/request-server.ts";
import type { BaseMessage, Generation, LlmResult, Metadata, ModelExtras, Runnable } from "./framework.ts";
import { toMessage } from "./messages.ts";

/* What a model's start and end say. Each provider's package spells its parameters in its own way. */

const text = (value: unknown): string | undefined => (typeof value === "string" && value ? value : undefined);
const count = (value: unknown): number | undefined => (typeof value === "number" ? value : undefined);

type Messages = readonly Message[];
const withMessages = lazyField<"messages", Messages>("messages");

export function modelDetails(
  model: Runnable | undefined,
  input: readonly BaseMessage[] | string,
  extras: ModelExtras | undefined,
  metadata: Metadata,
): ModelCallDetails {
  const given = extras?.invocation_params ?? {};
  const name = text(metadata.ls_model_name) ?? text(given.model) ?? text(model?.model) ?? model?._llmType?.() ?? "";
  const provider = (text(metadata.ls_provider) ?? model?._llmType?.() ?? "").toLowerCase();
  const server = serverOf(model?.clientConfig?.baseURL);
  const messages = (): Messages =>
    typeof input === "string" ? [{ role: "user", content: input }] : input.map(toMessage);
  return {
    model: servedBy({ provider, model: name }, server),
    prompt: withMessages({ params: paramsOf(given, metadata) }, messages),
    tools: toolsOf(given.tools ?? extras?.options?.tools),
    server,
  };
}

function paramsOf(given: Metadata, metadata: Metadata): ModelParams {
  const stop = metadata.ls_stop ?? given.stop;
  const format = (given.response_format as Metadata | undefined)?.type;
  return {
    temperature: count(metadata.ls_temperature ?? given.temperature),
    maxTokens: count(
      metadata.ls_max_tokens ?? given.max_tokens ?? given.max_completion_tokens ?? given.max_output_tokens,
    ),
    topP: count(given.top_p ?? given.topP),
    topK: count(given.top_k ?? given.topK),
    frequencyPenalty: count(given.frequency_penalty),
    presencePenalty: count(given.presence_penalty),
    seed: count(given.seed),
    numberOfChoices: count(given.n),
    stopSequences: Array.isArray(stop) ? stop : undefined,
    reasoningLevel: text(given.reasoning_effort ?? (given.reasoning as Metadata | undefined)?.effort),
    previousResponseId: text(given.previous_response_id),
    outputType: text(format)?.startsWith("json") ? "json" : undefined,
  };
}

function toolsOf(tools: unknown): ToolDefinition[] | undefined {
  if (!Array.isArray(tools)) return undefined;
  return tools.flatMap((tool) => {
    const { name, description, parameters, input_schema } = tool?.function ?? tool ?? {};
    return typeof name === "string" ? [{ name, description, inputSchema: parameters ?? input_schema }] : [];
  });
}

export function modelResult({ generations, llmOutput }: LlmResult): ModelCallResult {
  const choices = generations.flat().filter((choice) => choice !== undefined);
  const message = choices[0]?.message;
  const about = message?.response_metadata ?? {};
  const id = text(about.id) ?? message?.id;
  return {
    responses: choices.map(({ message, text }) =>
      message ? toMessage(message) : { role: "assistant", content: text },
    ),
    usage: usageOf(message?.usage_metadata) ?? legacyUsageOf(llmOutput),
    finishReasons: choices.map(finishReasonOf),
    // The framework makes up an id where the provider gave none.
    responseId: id?.startsWith("run-") ? undefined : id,
    responseModel: text(about.model_name ?? about.model),
  };
}

function finishReasonOf({ message, generationInfo }: Generation): string {
  const about = message?.response_metadata ?? generationInfo ?? {};
  const stated =
    about.finish_reason ?? about.stop_reason ?? about.finishReason ?? about.stopReason ?? about.done_reason;
  return text(stated) ?? (message?.tool_calls?.length ? "tool_calls" : "stop");
}

export function usageOf(usage: BaseMessage["usage_metadata"]): Usage | undefined {
  if (!usage?.input_tokens && !usage?.output_tokens) return undefined;
  return {
    inputTokens: usage.input_tokens,
    outputTokens: usage.output_tokens,
    cacheReadTokens: usage.input_token_details?.cache_read,
    cacheWriteTokens: usage.input_token_details?.cache_creation,
    reasoningTokens: usage.output_token_details?.reasoning,
  };
}

function legacyUsageOf(output: LlmResult["llmOutput"]): Usage | undefined {
  const { promptTokens, completionTokens } = output?.tokenUsage ?? {};
  return promptTokens || completionTokens ? { inputTokens: promptTokens, outputTokens: completionTokens } : undefined;
}

export function frameOf({ text, message }: Generation): StreamFrame | undefined {
  if (text) return { type: "text", text };
  const call = message?.tool_call_chunks?.[0];
  return call && { type: "tool-call", toolCallId: call.id, toolName: call.name, input: call.args ?? "" };
}
