import type { Feature } from "@spanloom/core/pipeline/feature.ts";
import { Linker } from "@spanloom/core/wire/linker.ts";
import { Connection } from "./instance/connection.ts";
import { tracingFeature } from "./instance/feature.ts";
import { type DeliveryReport, flushConnection, shutDownConnection } from "./instance/shutdown.ts";
import { exportSettings } from "./setup/destinations.ts";
import { holdEarlySpans } from "./setup/early-spans.ts";
import { checkOpenTelemetryOptions, type OpenTelemetryOptions } from "./setup/options.ts";
import { globalProvider } from "./setup/own-providers.ts";

export interface OpenTelemetry extends Feature {
  /** Takes an event from anywhere: a file, a stream, another runtime. A bad one is counted. Never throws. */
  handle(event: unknown): void;
  /** Sends all that has ended, and waits for the answers. Repeatable. Never rejects. */
  flush(): Promise<DeliveryReport>;
  /** Ends open spans as abandoned, then flushes and shuts down each destination in order. Idempotent. Never rejects. */
  shutdown(): Promise<DeliveryReport>;
  /** How many scopes have started and not ended. */
  readonly openSpans: number;
  /** How many spans wait or are in flight at the fullest destination. A fast producer awaits `flush()` when it grows. */
  readonly queuedSpans: number;
}

/** The feature that turns an agent's events into `gen_ai.*` spans. One instance serves any number of agents. */
export function openTelemetry(options: OpenTelemetryOptions = {}): OpenTelemetry {
  checkOpenTelemetryOptions(options);
  let shuttingDown: Promise<DeliveryReport> | undefined;
  const flush = (): Promise<DeliveryReport> => shuttingDown ?? flushConnection(connection);
  const connection = new Connection(options, flush);
  const linker = new Linker(connection.bad);

  if (options.global === true) connection.open();
  else if (options.global && !options.tracerProvider && !connection.disabled) holdEarlySpans();
  // Wrong variables are told of now, unless they may be meant for a provider of the app's.
  const isOursAlone = options.endpoint !== undefined || (!options.global && !globalProvider());
  if (isOursAlone && !options.tracerProvider && !connection.disabled) exportSettings(options);

  return {
    ...tracingFeature(connection, options, flush),
    handle(input) {
      try {
        const event = connection.disabled ? undefined : linker.link(input);
        if (event) connection.accept(event, false);
      } catch {
        connection.bad.note("malformed", "reading it threw an error");
      }
    },
    flush,
    shutdown() {
      shuttingDown ??= shutDownConnection(connection);
      return shuttingDown;
    },
    get openSpans() {
      return connection.bridge?.openCount ?? 0;
    },
    get queuedSpans() {
      return connection.output?.destinations.reduce((most, { ledger }) => Math.max(most, ledger.queued), 0) ?? 0;
    },
  };
}
