import type { AgentEvent } from "../events/events.ts";
import { diagnose } from "../support/diagnostics.ts";
import { isThenable } from "../support/promises.ts";
import type { AnyFeature, Observer } from "./feature.ts";

/** An observer that cannot throw. Only one of ours gives back its answer, which may be a `FramePause`. */
export type Listener = (event: AgentEvent) => unknown;

const SLOW_MS = 50;
/** One slow call may be a garbage collection or a busy machine. */
const SLOW_CALLS_TO_REPORT = 5;
const BACKLOG_TO_REPORT = 10_000;
const SETTLE_MS = 5000;

export function reportFeatureFault(feature: AnyFeature, error: unknown): void {
  diagnose(`feature-threw:${feature.key}`, `feature "${feature.key}" threw, and the run goes on`, error);
}

/** The policy for one feature's observers: never awaited by a run, never able to fail it, and reported if they drag. */
export class ObserverGuard {
  private readonly feature: AnyFeature;
  private slowCalls = 0;
  private unsettled = 0;
  private readonly waiters = new Set<() => void>();

  constructor(feature: AnyFeature) {
    this.feature = feature;
  }

  listenerFor(observer: Observer): Listener {
    const { feature } = this;
    const { eventFilter } = feature;
    const fenced: Listener = (event) => {
      try {
        if (eventFilter && !eventFilter(event)) return undefined;
        const result = observer(event);
        return isThenable(result) ? this.track(result) : result;
      } catch (error) {
        return reportFeatureFault(feature, error);
      }
    };
    // Our own features are held to benchmarks, which spares them two readings of the clock for each event.
    return feature.key.startsWith("spanloom.") ? fenced : this.timed(fenced);
  }

  /** Waits for the promises that observers have returned, up to a deadline. */
  async settled(): Promise<void> {
    if (this.unsettled === 0) return;
    await new Promise<void>((resolve) => {
      const done = (): void => {
        clearTimeout(timer);
        this.waiters.delete(done);
        resolve();
      };
      const timer = setTimeout(() => {
        this.report("unfinished", `had ${this.unsettled} observer calls unfinished ${SETTLE_MS} ms after close()`);
        done();
      }, SETTLE_MS);
      this.waiters.add(done);
    });
  }

  private timed(listener: Listener): Listener {
    return (event) => {
      const started = performance.now();
      listener(event);
      const tookMs = performance.now() - started;
      if (tookMs < SLOW_MS || ++this.slowCalls < SLOW_CALLS_TO_REPORT) return;
      this.slowCalls = 0;
      this.report("slow", `keeps blocking the agent, now for ${Math.round(tookMs)} ms on ${event.type}`);
    };
  }

  private track(work: PromiseLike<unknown>): void {
    if (++this.unsettled === BACKLOG_TO_REPORT) {
      this.report(
        "backlog",
        `has ${BACKLOG_TO_REPORT} observer calls unfinished. A message processor has a bounded queue`,
      );
    }
    Promise.resolve(work).then(this.onSettled, (error) => {
      reportFeatureFault(this.feature, error);
      this.onSettled();
    });
  }

  private readonly onSettled = (): void => {
    if (--this.unsettled === 0) for (const done of this.waiters) done();
  };

  private report(problem: string, message: string): void {
    diagnose(`feature-${problem}:${this.feature.key}`, `feature "${this.feature.key}" ${message}`);
  }
}
