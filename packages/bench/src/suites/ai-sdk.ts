import { compare, shareOfOverhead } from "../harness/compare.ts";
import { peerModule } from "../harness/peers.ts";
import { printFloor, printMeasures, printTarget } from "../harness/report.ts";
import { chosen, L, W } from "../variants/workloads.ts";

const module = peerModule("ai-sdk.ts");

const BY_HAND = "by hand, from the hooks that spanloom needs";
const cases = {
  W: { workload: W, warmUpRuns: 6000 },
  L: { workload: L, warmUpRuns: 60 },
  streamed: { workload: { ...W, chunks: 50 }, warmUpRuns: 1500 },
};

for (const [name, { workload, warmUpRuns }] of chosen(cases)) {
  const measures = await compare<string>(
    {
      untraced: { module, factory: "untraced", args: [workload] },
      "empty hooks": { module, factory: "emptyHooks", args: [workload] },
      ...(name === "W" && { [BY_HAND]: { module, factory: "byHand", args: [workload] } }),
      "@ai-sdk/otel": { module, factory: "ownTelemetry", args: [workload] },
      spanloom: { module, factory: "spanloom", args: [workload, true] },
      ...(name !== "W" && { "spanloom, content off": { module, factory: "spanloom", args: [workload, false] } }),
    },
    { warmUpRuns, processes: name === "W" ? 3 : 1 },
  );
  printMeasures(`AI SDK, workload ${name}`, "µs of CPU a run", measures);
  if (name === "streamed") continue;
  const share = (variant: string): number => shareOfOverhead(measures, variant, "@ai-sdk/otel", "empty hooks");
  printTarget("share of @ai-sdk/otel's overhead above empty hooks", share("spanloom"), 0.5);
  if (name === "W") printFloor("the same share, by hand", share(BY_HAND));
}
