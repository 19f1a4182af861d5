import { serverOf } from "@spanloom/core/agent/language-model.ts";
import type { Message, ModelInfo, Prompt, ToolDefinition, Usage } from "@spanloom/core/events/model.ts";
import type { ModelCallDetails } from "@spanloom/core/events/scopes.ts";
import type { Scope } from "@spanloom/core/recorder/scope.ts";
import { SideTable } from "@spanloom/core/support/side-table.ts";
import { endThrown } from "../shared/aborts.ts";
import { lazyField } from "../shared/lazy-field.ts";
import { onRequestServer, servedBy } from "../shared/request-server.ts";
import type { AgentRun } from "./agent-run.ts";
import type { Counts, Model, ModelEvent, ModelRequest, ModelResponse, RawResponse, Span } from "./framework.ts";
import { toMessages } from "./messages.ts";

/** The names of models that do not show them, as their provider or their first call revealed them. */
export const modelNames: WeakMap<object, string> = new WeakMap();

export const modelCalls: SideTable<Scope, ModelCall> = new SideTable();

const withMessages = lazyField<"messages", readonly Message[]>("messages");

/** One request to a model. The framework retries above this, so each attempt has its own. */
export class ModelCall {
  readonly scope: Scope<"model" | "stream">;
  private readonly run: AgentRun;
  private readonly model: Model;
  private readonly request: ModelRequest;
  private info: ModelInfo;
  private responseModel: string | undefined = undefined;
  private finishReason: string | undefined = undefined;

  constructor(kind: "model" | "stream", run: AgentRun, model: Model, request: ModelRequest) {
    const { parent } = run;
    const name = typeof model._model === "string" ? model._model : modelNames.get(model);
    const server = serverOf(model._client?.baseURL);
    this.run = run;
    this.model = model;
    this.request = request;
    this.info = servedBy({ provider: "openai", model: name ?? "" }, server);
    run.tools.settle(parent);
    const details: ModelCallDetails = {
      model: this.info,
      prompt: promptOf(request),
      tools: toolsOf(request),
      server,
    };
    this.scope = run.recorder.start(kind, details, { parent });
    modelCalls.set(this.scope, this);
    if (server) return;
    onRequestServer(this.scope, (found) => {
      this.info = servedBy(this.info, found);
      this.scope.update({ server: found, model: this.info });
    });
  }

  /** A model names itself on the framework's span, in the tick in which that starts. */
  noteSpan(data: Span["spanData"]): void {
    if (this.info.model) return;
    queueMicrotask(() => {
      if (data.model) modelNames.set(this.model, data.model);
      this.learnName(data.model);
    });
  }

  private learnName(name: string | undefined): void {
    if (!name || this.info.model) return;
    this.info = { ...this.info, model: name };
    this.scope.update({ model: this.info });
  }

  hear({ type, delta, event, response }: ModelEvent): void {
    if (type === "output_text_delta") this.scope.frame({ type: "text", text: delta ?? "" });
    else if (type === "model") this.noteRaw(event);
    else if (type === "response_done" && response) this.complete(response);
  }

  complete(response: ModelResponse): void {
    const { output } = response;
    this.noteRaw(response.providerData);
    this.learnName(this.responseModel);
    this.run.tools.expect(this.request, output);
    this.scope.complete({
      responses: [toMessages(output).find(({ role }) => role === "assistant") ?? { role: "assistant", content: [] }],
      usage: usageOf(response),
      finishReasons: [this.finishReason ?? (output.some(({ callId }) => callId) ? "tool_calls" : "stop")],
      responseId: response.responseId ?? response.id,
      responseModel: this.responseModel,
    });
  }

  fail(error: unknown): void {
    endThrown(this.scope, error, this.request.signal);
  }

  private noteRaw(raw: RawResponse | undefined): void {
    this.responseModel ??= raw?.model;
    this.finishReason ??= raw?.choices?.[0]?.finish_reason ?? raw?.incomplete_details?.reason;
  }
}

function promptOf(request: ModelRequest): Prompt {
  const { input, modelSettings: settings = {}, outputType = "text" } = request;
  const prompt: Omit<Prompt, "messages"> = {
    instructions: request.systemInstructions || undefined,
    params: {
      temperature: settings.temperature,
      topP: settings.topP,
      maxTokens: settings.maxTokens,
      frequencyPenalty: settings.frequencyPenalty,
      presencePenalty: settings.presencePenalty,
      reasoningLevel: settings.reasoning?.effort ?? undefined,
      previousResponseId: request.previousResponseId,
      outputType: outputType === "text" ? undefined : "json",
    },
  };
  return withMessages(prompt, () => toMessages(input));
}

function toolsOf({ tools = [], handoffs = [] }: ModelRequest): ToolDefinition[] {
  const definitions: ToolDefinition[] = tools.map(({ name, description, parameters }) => {
    return { name, description, inputSchema: parameters };
  });
  for (const { toolName, toolDescription, inputJsonSchema } of handoffs) {
    definitions.push({ name: toolName, description: toolDescription, inputSchema: inputJsonSchema });
  }
  return definitions;
}

function usageOf({ usage }: ModelResponse): Usage | undefined {
  // The framework writes zeros where the provider reported nothing.
  if (!usage?.inputTokens && !usage?.outputTokens) return undefined;
  const input = countsOf(usage.inputTokensDetails);
  return {
    inputTokens: usage.inputTokens,
    outputTokens: usage.outputTokens,
    cacheReadTokens: (input?.cached_tokens ?? input?.cached_input_tokens) || undefined,
    cacheWriteTokens: input?.cache_write_tokens || undefined,
    reasoningTokens: countsOf(usage.outputTokensDetails)?.reasoning_tokens || undefined,
  };
}

/** A whole response lists them for each request, and a streamed one does not. */
function countsOf(details: Counts | readonly Counts[] | undefined): Counts | undefined {
  return Array.isArray(details) ? details[0] : (details as Counts | undefined);
}
