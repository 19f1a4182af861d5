import { serverOf } from "@spanloom/core/agent/language-model.ts";
import { withChildSignal } from "@spanloom/core/agent/signals.ts";
import { type Tool, tool } from "@spanloom/core/agent/tool.ts";
import type { McpInfo } from "@spanloom/core/events/scopes.ts";
import {
  aDuration,
  aName,
  aString,
  checkOptions,
  isRecord,
  listOf,
  required,
  withMethods,
} from "@spanloom/core/support/options.ts";
import { type CallResult, MediaResult, readResult, textOf } from "./results.ts";

interface ListedTool {
  readonly name: string;
  readonly description?: string;
  readonly inputSchema: Record<string, unknown>;
}

/** A connected `Client` of the official SDK. */
export interface McpClient {
  listTools(params?: {
    cursor?: string;
  }): Promise<{ readonly tools: readonly ListedTool[]; readonly nextCursor?: string }>;
  callTool(
    params: { name: string; arguments?: Record<string, unknown>; _meta?: Record<string, unknown> },
    resultSchema?: undefined,
    options?: { signal?: AbortSignal; timeout?: number },
  ): Promise<unknown>;
  readonly transport?: object;
}

export interface McpToolsOptions {
  /** The server's names of the tools to take. All by default. */
  readonly only?: readonly string[];
  /** Put before each name, to tell the tools of two servers apart. */
  readonly prefix?: string;
  /** For each call. By default the SDK's, which is 60 seconds. */
  readonly timeoutMs?: number;
}

/** The server ran the tool, and reported that it failed. */
export class McpToolError extends Error {
  /** The conventions' `error.type` for this. */
  override readonly name: string = "tool_error";
}

/** The tools that the client's server has now. Each call carries the trace context in `_meta`. */
export async function mcpTools(client: McpClient, options: McpToolsOptions = {}): Promise<Tool[]> {
  checkOptions("mcpTools", { client }, { client: required(withMethods("an MCP client", "listTools", "callTool")) });
  checkOptions("mcpTools", options, { only: listOf(aName), prefix: aString, timeoutMs: aDuration });
  const listed = await listAll(client);
  const taken = (options.only ?? [...listed.keys()]).map((name) => {
    const found = listed.get(name);
    if (found) return found;
    throw new TypeError(
      `mcpTools: the server has no tool "${name}". It has: ${[...listed.keys()].join(", ") || "none"}`,
    );
  });
  return taken.map((each) => toTool(client, each, options));
}

async function listAll(client: McpClient): Promise<Map<string, ListedTool>> {
  const listed = new Map<string, ListedTool>();
  const cursors = new Set<string | undefined>();
  let cursor: string | undefined;
  do {
    if (cursors.has(cursor)) throw new Error("mcpTools: the server's list of tools repeats a page");
    cursors.add(cursor);
    const page = await client.listTools(cursor ? { cursor } : undefined);
    for (const each of page.tools) listed.set(each.name, each);
    cursor = page.nextCursor;
  } while (cursor);
  return listed;
}

function toTool(client: McpClient, listed: ListedTool, { prefix = "", timeoutMs }: McpToolsOptions): Tool {
  return tool({
    // MCP allows dots in a name, and model providers do not.
    name: `${prefix}${listed.name}`.replace(/[^\w-]/g, "_"),
    description: listed.description,
    jsonSchema: listed.inputSchema,
    details: {
      toolType: "extension",
      // Read at each call, since a client that reconnects has a new session.
      get mcp() {
        return connectionOf(client);
      },
    },
    async execute(args, { signal, traceparent, tracestate }) {
      if (!isRecord(args)) throw new TypeError("The arguments must be a JSON object");
      const _meta = { traceparent, ...(tracestate && { tracestate }) };
      const params = { name: listed.name, arguments: args, ...(traceparent && { _meta }) };
      // The SDK never removes its listener, and would cancel finished requests, so each call has a signal of its own.
      const result = (await withChildSignal(signal, new AbortController(), (own) => {
        return client.callTool(params, undefined, { signal: own, timeout: timeoutMs });
      })) as CallResult;
      if (result.isError) throw new McpToolError(textOf(result) || "The tool failed, and gave no reason");
      return readResult(result);
    },
    toContent: (output) => (output instanceof MediaResult ? output.content : undefined),
  });
}

interface Transport {
  readonly sessionId?: string;
  readonly protocolVersion?: string;
  /** The SDK's HTTP transports have no public accessor for it. */
  readonly _url?: URL;
}

function connectionOf({ transport = {} }: McpClient): McpInfo {
  const { sessionId, protocolVersion, _url: url } = transport as Transport;
  const server = serverOf(url?.href);
  return { sessionId, protocolVersion, server, transport: server ? "tcp" : "pid" in transport ? "pipe" : undefined };
}
