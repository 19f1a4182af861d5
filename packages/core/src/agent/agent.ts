import { checkOptions } from "../support/options.ts";
import {
  type AgentOptions,
  type AnyAgentOptions,
  checkAgentOptions,
  type StrategyAgentOptions,
  type StrategyKind,
} from "./agent-options.ts";
import { type AgentStream, FrameQueue } from "./agent-stream.ts";
import { type AgentToolOptions, agentTool } from "./agent-tool.ts";
import { checkMessageInput, type MessageInput } from "./messages.ts";
import { RUN_RULES, type RunOptions, withHeadersAsText } from "./run-options.ts";
import { Runner } from "./runner.ts";
import type { Schema } from "./schema.ts";
import { inheritedSignal, withRunSignal } from "./signals.ts";
import type { Tool } from "./tool.ts";

export interface Agent<Input = string, Output = string> {
  readonly id: string;
  /** Runs may overlap. One that starts inside a tool is a sub-agent of that tool's run. */
  run(input: Input, options?: RunOptions): Promise<Output>;
  /** Starts a run whose model calls are streamed. */
  stream(input: Input, options?: RunOptions): AgentStream<Output>;
  /** This agent as another's tool. Unless its input is text, give the schema of that input. */
  asTool(
    ...options: string extends Input
      ? [options?: AgentToolOptions<Input>]
      : [options: AgentToolOptions<Input> & { readonly input: Schema<Input> }]
  ): Tool<unknown, Output>;
  /** Waits for the features to finish and flush what they hold. */
  close(): Promise<void>;
}

export function createAgent<Output = string>(options: AgentOptions<Output>): Agent<MessageInput, NoInfer<Output>>;
export function createAgent<Input = string, Output = unknown, Kind extends StrategyKind = "function">(
  options: StrategyAgentOptions<Input, Output, Kind>,
): Agent<NoInfer<Input>, NoInfer<Output>>;
export function createAgent(options: AnyAgentOptions): Agent<unknown, unknown> {
  checkAgentOptions(options);
  const runner = new Runner(options);
  const check = (owner: string, input: unknown, runOptions: RunOptions | undefined): void => {
    if (!options.strategy) checkMessageInput(owner, input);
    if (runOptions !== undefined) checkOptions(owner, runOptions, RUN_RULES);
  };
  return {
    id: options.id,
    run(input, runOptions) {
      try {
        check("agent.run", input, runOptions);
        const { signal, root, ...labels } = withHeadersAsText(runOptions ?? {});
        if (root) return runner.start({ input, labels, signal, root });
        return withRunSignal(signal, (joint) => runner.start({ input, labels, signal: joint }));
      } catch (error) {
        return Promise.reject(error);
      }
    },
    stream(input, runOptions) {
      check("agent.stream", input, runOptions);
      const { signal, root, ...labels } = withHeadersAsText(runOptions ?? {});
      if (root) return new FrameQueue(signal, (own, sink) => runner.start({ input, labels, signal: own, sink, root }));
      return new FrameQueue(signal ?? inheritedSignal(), (own, sink) => {
        return withRunSignal(own, (joint) => runner.start({ input, labels, signal: joint, sink }));
      });
    },
    asTool: (toolOptions = {}) => agentTool(runner, options, toolOptions),
    close: () => runner.setup.recorder.close(options.id),
  };
}
