import { compare } from "../harness/compare.ts";
import { printMeasures, printTarget } from "../harness/report.ts";
import { chosen, L, spansIn, W } from "../variants/workloads.ts";

const module = new URL("../variants/events-to-spans.ts", import.meta.url);

for (const [name, workload] of chosen({ W, L })) {
  const measures = await compare(
    {
      "by hand on the SDK": { module, factory: "byHand", args: [workload] },
      spanloom: { module, factory: "bridge", args: [workload] },
    },
    { warmUpRuns: 320_000 / spansIn(workload), processes: 3 },
  );
  printMeasures(`Events to spans, workload ${name}`, "µs of CPU a run", measures);
  printTarget("times the CPU by hand", measures.spanloom.median / measures["by hand on the SDK"].median, 1.5);
}
