import { RUN_RULES, type RunOptions, withHeadersAsText } from "@spanloom/core/agent/run-options.ts";
import type { ToolCallDetails } from "@spanloom/core/events/scopes.ts";
import { createRecorder } from "@spanloom/core/recorder/recorder.ts";
import type { Scope } from "@spanloom/core/recorder/scope.ts";
import { scopedIterator } from "@spanloom/core/recorder/scoped-iterator.ts";
import * as rules from "@spanloom/core/support/options.ts";
import { isThenable } from "@spanloom/core/support/promises.ts";
import { ADAPTER_RULES, type AdapterOptions } from "../shared/options.ts";
import { endWithError } from "./model-call.ts";

/** What a traced body gives back: its own value, a plain promise for any thenable, or an iterator for a generator. */
export type Traced<Value> =
  Value extends AsyncGenerator<infer Item, unknown, never>
    ? AsyncIterableIterator<Item>
    : Value extends PromiseLike<infer Settled>
      ? Promise<Settled>
      : Value;

export interface TraceAgentOptions extends AdapterOptions, RunOptions {}

/** A tool call as Chat Completions, Responses or Anthropic's Messages gives it. */
export interface ModelToolCall {
  readonly id?: string;
  readonly call_id?: string;
  readonly name?: string;
  readonly arguments?: unknown;
  readonly input?: unknown;
  readonly function?: { readonly name?: string; readonly arguments?: unknown };
  readonly custom?: { readonly name?: string; readonly input?: unknown };
}

const AGENT_RULES: rules.OptionRules<TraceAgentOptions> = { ...ADAPTER_RULES, ...RUN_RULES };
const NAME_AND_BODY = { name: rules.required(rules.aName), body: rules.required(rules.aFunction) };

/** Records `body` as one run of an agent. The model and tool calls inside become its children, and use its features. */
export function traceAgent<Value>(name: string, body: () => Value, options: TraceAgentOptions = {}): Traced<Value> {
  rules.checkOptions("traceAgent", { name, body }, NAME_AND_BODY);
  rules.checkOptions("traceAgent", options, AGENT_RULES);
  const { features, signal, root, ...labels } = withHeadersAsText(options);
  const scopeOptions = { signal, root: root || undefined };
  return around(createRecorder({ features }).start("agent", { agentId: name, ...labels }, scopeOptions), body);
}

/** Records `body` as the execution of a model's tool call, or of a tool that is only named. */
export function traceTool<Value>(call: ModelToolCall | string, body: () => Value): Traced<Value> {
  return around(createRecorder().start("tool", toolDetails(call)), body);
}

/** The call is the model's work, so no shape of it is an error. */
function toolDetails(call: ModelToolCall | string): ToolCallDetails {
  if (typeof call === "string") return { toolName: call };
  const named: ModelToolCall | undefined = call?.function ?? call?.custom ?? call;
  return {
    toolName: named?.name ?? "unknown",
    toolCallId: call?.call_id ?? call?.id,
    toolArgs: named?.arguments ?? named?.input,
    toolType: "function",
  };
}

/** Unlike the recorder's `run`, it learns only from the body's value whether that is a generator, and knows the clients' aborts. */
function around<Value>(scope: Scope<"agent" | "tool">, body: () => Value): Traced<Value> {
  const succeed = (result: unknown): unknown => {
    scope.complete({ result });
    return result;
  };
  const fail = (error: unknown): never => {
    endWithError(scope, error);
    throw error;
  };
  try {
    const value = scope.enter(() => {
      const returned = body();
      // A lazy thenable, such as a tool runner, starts its work where it is adopted.
      return isThenable(returned) ? Promise.resolve(returned) : returned;
    });
    if (isAsyncGenerator(value))
      return scopedIterator(
        () => scope,
        () => value,
      ) as Traced<Value>;
    return (isThenable(value) ? value.then(succeed, fail) : succeed(value)) as Traced<Value>;
  } catch (error) {
    return fail(error);
  }
}

function isAsyncGenerator(value: unknown): value is AsyncGenerator {
  const candidate = value as Partial<AsyncGenerator> | null | undefined;
  return typeof candidate?.next === "function" && typeof candidate[Symbol.asyncIterator] === "function";
}
