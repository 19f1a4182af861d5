import { diagnose } from "@spanloom/core/support/diagnostics.ts";
import { processWide } from "@spanloom/core/support/process-state.ts";
import { wrapping } from "./wrapping.ts";

/** Long enough for an app to have wrapped its models. */
const START_UP_MS = 10_000;

/** The version of `ai` that the app's entry script would load. A bundled app has none. */
function installedVersion(): string | undefined {
  try {
    const { createRequire } = process.getBuiltinModule("node:module");
    return createRequire(process.argv[1] ?? `${process.cwd()}/`)("ai/package.json").version;
  } catch {
    return undefined;
  }
}

/** Global hooks came with 6.0.111. */
function hasHooks(version: string): boolean {
  const [major = 0, minor = 0, patch = 0] = version.split(".").map((part) => Number.parseInt(part, 10));
  return major > 6 || (major === 6 && (minor > 0 || patch >= 111));
}

function adviceFor(version: string): string {
  if (Number.parseInt(version, 10) < 5) return "Upgrade to 6.0.111 or later";
  return 'Wrap each model with traceModel() from "spanloom/ai-sdk", or upgrade to 6.0.111 or later';
}

/** An SDK with no hooks never calls us, so only its manifest can give it away. */
export const warnOfOldVersion: () => unknown = processWide("ai-sdk-version-checked", () => {
  const version = installedVersion();
  if (!version || hasHooks(version)) return true;
  const warn = (): void => {
    process.off("exit", warn);
    if (wrapping().inUse) return;
    diagnose("ai-sdk-version", `AI SDK ${version} has no hooks, so its calls are not traced. ${adviceFor(version)}`);
  };
  setTimeout(warn, START_UP_MS).unref();
  process.on("exit", warn);
  return true;
});
