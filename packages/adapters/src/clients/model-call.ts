import type { Scope } from "@spanloom/core/recorder/scope.ts";
import { endThrown } from "../shared/aborts.ts";
import { reportAdapterFault } from "../shared/guard.ts";
import type { Protocol } from "./client-kind.ts";
import { type EventStream, followStream } from "./followed-stream.ts";

/** The libraries throw the same error for every abort. Only its signal tells the scopes above that time ran out. */
const signalsBehind = new WeakMap<object, AbortSignal>();

/** Ends a scope that a client's error has reached: as cancelled if the caller gave up, and else as an error. */
export function endWithError(
  scope: Scope,
  error: unknown,
  signal: AbortSignal | undefined = signalsBehind.get(error as object),
): void {
  const thrown = error as Error | null | undefined;
  if (signal?.aborted) {
    if (thrown instanceof Object) signalsBehind.set(thrown, signal);
    endThrown(scope, error, signal);
  } else if (thrown?.name === "AbortError" || thrown?.constructor?.name === "APIUserAbortError") scope.cancel(error);
  else scope.fail(error);
}

/** One request, from its start to the end of its reply. No method throws. */
export class ModelCall {
  readonly scope: Scope;
  readonly library: string;
  private readonly protocol: Protocol;
  /** The caller's own. */
  readonly signal: AbortSignal | null | undefined;
  private received = false;

  constructor(library: string, protocol: Protocol, scope: Scope, signal: AbortSignal | null | undefined) {
    this.library = library;
    this.protocol = protocol;
    this.scope = scope;
    this.signal = signal;
  }

  /** Takes the parsed reply, or its stream, before the app does. */
  receive(reply: unknown): void {
    if (this.received) return;
    this.received = true;
    try {
      if (this.scope.kind === "stream") followStream(reply as EventStream, this, this.protocol);
      else this.protocol.settle(this.scope, reply);
    } catch (error) {
      reportAdapterFault(this.library, error);
      this.scope.complete();
    }
  }

  fail(error: unknown): void {
    endWithError(this.scope, error, this.signal ?? undefined);
  }

  /** Takes the reply, or the failure, that a promise will give. */
  awaitReply(reply: PromiseLike<unknown>): void {
    reply.then(
      (value) => this.receive(value),
      (error) => this.fail(error),
    );
  }
}
