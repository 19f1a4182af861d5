import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { MessagePart, ToolDefinition } from "../events/model.ts";
import type { ToolCallDetails } from "../events/scopes.ts";
import type { Resumed } from "../pipeline/calls.ts";
import type { GraphNode } from "../strategies/nodes.ts";
import { diagnose } from "../support/diagnostics.ts";
import {
  aFunction,
  aName,
  anObject,
  aString,
  checkOptions,
  listOf,
  type OptionRule,
  required,
  withMethods,
} from "../support/options.ts";
import { aStandardSchema, jsonSchemaOf } from "./schema.ts";

export interface ToolContext {
  /** Aborts when the run is cancelled. */
  readonly signal: AbortSignal;
  readonly toolCallId: string | undefined;
  readonly conversationId: string | undefined;
  /** The W3C `traceparent` to send to another service, if the run is traced. */
  readonly traceparent: string | undefined;
  /** The W3C `tracestate` that goes with it, if the trace has one. */
  readonly tracestate: string | undefined;
  /** Set when this very call threw an `Interruption` in the last run, and runs again with the person's answer. */
  readonly resumed: Resumed | undefined;
  /** Runs a graph or a node below this call, with the agent's model and tools and an empty history. */
  readonly run: <Input, Output>(node: GraphNode<Input, Output>, input: NoInfer<Input>) => Promise<Output>;
}

export type ContentPart = Extract<MessagePart, { type: "text" | "file" }>;

export interface ToolOptions<Input, Output> {
  readonly name: string;
  readonly description?: string;
  /** Any Standard Schema. Without one, the tool takes no arguments. */
  readonly input?: StandardSchemaV1<unknown, Input>;
  /** What the model is told of the arguments. Needed only if `input` cannot describe itself. */
  readonly jsonSchema?: Readonly<Record<string, unknown>>;
  execute(input: Input, context: ToolContext): Output | PromiseLike<Output>;
  /** Shows the model a result as text and files. Without it, or if it gives nothing, the model gets text or JSON. */
  toContent?(output: NoInfer<Output>): readonly ContentPart[] | undefined;
  /** Added to the events of each call. */
  readonly details?: Pick<ToolCallDetails, "toolType" | "transfer" | "mcp">;
}

export interface Tool<Input = unknown, Output = unknown> extends ToolOptions<Input, Output> {
  readonly jsonSchema: Readonly<Record<string, unknown>>;
}

export const toolList: OptionRule = listOf(withMethods("a tool made by tool()", "execute"));

export function tool<Input = unknown, Output = unknown>(options: ToolOptions<Input, Output>): Tool<Input, Output> {
  checkOptions("tool", options, {
    name: required(aName),
    description: aString,
    input: aStandardSchema,
    jsonSchema: anObject,
    execute: required(aFunction),
    toContent: aFunction,
    details: anObject,
  });
  return { ...options, jsonSchema: options.jsonSchema ?? describeInput(options.name, options.input) };
}

function describeInput(name: string, input: StandardSchemaV1 | undefined): Record<string, unknown> {
  if (!input) return { type: "object", properties: {} };
  const described = jsonSchemaOf(
    input,
    `tool: option "input" of "${name}" has no JSON Schema form, so give "jsonSchema" too`,
  );
  if (!described)
    diagnose(`tool-schema:${name}`, `the model is not told the arguments of tool "${name}": give it a "jsonSchema"`);
  return described ?? { type: "object" };
}

/** The tools that one model call is offered. */
export interface Toolbox {
  readonly byName: ReadonlyMap<string, Tool>;
  readonly definitions: readonly ToolDefinition[];
}

export function toolboxOf(owner: string, tools: readonly Tool[]): Toolbox {
  const byName = new Map<string, Tool>();
  for (const each of tools) {
    if (byName.has(each.name)) throw new TypeError(`${owner}: option "tools" has two tools named "${each.name}"`);
    byName.set(each.name, each);
  }
  const definitions = tools.map(({ name, description, jsonSchema }) => {
    return { type: "function", name, description, inputSchema: jsonSchema };
  });
  return { byName, definitions };
}
