import { descendantOutcome, type EventRole, nameOf, outcomeOf } from "../events/catalog.ts";
import type { AgentEvent, EndEvent, EventType } from "../events/events.ts";
import type { ScopeDetails } from "../events/scopes.ts";
import { BadEvents } from "./bad-events.ts";
import { checkEvent, type ForeignEvent, MAX_PATH_DEPTH, pathOf } from "./foreign-event.ts";
import { inOurShapes, unqualifiedType } from "./koog/koog-events.ts";
import { KoogFrames } from "./koog/koog-frames.ts";
import { type KoogData, textOf } from "./koog/koog-messages.ts";
import { findEndedParent, findParent, findStart, isRepeatedStart, type Parentage } from "./link-rules.ts";
import { isCall, LinkedRun, LinkedScope, type ScopeClues } from "./linked-runs.ts";
import { PathIndex } from "./path-index.ts";
import { EventDecoder, type StoredRecord } from "./stored/event-decoder.ts";

/** An event with part ids and a time. `ambiguous` marks one whose parent is the linker's best guess. */
export type LinkedEvent = AgentEvent & { readonly ambiguous?: boolean };

/** The linker's own copy of an event, which it fills in. */
type Minting = { -readonly [Field in keyof ForeignEvent]: ForeignEvent[Field] } & {
  timestamp: number;
  frame?: unknown;
  ambiguous?: boolean;
};

const MAX_OPEN_SCOPES = 100_000;
const FINISHED_RUNS_REMEMBERED = 256;

/** Checks events from elsewhere, and mints part ids for those that have none. The same input gives the same ids. */
export class Linker {
  readonly bad: BadEvents;
  private readonly activeRuns = new Map<string, LinkedRun>();
  private readonly finishedRuns = new Map<string, LinkedRun>();
  /** Oldest first. */
  private readonly open = new Set<LinkedScope>();
  private readonly decoder = new EventDecoder();
  private readonly parentsInAllRuns = new PathIndex<LinkedScope>();
  private readonly ownsInput: boolean;
  private sequence = 0;

  /** `ownsInput` lets it change what it is given, which spares a copy of each record that was just parsed. */
  constructor(bad: BadEvents = new BadEvents(), ownsInput: boolean = false) {
    this.bad = bad;
    this.ownsInput = ownsInput;
  }

  /** Gives undefined for an event that is counted and ignored. Never throws. */
  link(input: unknown): LinkedEvent | undefined {
    try {
      const checked = checkEvent(input, this.bad);
      if (!checked) return undefined;
      const { role, timestamp = performance.timeOrigin + performance.now() } = checked;
      if (checked.hasIds) {
        if (checked.isStored) return this.decode(input as StoredRecord, role) as LinkedEvent;
        return (checked.timestamp === undefined ? { ...(input as object), timestamp } : input) as LinkedEvent;
      }
      const event = inOurShapes(input as KoogData, unqualifiedType((input as ForeignEvent).type) as EventType);
      event.timestamp = timestamp;
      return role.phase === "closing" ? asClosing(event) : this.mint(event as unknown as Minting, role);
    } catch {
      this.bad.note("malformed", "reading it threw an error");
      return undefined;
    }
  }

  private decode(record: StoredRecord, role: EventRole): object {
    // Spreading would give each event a hidden class of its own, and slow all the code that reads them.
    return this.decoder.decode(this.ownsInput ? record : Object.assign({}, record), role);
  }

  private mint(event: Minting, role: EventRole): LinkedEvent | undefined {
    const path = pathOf(event.executionInfo);
    if (!path) {
      this.bad.note("malformed", `${event.type} has a nameless part, or over ${MAX_PATH_DEPTH} parts, in its path`);
      return undefined;
    }
    const clues: ScopeClues = {
      kind: role.kind,
      path,
      name: textOf(nameOf(role.kind, event as unknown as ScopeDetails)) ?? "",
      eventId: role.kind === "agent" ? undefined : textOf(event.eventId),
      toolCallId: role.kind === "tool" ? textOf(event.toolCallId) : undefined,
    };
    const known = this.activeRuns.get(event.runId) ?? this.finishedRuns.get(event.runId);
    // A new run under a used id must not take its events for repeats of the last run's.
    const isNewRun = role.kind === "agent" && role.phase === "start" && known?.openCount === 0;
    const run = known && !isNewRun ? known : new LinkedRun(event.runId, known?.minted ?? 0);

    const found = role.phase === "start" ? undefined : findStart(clues, run);
    if (found === "ended" || (role.phase === "start" && isRepeatedStart(clues, run))) {
      // Koog follows every failed stream with a Completed event, which is nothing to warn of.
      if (event.type === "LLMStreamingCompletedEvent") this.bad.counts.duplicate++;
      else this.bad.note(role.phase === "frame" ? "outOfOrder" : "duplicate", event.type);
      return undefined;
    }
    if (!found && role.phase === "frame") {
      this.bad.note("outOfOrder", `${event.type} with no start`);
      return undefined;
    }
    const { parent, ambiguous } = found ? NO_PARENT : this.place(clues, run);
    const scope = found ?? this.openScope(clues, run, parent, event.timestamp);
    if (role.phase === "frame") {
      scope.frames ??= new KoogFrames();
      event.frame = scope.frames.read(event.frame);
      if (!event.frame) return undefined;
    } else if (role.phase === "completed" || role.phase === "failed") {
      const takesDescendants = descendantOutcome(outcomeOf(event as unknown as EndEvent, role));
      if (takesDescendants) for (const descendant of scope.openDescendants()) this.closeScope(descendant);
      this.closeScope(scope);
    }
    event.eventId = scope.info.id;
    event.executionInfo = scope.info;
    if (ambiguous) event.ambiguous = true;
    return event as unknown as LinkedEvent;
  }

  private place(clues: ScopeClues, run: LinkedRun): Parentage {
    if (clues.kind === "agent" && clues.path.length === 1) return NO_PARENT;
    // A sub-agent has a run of its own, so its parent is in another.
    const placed = findParent(clues, clues.kind === "agent" ? this.parentsInAllRuns : run.byPath);
    if (placed.parent) return placed;
    const parent = findEndedParent(clues, run);
    const isRoot = !parent && clues.path.length === 1 && clues.name === clues.path[0];
    if (!parent && !isRoot) this.bad.note("outOfOrder", `a ${clues.kind} whose parent has not started`);
    return { parent, ambiguous: !isRoot };
  }

  private openScope(
    clues: ScopeClues,
    run: LinkedRun,
    parent: LinkedScope | undefined,
    timestamp: number,
  ): LinkedScope {
    const { kind, path, name } = clues;
    const lastPart = path[path.length - 1] as string;
    const hasOwnSegment = !isCall(kind) || (lastPart === name && path.length > (parent?.clues.path.length ?? 0));
    const id = `${run.runId}@${timestamp}#${++run.minted}`;
    const info = { id, partName: hasOwnSegment ? lastPart : name, parent: parent?.info };
    const scope = new LinkedScope(clues, run, info, ++this.sequence, hasOwnSegment);
    if (parent?.isOpen) parent.adopt(scope);
    run.open(scope);
    if (hasOwnSegment) this.parentsInAllRuns.add(path, scope.parentLabels, scope);
    this.finishedRuns.delete(run.runId);
    this.activeRuns.set(run.runId, run);
    this.open.add(scope);
    if (this.open.size > MAX_OPEN_SCOPES) this.forgetOldest();
    return scope;
  }

  private closeScope(scope: LinkedScope): void {
    const { run } = scope;
    scope.isOpen = false;
    scope.detach();
    run.close(scope);
    if (scope.hasOwnSegment) this.parentsInAllRuns.noteClosed(scope.clues.path, scope.parentLabels);
    this.open.delete(scope);
    if (run.openCount > 0) return;
    this.activeRuns.delete(run.runId);
    this.finishedRuns.set(run.runId, run);
    if (this.finishedRuns.size > FINISHED_RUNS_REMEMBERED) {
      this.finishedRuns.delete(this.finishedRuns.keys().next().value as string);
    }
  }

  /** A tenth at a time, because each new walk over a set first skips what was deleted from it. */
  private forgetOldest(): void {
    for (const scope of this.open) {
      if (this.open.size <= MAX_OPEN_SCOPES * 0.9) return;
      this.closeScope(scope);
    }
  }
}

const NO_PARENT: Parentage = { parent: undefined, ambiguous: false };

/** It belongs to no run, so its id stands for no scope. */
function asClosing(event: KoogData): LinkedEvent {
  const { partName } = event.executionInfo as ForeignEvent["executionInfo"];
  return { ...event, eventId: partName, executionInfo: { id: partName, partName } } as LinkedEvent;
}
