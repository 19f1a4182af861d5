import type { Scope } from "@spanloom/core/recorder/scope.ts";
import { reportAdapterFault } from "../shared/guard.ts";
import type { Protocol, StreamReader } from "./client-kind.ts";
import type { ModelCall } from "./model-call.ts";

/** The libraries' `Stream`. */
export interface EventStream {
  readonly controller?: AbortController;
  iterator?: () => AsyncIterator<unknown>;
  [Symbol.asyncIterator]: () => AsyncIterator<unknown>;
}

/** The stream stays the same object, so `tee`, `toReadableStream` and the library's helpers all read through us. */
export function followStream(stream: EventStream, call: ModelCall, protocol: Protocol): void {
  // Version 6 of `openai` tees from `iterator`, which the own method of a chat stream in version 7 passes by.
  const key = stream.iterator && !Object.hasOwn(stream, Symbol.asyncIterator) ? "iterator" : Symbol.asyncIterator;
  const iterate = stream[key];
  if (!iterate) throw new TypeError("the reply is not a stream");
  const follower = new Follower(call, protocol.follow?.(call.scope as Scope<"stream">), stream.controller?.signal);
  const followed = (): AsyncIterator<unknown> => follower.claim(iterate.call(stream));
  // By name, or V8 would take it for long-lived.
  stream[key] = followed;
}

/** Passes a stream's events on as the app asks for them, and ends the call however the reading ends. */
class Follower implements AsyncIterableIterator<unknown> {
  readonly #call: ModelCall;
  /** Dropped at the end, since it holds the whole answer and the libraries keep a stream for a while. */
  #reader: StreamReader | undefined;
  #source: AsyncIterator<unknown> | undefined = undefined;
  #pulls = 0;
  #aborted = false;

  /** `signal` is the library's own, which `stream.controller.abort()` aborts. */
  constructor(call: ModelCall, reader: StreamReader | undefined, signal: AbortSignal | undefined) {
    this.#call = call;
    this.#reader = reader;
    if (signal?.aborted) this.#abort();
    else signal?.addEventListener("abort", () => this.#abort());
  }

  claim(source: AsyncIterator<unknown>): AsyncIterator<unknown> {
    // A second reader gets the library's own error, which is not the model's.
    if (this.#source) return source;
    this.#source = source;
    return this;
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  next(): Promise<IteratorResult<unknown>> {
    this.#pulls++;
    return (this.#source as AsyncIterator<unknown>).next().then(this.#passOn, this.#failWith);
  }

  return(value?: unknown): Promise<IteratorResult<unknown>> {
    this.#stop();
    return this.#source?.return?.(value) ?? Promise.resolve({ done: true, value });
  }

  throw(error?: unknown): Promise<IteratorResult<unknown>> {
    this.#stop();
    return this.#source?.throw?.(error) ?? Promise.reject(error);
  }

  readonly #passOn = (step: IteratorResult<unknown>): IteratorResult<unknown> => {
    this.#pulls--;
    try {
      if (!step.done) this.#reader?.read(step.value);
    } catch (error) {
      reportAdapterFault(this.#call.library, error);
    }
    if (this.#aborted) this.#stop();
    else if (step.done) this.#stop(true);
    return step;
  };

  readonly #failWith = (error: unknown): never => {
    this.#pulls--;
    this.#reader = undefined;
    this.#call.fail(error);
    throw error;
  };

  /** The library aborts its own controller when a read fails, so an abort during a read is judged by how that read ends. */
  #abort(): void {
    this.#aborted = true;
    if (this.#pulls === 0) this.#stop();
  }

  #stop(isAnswered: boolean | undefined = this.#reader?.answered): void {
    const { scope, signal } = this.#call;
    this.#reader = undefined;
    if (isAnswered) scope.complete();
    else if (signal?.aborted) this.#call.fail(signal.reason);
    else scope.cancel();
  }
}
