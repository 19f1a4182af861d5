import { copyFileSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { builtinModules } from "node:module";
import { build, type InputOptions, type OutputOptions, type Plugin } from "rolldown";
import { esmExternalRequirePlugin } from "rolldown/plugins";
import { dts } from "rolldown-plugin-dts";
import manifest from "./package.json" with { type: "json" };
import { compilePriceTable } from "./packages/otel/src/bridge/cost/compile-table.ts";

const page = "packages/cli/src/page/browser";
const adapters = ["ai-sdk", "openai-agents", "langchain", "openai", "anthropic", "mcp", "register"];
const entries = {
  index: "packages/core/src/index.ts",
  otel: "packages/otel/src/index.ts",
  testing: "packages/testing/src/index.ts",
  vitest: "packages/testing/src/vitest.ts",
  ...Object.fromEntries(adapters.map((name) => [name, `packages/adapters/src/${name}/index.ts`])),
};
const edgeEntries = {
  "otel-edge": "packages/otel/src/edge.ts",
  "register-edge": "packages/adapters/src/register/edge.ts",
};

// All else is bundled. That includes the SDK, whose major versions demand disjoint ranges of the app's one API.
const packages = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
const external = [/^node:/, ...builtinModules, ...packages.map((name) => new RegExp(`^${name}(/|$)`))];

/** Writes the licence of each package that the bundle contains. */
const bundledLicences: Plugin = {
  name: "bundled-licences",
  generateBundle() {
    const folders = [...this.getModuleIds()].map((id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0]);
    const namesByLicence = new Map<string, Set<string>>();
    // The price table is compiled from this package's data.
    for (const folder of new Set([...folders, "node_modules/@pydantic/genai-prices"])) {
      if (!folder) continue;
      const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
      const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
      const text = file ? readFileSync(`${folder}/${file}`, "utf8") : license;
      namesByLicence.set(text, (namesByLicence.get(text) ?? new Set()).add(`${name} ${version}`));
    }
    const sections = [...namesByLicence].map(([text, names]) => `${[...names].sort().join("\n")}\n\n${text}`);
    this.emitFile({
      type: "asset",
      fileName: "THIRD-PARTY-LICENSES.txt",
      source: sections.sort().join("\n\n-----\n\n"),
    });
  },
};

/** Rolldown's shim for a required package looks for an export named "module.exports", and webpack fails a build on that. */
const plainRequireShims: Plugin = {
  name: "plain-require-shims",
  transform: {
    filter: { id: /^builtin:esm-external-require-@/ },
    handler(_code, id) {
      return `import * as namespace from "${id.slice(id.indexOf("@"))}"; module.exports = namespace;`;
    },
  },
};

const shared: InputOptions = {
  input: entries,
  platform: "node",
  tsconfig: "tsconfig.json",
  resolve: { mainFields: ["module", "main"] },
  transform: { target: "node20.19", define: { PRICE_TABLE: await compilePriceTable() } },
  // Else an unused import of node:module stays, and fails a webpack build for the Edge runtime.
  treeshake: { moduleSideEffects: [{ test: /^node:/, external: true, sideEffects: false }] },
  checks: { pluginTimings: false },
};

function output(format: "esm" | "cjs", extension: string): OutputOptions {
  return {
    dir: "dist",
    format,
    dynamicImportInCjs: false,
    entryFileNames: `[name].${extension}`,
    chunkFileNames: `[name]-[hash].${extension}`,
  };
}

function declarations(extension: string): Promise<unknown> {
  const plugins = [dts({ emitDtsOnly: true })];
  return build({ ...shared, external: [...external, "json-schema"], plugins, output: output("esm", extension) });
}

rmSync("dist", { recursive: true, force: true });
await Promise.all([
  // An app's bundler cannot follow `createRequire`, so the bundled CommonJS gets its externals through imports.
  build({
    ...shared,
    input: {
      ...entries,
      ...edgeEntries,
      cli: "packages/cli/src/main.ts",
      "run-preload": "packages/cli/src/run/preload.ts",
    },
    plugins: [esmExternalRequirePlugin({ external }), plainRequireShims, bundledLicences],
    output: output("esm", "js"),
  }),
  // Default Jest cannot load ESM.
  build({ ...shared, external, output: output("cjs", "cjs") }),
  build({ input: `${page}/main.ts`, output: { file: "dist/page.js", format: "iife", minify: true } }),
  declarations("js"),
  declarations("cjs"),
]);
copyFileSync(`${page}/page.css`, "dist/page.css");
