import { eventQueueDrains } from "@spanloom/core/support/drains.ts";
import { within } from "@spanloom/core/support/within.ts";
import type { BadEventCounts } from "@spanloom/core/wire/bad-events.ts";
import type { DeliveryCounts, DestinationReport } from "../delivery/ledger.ts";
import { limitsOf } from "../delivery/options.ts";
import { flushAll, shutDownAll } from "../delivery/ordered-shutdown.ts";
import { hasEarlySpans } from "../setup/early-spans.ts";
import type { Connection } from "./connection.ts";
import { flushMetrics } from "./flush-metrics.ts";

/** The counts are sums over the destinations, since set-up. */
export interface DeliveryReport extends DeliveryCounts {
  readonly destinations: readonly DestinationReport[];
  /** Present only if there were any. */
  readonly badEvents?: BadEventCounts;
}

export async function flushConnection(connection: Connection): Promise<DeliveryReport> {
  const { options, output, bridge } = connection;
  const deadline = performance.now() + limitsOf(options).timeoutMs;
  await Promise.all([flushAll(output?.destinations ?? [], deadline), flushMetrics(bridge, deadline)]);
  return reportOf(connection);
}

export async function shutDownConnection(connection: Connection): Promise<DeliveryReport> {
  const { options } = connection;
  const { timeoutMs } = limitsOf(options);
  const deadline = performance.now() + timeoutMs;
  const drains = [...eventQueueDrains()];
  if (drains.length > 0) await within(timeoutMs / 4, () => Promise.all(drains.map((drain) => drain())));
  // Even if no event ever came, there are the user's exporters and processors to shut down, or early spans to send.
  const hasWork = options.exporters || options.spanProcessors || (options.global && hasEarlySpans());
  if (hasWork && !connection.bridge) connection.open();
  connection.stop();
  const { output, bridge } = connection;
  await Promise.all([shutDownAll(output?.destinations ?? [], deadline), flushMetrics(bridge, deadline)]);
  connection.release();
  return reportOf(connection);
}

function reportOf({ output, bad }: Connection): DeliveryReport {
  const destinations = output?.destinations.map(({ ledger }) => ledger.report()) ?? [];
  const total = (count: keyof DeliveryCounts): number => destinations.reduce((sum, each) => sum + each[count], 0);
  return {
    delivered: total("delivered"),
    lost: total("lost"),
    unconfirmed: total("unconfirmed"),
    destinations,
    ...(bad.sawSome && { badEvents: { ...bad.counts } }),
  };
}
