import { EVENT_ROLES, type EventRole, nameOf } from "../events/catalog.ts";
import type { EventType } from "../events/events.ts";
import type { ScopeDetails } from "../events/scopes.ts";
import { isRecord } from "../support/options.ts";
import type { BadEvents } from "./bad-events.ts";
import { KOOG_STRING_MESSAGE, unqualifiedType } from "./koog/koog-events.ts";
import { FORMAT_VERSION } from "./stored/format.ts";

export interface ForeignExecutionInfo {
  readonly id?: string;
  readonly partName: string;
  readonly parent?: ForeignExecutionInfo | null;
}

/** An event from elsewhere: it may lack part ids and a time. */
export interface ForeignEvent {
  /** The version of a stored record. */
  readonly v?: number;
  readonly type: EventType;
  readonly eventId?: string | null;
  readonly runId: string;
  readonly timestamp?: number | null;
  readonly executionInfo: ForeignExecutionInfo;
  readonly toolCallId?: string | null;
}

/** Far above real use. It also stops a walk along a path that loops. */
export const MAX_PATH_DEPTH = 1000;

/** The last millisecond that OTLP's 64-bit nanoseconds can hold. */
const MAX_TIMESTAMP = 18_446_744_073_709;

const NO_FIELDS: Readonly<Record<string, unknown>> = {};

/** An event that is fit to be placed in a tree. Events come in many shapes, so these fields are read only once. */
export interface CheckedEvent {
  readonly role: EventRole;
  readonly timestamp: number | undefined;
  /** It has part ids and a type of ours, so nothing needs minting. */
  readonly hasIds: boolean;
  readonly isStored: boolean;
}

/** Checks the fields that place an event in a tree. A fault is counted. */
export function checkEvent(event: unknown, bad: BadEvents): CheckedEvent | undefined {
  const { type, v } = isRecord(event) ? event : NO_FIELDS;
  if (typeof type !== "string") {
    const isOtlp = isRecord(event) && "resourceSpans" in event;
    bad.note("malformed", isOtlp ? "this is OTLP JSON, which holds spans" : 'an event must be an object with a "type"');
    return undefined;
  }
  if (v !== undefined && v !== FORMAT_VERSION) {
    const version = typeof v === "number" ? `version ${v}` : "an unknown version";
    bad.note(
      "malformed",
      `it is in ${version} of the format, and this release reads ${FORMAT_VERSION}. Upgrade spanloom`,
    );
    return undefined;
  }
  const ownRole = EVENT_ROLES.get(type as EventType);
  const role = ownRole ?? EVENT_ROLES.get(unqualifiedType(type) as EventType);
  if (!role) {
    if (unqualifiedType(type) !== KOOG_STRING_MESSAGE) bad.note("unknown", type.slice(0, 200));
    return undefined;
  }
  const checked = checkPlace(event as Record<string, unknown>, role, role === ownRole, v !== undefined);
  if (typeof checked !== "string") return checked;
  bad.note("malformed", `${unqualifiedType(type)} ${checked}`);
  return undefined;
}

/** A string says what is wrong. */
function checkPlace(
  event: Record<string, unknown>,
  role: EventRole,
  hasOurType: boolean,
  isStored: boolean,
): CheckedEvent | string {
  const { kind, phase } = role;
  const { executionInfo, eventId } = event;
  const timestamp = event.timestamp ?? undefined;
  if (phase !== "closing" && typeof event.runId !== "string") return 'needs a string "runId"';
  if (eventId != null && typeof eventId !== "string") return 'has an "eventId" that is not a string';
  if (timestamp !== undefined && !(typeof timestamp === "number" && timestamp >= 0 && timestamp <= MAX_TIMESTAMP)) {
    return 'has a "timestamp" that is not in epoch milliseconds';
  }
  if (!isRecord(executionInfo) || typeof executionInfo.partName !== "string") {
    return 'needs an "executionInfo" with a "partName"';
  }
  const hasId = typeof executionInfo.id === "string";
  if (isStored && (timestamp === undefined || !hasId)) {
    return 'is a stored record, and needs a "timestamp" and an "id" in its "executionInfo"';
  }
  if (phase === "start" && typeof nameOf(kind, event as unknown as ScopeDetails) !== "string") {
    return `does not name its ${kind === "stream" || kind === "embedding" ? "model" : kind}`;
  }
  return { role, timestamp, hasIds: hasId && hasOurType, isStored };
}

/** The part names from the root down. Undefined if a part has no name, or the path is too deep. */
export function pathOf(info: ForeignExecutionInfo): string[] | undefined {
  const names: string[] = [];
  for (let part: ForeignExecutionInfo | null | undefined = info; part != null; part = part.parent) {
    if (typeof part.partName !== "string" || names.length === MAX_PATH_DEPTH) return undefined;
    names.push(part.partName);
  }
  return names.reverse();
}
