import type { RunLabels } from "@spanloom/core/events/scopes.ts";
import { scalarsOf } from "../shared/labels.ts";
import type { Metadata, Tags } from "./framework.ts";
import type { Run } from "./run.ts";

const FRAMEWORK_METADATA = /^(ls_|lc_|langgraph_|checkpoint_|__|(thread_id|session_id|user_id|timeoutMs|versions)$)/;

const text = (value: unknown): string | undefined => (value == null ? undefined : String(value));

/** Only the top of a tree states them, since the scopes below inherit them. */
export function labelsOf({ parent }: Run, tags: Tags, metadata: Metadata): RunLabels | undefined {
  if (parent) return undefined;
  return {
    conversationId: text(metadata.thread_id ?? metadata.session_id),
    userId: text(metadata.user_id),
    tags: tags?.length ? tags : undefined,
    metadata: scalarsOf(metadata, FRAMEWORK_METADATA),
  };
}
