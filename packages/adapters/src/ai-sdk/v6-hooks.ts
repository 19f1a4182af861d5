import { guarded } from "../shared/guard.ts";
import { watchForOwnSpans } from "./experimental-telemetry.ts";
import { AI_SDK } from "./payloads.ts";
import { type StartEvent, type Step, type StepStartEvent, type ToolEvent, V6Call } from "./v6-call.ts";
import { openOffer } from "./wrapping.ts";

type Hooks = Readonly<Record<string, (event: never) => void>>;

const watch = guarded(AI_SDK, watchForOwnSpans);

function hooksForOneCall(): Hooks {
  // The events do not say whether the call streams. Only `streamText` gathers its hooks inside a constructor.
  const streams = /^\s*at new /m.test(String(new Error().stack));
  const offer = openOffer();
  const checkForOwnSpans = watch();
  let call: V6Call | undefined;
  return {
    onStart: guarded(AI_SDK, (event: StartEvent) => {
      if ("callId" in event) return;
      call = new V6Call(event, streams);
      if (offer) offer.operation = new WeakRef(call.operation);
    }),
    onStepStart: guarded(AI_SDK, (event: StepStartEvent) => {
      const model = call?.stepStarted(event);
      if (model) checkForOwnSpans?.(model.scope);
    }),
    onToolCallStart: guarded(AI_SDK, (event: ToolEvent) => call?.toolStarted(event)),
    onToolCallFinish: guarded(AI_SDK, (event: ToolEvent) => call?.toolFinished(event)),
    onStepFinish: guarded(AI_SDK, (step: Step) => call?.stepFinished(step)),
    onFinish: guarded(AI_SDK, (step: Step) => call?.finished(step)),
  };
}

let readerIsV7 = false;
let beingRead: Hooks | undefined;

/**
 * The `TelemetryIntegration` for AI SDK 6, whose events carry no call id. Each call reads all the hooks in one go, from
 * `onStart` to `onFinish`, so each gets a set of its own. Version 7 reads the same list, and `executeTool` just before
 * `onStart`: it gets none.
 */
export const v6Integration: object = Object.create({
  get executeTool() {
    readerIsV7 = true;
    return undefined;
  },
  get onStart() {
    beingRead = readerIsV7 ? undefined : hooksForOneCall();
    readerIsV7 = false;
    return beingRead?.onStart;
  },
  get onStepStart() {
    return beingRead?.onStepStart;
  },
  get onToolCallStart() {
    return beingRead?.onToolCallStart;
  },
  get onToolCallFinish() {
    return beingRead?.onToolCallFinish;
  },
  get onStepFinish() {
    return beingRead?.onStepFinish;
  },
  get onFinish() {
    const last = beingRead?.onFinish;
    beingRead = undefined;
    return last;
  },
});
