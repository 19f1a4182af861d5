import type { Recorder } from "@spanloom/core/recorder/recorder.ts";
import type { Scope } from "@spanloom/core/recorder/scope.ts";
import type { Metadata, Runnable, Tags } from "./framework.ts";
import { isPrebuiltAgent, isStateWriter, LOOP_NODES } from "./graphs.ts";
import { labelsOf } from "./labels.ts";
import type { Run } from "./run.ts";

/** The names that the framework gives to steps of its own. */
const FRAMEWORK_CHAINS = /^Runnable|StructuredOutput|^(load|insert)History$|^prompt$/;

/** What the framework says as a chain starts. To it, graphs, nodes, prompts and lambdas are all chains. */
export interface ChainStart {
  readonly runnable: Runnable | undefined;
  readonly name: string;
  readonly runType: string | undefined;
  readonly input: unknown;
  readonly tags: Tags;
  readonly metadata: Metadata;
}

/** Gives a chain's run its role, and starts its scope unless it is plumbing. */
export function startChain(recorder: Recorder, run: Run, start: ChainStart): Scope | undefined {
  const { runnable, name, runType, input, tags, metadata } = start;
  const { parent } = run;
  const options = { parent: run.outer ?? null };
  if (runnable?.lg_is_pregel) {
    const labels = labelsOf(run, tags, metadata);
    run.graph = run;
    run.role = isPrebuiltAgent(runnable) ? "agent" : "graph";
    if (run.role === "agent") {
      return recorder.start("agent", { agentId: name, description: runnable.description, input, ...labels }, options);
    }
    // One that a finished node scheduled is no part of that graph, and may be a new root.
    const isSubgraph = run.isNested && !run.outer?.outcome;
    if (isSubgraph) return recorder.start("subgraph", { subgraphName: name, input, ...labels }, options);
    return recorder.start("strategy", { strategyName: name, input, ...labels }, options);
  }
  // Early releases of LangGraph run each conditional edge as a named chain.
  if (name.startsWith("Branch<")) return undefined;
  if (parent && parent === run.graph) {
    run.role = "node";
    run.input = input;
    const isHidden = tags?.includes("langsmith:hidden") || (parent.role === "agent" && LOOP_NODES.has(name));
    return isHidden ? undefined : recorder.start("node", { nodeName: name, input }, options);
  }
  if (runType === "prompt" || runType === "parser" || isStateWriter(runnable)) return undefined;
  if (!run.isNested) {
    const strategyName = name || (runnable?.getName?.() ?? "");
    return recorder.start("strategy", { strategyName, input, ...labelsOf(run, tags, metadata) }, options);
  }
  const isNamedByApp = runnable && name && name !== runnable.getName?.() && !FRAMEWORK_CHAINS.test(name);
  return isNamedByApp ? recorder.start("subgraph", { subgraphName: name, input }, options) : undefined;
}
