import { serverOf } from "@spanloom/core/agent/language-model.ts";
import type { ModelInfo, ServerInfo } from "@spanloom/core/events/model.ts";
import { currentScope } from "@spanloom/core/recorder/current-scope.ts";
import type { Scope } from "@spanloom/core/recorder/scope.ts";
import { processWide } from "@spanloom/core/support/process-state.ts";
import { SideTable } from "@spanloom/core/support/side-table.ts";
import { providerAt } from "../clients/providers.ts";
import { diagnosticsChannel } from "./diagnostics-channel.ts";

type ServerListener = (server: ServerInfo) => void;

const listeners = processWide("request-server-listeners", () => {
  const byScope = new SideTable<Scope, ServerListener>();
  diagnosticsChannel()?.subscribe("undici:request:create", (message) => {
    const listener = byScope.get(currentScope());
    const { request } = message as { request?: { method?: string; origin?: unknown } };
    // A model may also download something, such as a tokenizer or an image.
    const server = listener && request?.method === "POST" && serverOf(String(request.origin));
    if (server) listener(server);
  });
  return byScope;
});

/** Tells where each POST by `fetch` directly inside `scope` goes. Some frameworks keep their client's address private. */
export function onRequestServer(scope: Scope, listener: ServerListener): void {
  listeners().set(scope, listener);
}

/** Many providers are reached through OpenAI's client, and only the address tells them apart. */
export function servedBy(model: ModelInfo, server: ServerInfo | undefined): ModelInfo {
  const provider = server && model.provider === "openai" ? providerAt(server.address, server.port) : undefined;
  return provider && provider !== model.provider ? { ...model, provider } : model;
}
