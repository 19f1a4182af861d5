import { diagnose } from "@spanloom/core/support/diagnostics.ts";

/** For an explicit form that changes the copy of a framework that its caller imports. */
export function warnInNextInstrumentation(framework: string, call: string): void {
  // Next.js does not bundle or minify the function that calls the app's `register`.
  if (!/\bregisterInstrumentation\b/.test(String(new Error().stack))) return;
  const cause = `Next.js bundles another copy of ${framework} for the routes, which ${call} in instrumentation.ts misses`;
  diagnose(`bundled:${framework} in Next.js`, `${cause}. Call it in the module that builds your agent`);
}
