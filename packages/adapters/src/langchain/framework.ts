/** The parts of LangChain and LangGraph that the adapter reads. They are spelled out, since the app's version is not ours. */

export const FRAMEWORK = "@langchain/core";
export const SUPPORTED = "1.x";

interface Class {
  readonly prototype: Readonly<Record<string, unknown>>;
}

export interface LangChainModules {
  readonly CallbackManager: (new (parentRunId?: string) => CallbackManager) & { readonly _configureSync: unknown };
  readonly CallbackManagerForChainRun: new (runId: string, ...handlersTagsAndMetadata: unknown[]) => RunManager;
  readonly AsyncLocalStorageProviderSingleton: { readonly runWithConfig: unknown };
  readonly BaseMessage: { readonly isInstance: unknown };
  readonly Runnable: Class;
  readonly RunnableSequence: Class;
  readonly StructuredTool: Class;
  readonly ToolInputParsingException: new (...args: never[]) => Error;
}

export type Metadata = Readonly<Record<string, unknown>>;

export type Tags = readonly string[] | undefined;

export interface CallbackManager {
  handlers: { readonly name?: string }[];
  inheritableHandlers: CallbackManager["handlers"];
  tags: readonly string[];
  metadata: Metadata;
  readonly _parentRunId?: string;
  addHandler(handler: object, inherit: boolean): void;
}

/** What the framework hands to the code that does a run's work. */
export interface RunManager {
  readonly runId: string;
  readonly handlers: CallbackManager["handlers"];
}

export interface Config {
  readonly callbacks?: Partial<CallbackManager>;
  readonly signal?: AbortSignal;
  readonly toolCall?: ToolCall;
  readonly configurable?: { readonly __pregel_abort_signals?: { readonly externalAbortSignal?: AbortSignal } };
}

/** Any runnable. Each field belongs to some kinds only. */
export interface Runnable {
  /** `ChatAnthropic`'s. */
  readonly createClient?: unknown;
  /** A sequence's first step. */
  readonly first?: Runnable;
  readonly name?: string;
  readonly description?: string;
  readonly lg_is_pregel?: boolean;
  readonly nodes?: Readonly<
    Record<string, { readonly bound?: { readonly func?: unknown; readonly setState?: unknown } } | undefined>
  >;
  readonly k?: number;
  readonly model?: unknown;
  readonly clientConfig?: { readonly baseURL?: string };
  getName?(): string;
  _llmType?(): string;
}

export interface ToolCall {
  readonly type?: string;
  readonly id?: string;
  readonly name?: string;
  readonly args?: unknown;
  readonly error?: string;
}

export interface ContentBlock {
  readonly type?: string;
  readonly text?: string;
  readonly thinking?: string;
  readonly reasoning?: string;
  readonly image_url?: string | { readonly url?: string };
  readonly url?: string;
  readonly data?: unknown;
  readonly source?: { readonly data?: unknown; readonly url?: string; readonly media_type?: string };
  readonly mimeType?: string;
  readonly mime_type?: string;
}

export interface BaseMessage {
  readonly type?: string;
  readonly role?: string;
  readonly id?: string;
  readonly name?: string;
  readonly content: string | readonly (ContentBlock | string)[];
  readonly status?: string;
  readonly tool_call_id?: string;
  readonly tool_calls?: readonly ToolCall[];
  readonly invalid_tool_calls?: readonly ToolCall[];
  readonly tool_call_chunks?: readonly { readonly id?: string; readonly name?: string; readonly args?: string }[];
  readonly response_metadata?: Metadata;
  readonly usage_metadata?: {
    readonly input_tokens?: number;
    readonly output_tokens?: number;
    readonly input_token_details?: { readonly cache_read?: number; readonly cache_creation?: number };
    readonly output_token_details?: { readonly reasoning?: number };
  };
}

export interface Generation {
  readonly text: string;
  readonly message?: BaseMessage;
  readonly generationInfo?: Metadata;
}

export interface ModelEvent {
  readonly event?: string;
  /** The counts so far. */
  readonly usage?: BaseMessage["usage_metadata"];
  readonly delta?: { readonly text?: string; readonly reasoning?: string };
}

export interface LlmResult {
  readonly generations: readonly (readonly (Generation | undefined)[])[];
  readonly llmOutput?: {
    readonly tokenUsage?: { readonly promptTokens?: number; readonly completionTokens?: number };
  };
}

export interface ModelExtras {
  readonly options?: { readonly signal?: AbortSignal; readonly tools?: unknown };
  readonly invocation_params?: Metadata;
}

export interface Document {
  readonly id?: string;
  readonly pageContent?: string;
  readonly metadata?: Metadata;
}
