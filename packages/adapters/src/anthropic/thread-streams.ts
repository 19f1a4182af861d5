import { processWide } from "@spanloom/core/support/process-state.ts";
import type { ModelCall } from "../clients/model-call.ts";
import { isPatched, patch } from "../clients/patch.ts";

interface ThreadRequest {
  _responseProps?(): Promise<{ readonly response: object }>;
  parse(): Promise<object>;
}

const awaitingStream = processWide("anthropic-thread-streams", () => new WeakMap<object, ModelCall>());

/**
 * Threads and the tool runner never await a streamed request. They take its response and build their own stream of it,
 * so that stream is caught where it is built.
 */
export function watchThreadStream(result: unknown, call: ModelCall): void {
  const request = result as ThreadRequest;
  if (call.scope.kind !== "stream" || !request?._responseProps) return;
  const { _responseProps: responseProps, parse } = request;
  const watched: ThreadRequest["_responseProps"] = async () => {
    const props = await responseProps.call(request);
    // A stream reads nothing until it is iterated, and this one serves only to find the class.
    const streamClass = (await parse.call(request)).constructor;
    if (!isPatched(streamClass, "fromSSEResponse")) catchStreams(streamClass);
    awaitingStream().set(props.response, call);
    return props;
  };
  // By name, or V8 would take it for long-lived.
  request._responseProps = watched;
}

function catchStreams(streamClass: object): void {
  patch(streamClass, "fromSSEResponse", (build) => {
    return function (...args) {
      const stream = build.apply(this, args);
      awaitingStream()
        .get(args[0] as object)
        ?.receive(stream);
      return stream;
    };
  });
}
