import type { Tracer } from "@opentelemetry/api";
import type { FramePause } from "@spanloom/core/pipeline/frame-pause.ts";
import { diagnose } from "@spanloom/core/support/diagnostics.ts";
import { BadEvents } from "@spanloom/core/wire/bad-events.ts";
import type { LinkedEvent } from "@spanloom/core/wire/linker.ts";
import { Bridge } from "../bridge/bridge.ts";
import type { SpanWriter } from "../bridge/span-writer.ts";
import { holdUntilExported } from "../delivery/wait-until.ts";
import { settleEarlySpans } from "../setup/early-spans.ts";
import { isSdkDisabled } from "../setup/environment.ts";
import type { OpenTelemetryOptions } from "../setup/options.ts";
import { chooseOutput, type Output } from "../setup/provider.ts";
import { watchExit } from "./exit-watch.ts";

/** An instance's bridge and provider. They are put off until the first event, so the order of set-up does not matter. */
export class Connection {
  readonly options: OpenTelemetryOptions;
  readonly bad: BadEvents = new BadEvents();
  disabled: boolean = isSdkDisabled();
  output: Output | undefined = undefined;
  bridge: Bridge | undefined = undefined;
  private readonly flush: () => Promise<unknown>;
  /** Undefined before the first event, and while at rest. */
  private unwatchExit: (() => void) | undefined = undefined;
  private stopped = false;

  constructor(options: OpenTelemetryOptions, flush: () => Promise<unknown>) {
    this.options = options;
    this.flush = flush;
  }

  open(): void {
    const { options } = this;
    // The app may have loaded its variables since set-up.
    if (!this.output) this.disabled ||= isSdkDisabled();
    if (this.disabled) return;
    this.output ??= chooseOutput(options);
    this.bridge ??= new Bridge(this.output, this.bad, options);
    if (options.waitUntil) this.bridge.onRunOpened = holdUntilExported(options.waitUntil, this.flush);
    this.unwatchExit ??= watchExit(this.output, this.bridge, options, () => this.rest());
    settleEarlySpans();
  }

  accept(event: LinkedEvent, live: boolean, writer?: () => SpanWriter): FramePause | undefined {
    if (this.stopped) {
      const isStart = event.type.endsWith("StartingEvent");
      if (isStart) diagnose("after-shutdown", "work that starts after shutdown() is not traced");
      return undefined;
    }
    if (!this.unwatchExit) this.open();
    return this.bridge?.handle(event, live, writer?.());
  }

  /** Opens it. Undefined if it is disabled or stopped. */
  tracer(): Tracer | undefined {
    if (this.disabled || this.stopped) return undefined;
    this.open();
    return this.output?.tracer;
  }

  /** Takes no more events, and ends the open spans as abandoned. */
  stop(): void {
    this.stopped = true;
    this.bridge?.abandonAll();
  }

  /** For when all the destinations are shut down. */
  release(): void {
    this.unwatchExit?.();
    this.output?.release();
  }

  private rest(): void {
    // With nothing open, this only stops its timer.
    this.bridge?.abandonAll();
    this.unwatchExit?.();
    this.unwatchExit = undefined;
  }
}
