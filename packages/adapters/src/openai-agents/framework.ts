/** The parts of `@openai/agents` that the adapter reads. They are spelled out, since the app's version is not ours. */

export const FRAMEWORK = "@openai/agents";
export const SUPPORTED = "0.11.6 or later";

export interface AgentsModules {
  readonly Runner: { readonly prototype: Runner };
  readonly Span: { readonly prototype: Span };
  readonly NoopSpan: { readonly prototype: Span };
  readonly provider: TraceProvider;
}

export interface TraceProvider {
  createTrace(options: TraceOptions): object;
  createSpan(options: object): Span;
  getCurrentSpan(): Span | null;
}

export interface TraceOptions {
  readonly name?: string;
  readonly groupId?: string;
  readonly metadata?: Readonly<Record<string, unknown>>;
}

export interface Span {
  /** Shared by a span's clones. */
  readonly spanData: {
    readonly type: string;
    readonly name?: string;
    readonly model?: string;
    readonly triggered?: boolean;
    readonly mcp_data?: { readonly server?: string };
  };
  start(): void;
  end(): void;
  setError(error: SpanError): void;
}

export interface SpanError {
  readonly message?: string;
  readonly data?: { readonly error?: unknown; readonly tool_name?: string };
}

export interface Runner {
  readonly config: {
    readonly model?: string | object;
    readonly modelProvider?: object;
    readonly groupId?: string;
    readonly traceMetadata?: Readonly<Record<string, unknown>>;
  };
  run(...args: RunArguments): Promise<RunResult>;
  emit(type: string, ...args: unknown[]): boolean;
}

export type RunArguments = [agent: Agent, input: unknown, options?: RunOptions];

export interface RunOptions {
  readonly signal?: AbortSignal;
  readonly conversationId?: string;
  readonly session?: { readonly sessionId?: unknown };
}

export interface RunResult {
  readonly state?: { readonly _currentStep?: { readonly type: string; readonly output?: unknown } };
  readonly interruptions?: readonly { readonly rawItem: Item }[];
  /** These three are on a streamed run's result only. */
  readonly completed?: Promise<void>;
  readonly cancelled?: boolean;
  _getAbortSignal?(): AbortSignal | undefined;
}

export interface Agent {
  readonly name: string;
  readonly handoffDescription?: string;
  readonly model?: string | object;
  readonly mcpServers?: readonly McpServer[];
}

export interface McpServer {
  readonly name: string;
  readonly sessionId?: string;
  readonly underlying?: { readonly params?: { readonly url?: string; readonly command?: string } };
}

export interface Tool {
  readonly type: string;
  readonly name: string;
  readonly description?: string;
  readonly parameters?: unknown;
  invoke?: (...args: unknown[]) => Promise<unknown>;
  /** Only on an agent that serves as a tool. */
  readonly on?: unknown;
}

/** An item of a conversation: a message, a call, a result or reasoning. */
export interface Item {
  readonly type?: string;
  readonly role?: string;
  readonly content?: string | readonly ContentPart[];
  readonly rawContent?: readonly ContentPart[];
  readonly callId?: string;
  readonly name?: string;
  readonly namespace?: string;
  readonly arguments?: string;
  readonly action?: unknown;
  readonly operation?: unknown;
  readonly output?: unknown;
}

export interface ContentPart {
  readonly type: string;
  readonly text?: string;
  readonly refusal?: string;
  readonly image?: unknown;
  readonly file?: unknown;
  readonly audio?: unknown;
  readonly filename?: string;
}

export interface Model {
  /** These two are the Responses model's. The Chat Completions model keeps them private. */
  readonly _model?: unknown;
  readonly _client?: { readonly baseURL?: string };
}

export interface ModelRequest {
  readonly systemInstructions?: string;
  readonly input: string | readonly Item[];
  readonly previousResponseId?: string;
  readonly modelSettings?: {
    readonly temperature?: number;
    readonly topP?: number;
    readonly maxTokens?: number;
    readonly frequencyPenalty?: number;
    readonly presencePenalty?: number;
    readonly reasoning?: { readonly effort?: string | null };
  };
  readonly tools?: readonly Tool[];
  readonly handoffs?: readonly {
    readonly toolName: string;
    readonly toolDescription?: string;
    readonly inputJsonSchema?: unknown;
  }[];
  readonly outputType?: unknown;
  readonly signal?: AbortSignal;
}

export type Counts = Readonly<Record<string, number>>;

export interface ModelResponse {
  readonly id?: string;
  readonly responseId?: string;
  readonly output: readonly Item[];
  readonly usage?: {
    readonly inputTokens?: number;
    readonly outputTokens?: number;
    readonly inputTokensDetails?: Counts | readonly Counts[];
    readonly outputTokensDetails?: Counts | readonly Counts[];
  };
  readonly providerData?: RawResponse;
}

/** A response or a chunk in the provider's own words. */
export interface RawResponse {
  readonly model?: string;
  readonly choices?: readonly { readonly finish_reason?: string | null }[];
  readonly incomplete_details?: { readonly reason?: string } | null;
}

export interface ModelEvent {
  readonly type: string;
  readonly delta?: string;
  readonly response?: ModelResponse;
  readonly event?: RawResponse & { readonly type?: string; readonly delta?: unknown };
}
