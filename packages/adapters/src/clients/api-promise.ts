import { isThenable } from "@spanloom/core/support/promises.ts";
import type { ModelCall } from "./model-call.ts";

interface ResponseProps {
  readonly response: Response;
}

type Transform = (data: unknown, props: ResponseProps) => unknown;

/** The libraries' promise. It reads the body only when awaited, and `asResponse` leaves the body to the app. */
interface ApiPromise {
  responsePromise: Promise<ResponseProps>;
  parse(): Promise<unknown>;
  asResponse(): Promise<Response>;
  _thenUnwrap(transform: Transform): ApiPromise;
}

/** A promise and those derived from it have one request, so taking any of them handles its failure. */
interface Failure {
  isTaken: boolean;
  unhandled?: Promise<never>;
}

function ignore(): void {}

function take(failure: Failure): void {
  failure.isTaken = true;
  failure.unhandled?.catch(ignore);
}

/** Tells `call` how a request goes. The promise stays the same object, and is not made to read a body or to swallow an error. */
export function watchResult(result: unknown, call: ModelCall): void {
  const candidate = result as Partial<ApiPromise> | undefined;
  if (candidate?.responsePromise && candidate.parse) watchApiPromise(result as ApiPromise, call, { isTaken: false });
  // A test's stub, or another tracer's wrapper.
  else if (isThenable(result)) call.awaitReply(result);
  else call.receive(result);
}

function watchApiPromise(promise: ApiPromise, call: ModelCall, failure: Failure): void {
  const { parse, asResponse, _thenUnwrap: thenUnwrap } = promise;
  let takenBy: "parser" | "app" | undefined;

  // It must not replace `responsePromise`, by which dd-trace finds the span that it has to end.
  const responded = promise.responsePromise.then(
    (props) => {
      if (takenBy !== "parser" && call.scope.kind !== "stream") readCopy(props.response);
    },
    (error: unknown) => {
      call.fail(error);
      // Listening has marked the failure as handled. It must stay unhandled until the app takes the reply.
      if (!failure.isTaken) failure.unhandled ??= Promise.reject(error);
    },
  );

  /** For a reply that is awaited late, never, or as a raw response. */
  function readCopy(response: Response): void {
    new Promise((resolve) => resolve(response.clone().json())).then(
      (reply) => call.receive(reply),
      (error) => {
        // The parser may yet send the request again.
        if (takenBy === "app") call.fail(error);
      },
    );
  }

  function watchedParse(): Promise<unknown> {
    take(failure);
    const parsed = parse.call(promise);
    if (takenBy !== "parser") call.awaitReply(parsed);
    takenBy = "parser";
    return parsed;
  }

  function watchedAsResponse(): Promise<Response> {
    take(failure);
    takenBy ??= "app";
    // To follow raw bytes we would have to tee them, and then the app's `cancel` would no longer stop the model.
    responded.then(() => takenBy === "app" && call.scope.kind === "stream" && call.scope.complete(), ignore);
    return asResponse.call(promise);
  }

  function watchedThenUnwrap(transform: Transform): ApiPromise {
    takenBy = "parser";
    // The reply is taken before the transform, which may throw at one that the model was paid for.
    const derived = thenUnwrap.call(promise, (data, props) => {
      call.receive(data);
      return transform(data, props);
    });
    watchApiPromise(derived, call, failure);
    return derived;
  }

  // By name: V8 takes a function that is written into an assignment for long-lived, and with it the whole call.
  promise.parse = watchedParse;
  promise.asResponse = watchedAsResponse;
  promise._thenUnwrap = watchedThenUnwrap;
}
