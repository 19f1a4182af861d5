import { diagnose } from "@spanloom/core/support/diagnostics.ts";
import { within } from "@spanloom/core/support/within.ts";
import type { Bridge } from "../bridge/bridge.ts";

/** Never rejects, and never outlasts the deadline. */
export async function flushMetrics(bridge: Bridge | undefined, deadline: number): Promise<void> {
  const problem = await within(deadline - performance.now(), () => bridge?.flushMetrics());
  if (problem) diagnose("unfinished:metrics", `the meter provider's flush ${problem}`);
}
