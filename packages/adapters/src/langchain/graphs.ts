import type { ToolCallDetails } from "@spanloom/core/events/scopes.ts";
import type { BaseMessage, Runnable } from "./framework.ts";

/** The nodes of a prebuilt agent's loop. Its hooks and middleware are the app's own, and are shown. */
export const LOOP_NODES: ReadonlySet<string> = new Set([
  "agent",
  "model_request",
  "tools",
  "generate_structured_response",
]);

/** Whether a graph comes from `createAgent` or `createReactAgent`. */
export function isPrebuiltAgent({ nodes }: Runnable): boolean {
  // Only the runnables of `createAgent` keep a state.
  if (nodes?.model_request) return nodes.model_request.bound?.setState !== undefined;
  // Many apps have nodes of these names, and `createReactAgent` leaves no mark. Minifiers keep this line of its node.
  const callModel = nodes?.agent?.bound?.func;
  return !!nodes?.tools && typeof callModel === "function" && /\.lc_kwargs\.name\s*=/.test(callModel.toString());
}

/** `updateState` runs a node's writers as a chain of their own, under a name that looks like the app's. */
export function isStateWriter(runnable: Runnable | undefined): boolean {
  return (runnable?.first ?? runnable)?.name?.startsWith("ChannelWrite<") === true;
}

/** LangGraph throws to pause and to jump. The mark tells its signals from an app's error of the same name. */
export function controlFlowOf(error: unknown): "pause" | "jump" | undefined {
  const thrown = error as { is_bubble_up?: boolean; command?: unknown } | null | undefined;
  if (thrown?.is_bubble_up !== true) return undefined;
  return thrown.command === undefined ? "pause" : "jump";
}

/** A tool hands off by returning a command that sends the parent graph to another agent's node. */
export function transferOf(output: unknown): Pick<ToolCallDetails, "transfer"> | undefined {
  const { graph, goto } = (output ?? {}) as { graph?: unknown; goto?: unknown };
  const target = Array.isArray(goto) ? goto[0] : goto;
  if (graph !== "__parent__" || !target) return undefined;
  return { transfer: { mode: "pass_control", target: target.node ?? target } };
}

/** The messages in a node's input or output, which is a state, a list, a command, or a list of updates. */
export function messagesIn(value: unknown): readonly BaseMessage[] {
  const holder = value as
    | { messages?: unknown; output?: unknown; input?: unknown; update?: unknown }
    | null
    | undefined;
  if (Array.isArray(holder?.messages)) return holder.messages;
  if (Array.isArray(value)) return value.flatMap((each) => (each?.content === undefined ? messagesIn(each) : each));
  const inner = holder?.output ?? holder?.input ?? holder?.update;
  return Array.isArray(inner) || (inner as typeof holder)?.messages ? messagesIn(inner) : [];
}
