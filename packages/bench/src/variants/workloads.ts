import { type Agent, createAgent, type Feature, type LanguageModel, tool } from "spanloom";
import { z } from "zod";

/** A run of `rounds + 1` model calls, all but the last of which call `toolsPerRound` tools in parallel. */
export interface Workload {
  readonly rounds: number;
  readonly toolsPerRound: number;
  readonly messageBytes: number;
}

export const W: Workload = { rounds: 2, toolsPerRound: 2, messageBytes: 200 };
export const L: Workload = { rounds: 49, toolsPerRound: 1, messageBytes: 2000 };

/** Those that `WORKLOADS=W,L` names, or else all. */
export function chosen<Each>(all: Readonly<Record<string, Each>>): [string, Each][] {
  const names = process.env.WORKLOADS?.split(",") ?? Object.keys(all);
  return Object.entries(all).filter(([name]) => names.includes(name));
}

export function spansIn({ rounds, toolsPerRound }: Workload): number {
  return 2 + rounds * (1 + toolsPerRound);
}

/** Distinct for each label. */
export function textOf(label: string, bytes: number): string {
  return `${label} `.padEnd(bytes, "lorem ipsum dolor sit amet ");
}

/** An AI SDK model that answers at once from replies made in advance, and keeps nothing. */
export function workloadModel({ rounds, toolsPerRound, messageBytes }: Workload): LanguageModel {
  const usage = { inputTokens: { total: 100 }, outputTokens: { total: 20 } };
  const replies = Array.from({ length: rounds + 1 }, (_, round) => {
    const calls = Array.from({ length: round < rounds ? toolsPerRound : 0 }, (_, index) => {
      const n = round * toolsPerRound + index;
      return { type: "tool-call", toolCallId: `call-${n}`, toolName: "lookup", input: `{"n":${n}}` };
    });
    const content = [{ type: "text", text: textOf(`reply ${round}`, messageBytes) }, ...calls];
    return { content, usage, finishReason: { unified: round < rounds ? "tool-calls" : "stop" }, warnings: [] };
  });
  const model = {
    specificationVersion: "v4" as const,
    provider: "mock",
    modelId: "mock",
    supportedUrls: {},
    async doGenerate({ prompt }: { prompt: readonly { role: string }[] }) {
      let round = 0;
      for (const { role } of prompt) if (role === "assistant") round++;
      return replies[round];
    },
    doStream: () => Promise.reject(new Error("The workloads do not stream")),
  };
  return model;
}

export function toolResults({ rounds, toolsPerRound, messageBytes }: Workload): string[] {
  return Array.from({ length: rounds * toolsPerRound }, (_, n) => textOf(`result ${n}`, messageBytes));
}

export function workloadAgent(workload: Workload, features: Feature[]): Agent {
  const results = toolResults(workload);
  const input = z.object({ n: z.number() });
  const lookup = tool({ name: "lookup", description: "Looks up", input, execute: async ({ n }) => results[n] });
  return createAgent({
    id: "bench",
    model: workloadModel(workload),
    tools: [lookup],
    features,
    maxTurns: workload.rounds + 1,
  });
}
