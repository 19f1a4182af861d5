import { EVENT_ROLES } from "../events/catalog.ts";
import type { EventType, ExecutionInfo } from "../events/events.ts";
import { processWide } from "../support/process-state.ts";
import type { CallWrapper, CheckedToolCall, ModelCall, ModelCallRewriter, ModelReply } from "./calls.ts";
import type { AnyFeature, ContextWrapper, Observer, TraceparentSource } from "./feature.ts";
import { type Listener, ObserverGuard } from "./observer-guard.ts";

/** What one feature subscribed to. */
export interface Installation {
  readonly feature: AnyFeature;
  /** A subscription with no type is to every event. */
  readonly subscriptions: { readonly type?: EventType; readonly listener: Listener }[];
  readonly contextWrappers: ContextWrapper[];
  readonly modelWrappers: { readonly wrapper: CallWrapper<ModelCall, ModelReply>; readonly seesReply: boolean }[];
  readonly toolWrappers: CallWrapper<CheckedToolCall, unknown>[];
  readonly traceSources: { readonly traceparent: TraceparentSource; readonly tracestate?: TraceparentSource }[];
  readonly closeHooks: (() => unknown)[];
  skipsBelow: ((root: ExecutionInfo) => boolean) | undefined;
}

const installations = processWide("installations", () => new WeakMap<AnyFeature, Installation>());

/** Installs a feature on first sight. A throw from its `install` is a fault of set-up, and reaches the caller. */
export function installationOf(feature: AnyFeature): Installation {
  let installation = installations().get(feature);
  if (!installation) {
    installation = install(feature);
    installations().set(feature, installation);
  }
  return installation;
}

function install(feature: AnyFeature): Installation {
  const guard = new ObserverGuard(feature);
  const installation: Installation = {
    feature,
    subscriptions: [],
    contextWrappers: [],
    modelWrappers: [],
    toolWrappers: [],
    traceSources: [],
    closeHooks: [() => guard.settled()],
    skipsBelow: undefined,
  };
  const on = (type: EventType, observer: Observer<never>): void => {
    if (!EVENT_ROLES.has(type)) throw new TypeError(`feature "${feature.key}": there is no event "${type}"`);
    installation.subscriptions.push({ type, listener: guard.listenerFor(observer as Observer) });
  };
  feature.install({
    on,
    onGraph: on,
    onPlanner: on,
    onEvery: (observer) => void installation.subscriptions.push({ listener: guard.listenerFor(observer) }),
    around: (wrapper) => void installation.contextWrappers.push(wrapper),
    beforeModelCall: (rewrite) => void installation.modelWrappers.push({ wrapper: before(rewrite), seesReply: false }),
    wrapModelCall: (wrapper) => void installation.modelWrappers.push({ wrapper, seesReply: true }),
    wrapToolCall: (wrapper) => void installation.toolWrappers.push(wrapper),
    skipBelow(isOfNoInterest) {
      installation.skipsBelow = isOfNoInterest;
    },
    provideTraceparent: (traceparent, tracestate) => void installation.traceSources.push({ traceparent, tracestate }),
    onClose: (hook) => void installation.closeHooks.push(hook),
  });
  return installation;
}

function before(rewrite: ModelCallRewriter): CallWrapper<ModelCall, ModelReply> {
  return async (call, next) => next(await rewrite(call));
}
