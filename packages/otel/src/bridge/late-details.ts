import { nameOf } from "@spanloom/core/events/catalog.ts";
import type { EndEvent, StartEvent } from "@spanloom/core/events/events.ts";
import type { ModelInfo } from "@spanloom/core/events/model.ts";
import type { RunLabels, ScopeKind } from "@spanloom/core/events/scopes.ts";
import { nameIn } from "./fields.ts";
import type { Known } from "./span-shapes.ts";

// Some frameworks tell a call's model, name or input only when it ends, and some runtimes only when it starts.

/** Whether the end says just what the start did about the span, as it mostly does. Then there is nothing to merge. */
export function repeatsStart(kind: ScopeKind, start: StartEvent, end: EndEvent): boolean {
  switch (kind) {
    case "model":
    case "stream": {
      const before = start as Known<"model">;
      const now = end as Known<"model">;
      const isSameCall =
        isSameModel(before.model, now.model) && before.server === now.server && before.prompt === now.prompt;
      return isSameCall && before.moderation === now.moderation && now.moderationResponse === undefined;
    }
    case "tool": {
      const before = start as Known<"tool">;
      const now = end as Known<"tool">;
      return (
        before.toolName === now.toolName &&
        before.toolType === now.toolType &&
        before.toolCallId === now.toolCallId &&
        before.toolDescription === now.toolDescription &&
        before.transfer === now.transfer &&
        before.mcp === now.mcp
      );
    }
    case "agent": {
      const before = start as Known<"agent">;
      const now = end as Known<"agent">;
      return (
        before.agentId === now.agentId && isSameModel(before.model, now.model) && before.description === now.description
      );
    }
    case "strategy":
    case "subgraph":
    case "node":
      return nameOf(kind, start) === nameOf(kind, end);
    default:
      return false;
  }
}

/** An end that was read from a file has a copy of its start's model. */
function isSameModel(one: ModelInfo | undefined, other: ModelInfo | undefined): boolean {
  return one === other || (one?.model === other?.model && one?.provider === other?.provider);
}

/** All that the two events say. Where both do, the end wins. */
export function merged(start: StartEvent, end: EndEvent): Known {
  const known: Record<string, unknown> = { ...end };
  for (const [key, value] of Object.entries(start)) known[key] ??= value;
  return known as unknown as Known;
}

/** An end whose name is unusable must not take away the one that the span has. */
export function betterNamed(kind: ScopeKind, start: StartEvent, known: Known): Known {
  return nameIn(nameOf(kind, known)) || !nameIn(nameOf(kind, start)) ? known : start;
}

export function hasNewLabels(start: RunLabels, known: RunLabels): boolean {
  return (
    known.conversationId !== start.conversationId ||
    known.userId !== start.userId ||
    known.tags !== start.tags ||
    known.metadata !== start.metadata
  );
}

/**
 * Koog starts a moderation like a chat with no tools. An attribute cannot be taken back,
 * so such a call gets its operation name at its end.
 */
export function mayTurnOutModeration(kind: ScopeKind, start: StartEvent, live: boolean): boolean {
  if (live || kind !== "model") return false;
  const { moderation, tools } = start as StartEvent<"model">;
  return moderation == null && !tools?.length;
}
