import { chosen, L, W } from "../variants/workloads.ts";
import { compare, shareOfOverhead } from "./compare.ts";
import { peerModule } from "./peers.ts";
import { printFloor, printMeasures, printTarget } from "./report.ts";

interface Plan {
  /** These frameworks take some thousand runs of W to reach their speed. */
  readonly warmUpRuns: Readonly<Record<string, number>>;
  /** The module also makes W's spans by hand. */
  readonly byHand?: boolean;
}

/** Times an adapter beside OpenInference's. */
export async function againstOpenInference(framework: string, file: string, plan: Plan): Promise<void> {
  const module = peerModule(file);
  const env = { LANGSMITH_TRACING: "false", LANGCHAIN_TRACING_V2: "false" };
  for (const [name, workload] of chosen({ W, L })) {
    const byHand = plan.byHand && name === "W";
    const measures = await compare<string>(
      {
        untraced: { module, env, factory: "untraced", args: [workload] },
        ...(byHand && { "by hand": { module, env, factory: "byHand", args: [workload] } }),
        OpenInference: { module, env, factory: "openInference", args: [workload] },
        spanloom: { module, env, factory: "spanloom", args: [workload, true] },
        ...(name !== "W" && { "spanloom, content off": { module, env, factory: "spanloom", args: [workload, false] } }),
      },
      { warmUpRuns: plan.warmUpRuns[name], batchMs: 200, rounds: name === "W" ? 9 : 7, processes: byHand ? 3 : 1 },
    );
    printMeasures(`${framework}, workload ${name}`, "µs of CPU a run", measures);
    const share = (variant: string): number => shareOfOverhead(measures, variant, "OpenInference");
    printTarget("share of OpenInference's overhead", share("spanloom"), 0.5);
    if (byHand) printFloor("the same share, by hand", share("by hand"));
  }
}
