import type { Message } from "../events/model.ts";
import { currentScope } from "../recorder/current-scope.ts";
import { Interruption, isInterruption } from "../recorder/interruption.ts";
import type { Scope } from "../recorder/scope.ts";
import { untilAborted } from "../support/abort.ts";
import { isRecord, listOf, rule } from "../support/options.ts";
import { processWide } from "../support/process-state.ts";
import { parsedOrText } from "../wire/serializer.ts";
import type { HistoryStore } from "./history.ts";
import { isMessageInput, type PromptMessage, toPrompt } from "./messages.ts";
import { INNER, type PausedCall, type Thread } from "./thread.ts";
import { runTools } from "./tool-call.ts";
import { jsonSafe } from "./tool-output.ts";

/** Users keep these, so every later release must read this version. */
interface Saved {
  readonly version: 1;
  readonly messages: readonly Message[];
  readonly pause?: {
    readonly request: unknown;
    readonly traceparent?: string;
    readonly calls: readonly PausedCall[];
  };
}

export interface ConversationPlace {
  readonly store: HistoryStore;
  readonly key: string;
  readonly maxMessages: number;
  /** It belongs to one tool call: no other run shares it, and none continues it unless it pauses. */
  readonly isInner?: boolean;
}

interface Line {
  /** Settles when every run that has joined the line is done. */
  last: Promise<unknown>;
  holder: Scope | undefined;
}

const lines = processWide("conversation-lines", () => new WeakMap<HistoryStore, Map<string, Line>>());

/** One run's hold on a stored conversation. Runs of one conversation take turns, so that none overwrites another. */
export class Conversation {
  private readonly place: ConversationPlace;
  private line: Line | undefined = undefined;
  private leaveLine: (() => void) | undefined = undefined;
  private saved: Saved | undefined = undefined;
  private failure: { readonly error: unknown } | undefined = undefined;
  private saving: Promise<unknown> | undefined = undefined;

  constructor(place: ConversationPlace) {
    this.place = place;
  }

  /** The paused run that this one continues. */
  get links(): string[] {
    return this.saved?.pause?.traceparent ? [this.saved.pause.traceparent] : [];
  }

  /** Waits for its turn, and loads. A failure is kept for `around`, so that it is recorded as the run's. */
  async open(signal: AbortSignal | undefined, isRoot = false): Promise<void> {
    const { store, key, isInner } = this.place;
    try {
      const loaded = (isInner ? Promise.resolve() : this.joinLine(isRoot ? undefined : currentScope())).then(() =>
        store.get(key),
      );
      const text = await untilAborted(loaded, signal);
      if (text !== undefined && text !== null) this.saved = parse(text);
    } catch (error) {
      this.failure = { error };
    }
  }

  /** Runs `strategy` on the history. A run that completes or pauses is saved; any other leaves the history as it was. */
  async around<Output>(thread: Thread, scope: Scope, input: unknown, strategy: () => Promise<Output>): Promise<Output> {
    if (this.failure) throw this.failure.error;
    if (this.line) this.line.holder = scope;
    thread.replace(toPrompt(this.saved?.messages ?? [], thread.run.agent.model));
    let output: Output;
    try {
      if (this.saved?.pause) await this.resume(thread, this.saved.pause, input);
      output = await strategy();
    } catch (error) {
      if (isInterruption(error)) await this.save(thread, { interruption: error, scope });
      throw error;
    }
    await this.save(thread);
    return output;
  }

  close(): void {
    // A cancelled run may be in the middle of a write, which must not land on top of the next run's.
    if (this.saving) this.saving.then(this.leaveLine, this.leaveLine);
    else this.leaveLine?.();
  }

  private async resume(thread: Thread, pause: NonNullable<Saved["pause"]>, answer: unknown): Promise<void> {
    thread.resumed = { request: pause.request, answer };
    const [first, ...unasked] = pause.calls;
    if (!first) return;
    thread.pending = pause.calls.map(({ call }) => call);
    // Saved before and after, so that whatever befalls this run, an approved call never runs twice.
    await this.save(thread);
    thread.run.offers.set(first.call, thread.run.agent.pausedTools.take(first.toolKey));
    try {
      await runTools(thread, [first.call], { request: first.request, answer, [INNER]: first.inner });
    } finally {
      thread.paused = [...thread.paused, ...unasked];
    }
    // One answer is for one question.
    if (unasked[0]) throw new Interruption(unasked[0].request);
    await this.save(thread);
  }

  private async save(thread: Thread, pause?: { interruption: Interruption; scope: Scope }): Promise<void> {
    thread.signal?.throwIfAborted();
    const { store, key, maxMessages, isInner } = this.place;
    if (isInner && !pause) return;
    const calls = pause ? thread.paused.filter(({ call }) => thread.pending.includes(call)) : [];
    const saved: Saved = {
      version: 1,
      messages: newestTurns(thread.closedMessages(calls), maxMessages) as readonly Message[],
      pause: pause && {
        request: jsonSafe(pause.interruption.request),
        traceparent: pause.scope.traceparent(),
        calls: calls.map((paused) => ({ ...paused, request: jsonSafe(paused.request) })),
      },
    };
    this.saving = Promise.resolve(store.set(key, JSON.stringify(saved)));
    await this.saving;
    this.saving = undefined;
  }

  /** A run that its `caller` may be waiting for must not wait for that caller. */
  private joinLine(caller: Scope | undefined): Promise<unknown> {
    const { store, key } = this.place;
    const byKey = lines().get(store) ?? new Map<string, Line>();
    lines().set(store, byKey);
    const line = byKey.get(key) ?? { last: Promise.resolve(), holder: undefined };
    for (let scope = caller; scope; scope = scope.parent) {
      if (scope === line.holder && !scope.outcome) {
        throw new Error(
          "A run cannot start inside another run of its own conversation. Give it another conversationId, or root: true and do not await it",
        );
      }
    }
    const turn = line.last;
    const left = new Promise<void>((resolve) => {
      this.leaveLine = resolve;
    });
    const last = Promise.all([turn, left]).then(() => {
      if (line.last === last) byKey.delete(key);
    });
    line.last = last;
    byKey.set(key, line);
    this.line = line;
    return turn;
  }
}

function parse(text: unknown): Saved {
  const aPausedCall = rule(
    "",
    (each) => isRecord(each) && isRecord(each.call) && typeof each.call.toolName === "string",
  );
  const saved = typeof text === "string" ? parsedOrText(text) : text;
  if (isRecord(saved) && typeof saved.version === "number" && saved.version > 1) {
    throw new Error(`The stored conversation has version ${saved.version}, which needs a newer spanloom`);
  }
  const isWhole =
    isRecord(saved) &&
    saved.version === 1 &&
    Array.isArray(saved.messages) &&
    isMessageInput(saved.messages) &&
    (saved.pause === undefined || (isRecord(saved.pause) && listOf(aPausedCall).accepts(saved.pause.calls)));
  if (!isWhole) throw new Error("The history store returned something other than a conversation that spanloom saved");
  return saved as unknown as Saved;
}

/** Cuts only before a user's message, so that no tool result loses its call. The newest turn is always kept whole. */
function newestTurns(messages: readonly PromptMessage[], max: number): readonly PromptMessage[] {
  if (messages.length <= max) return messages;
  const fitting = messages.findIndex(({ role }, index) => role === "user" && messages.length - index <= max);
  return messages.slice(Math.max(fitting >= 0 ? fitting : messages.findLastIndex(({ role }) => role === "user"), 0));
}
