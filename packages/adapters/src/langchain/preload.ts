import { diagnose } from "@spanloom/core/support/diagnostics.ts";
import { processWide } from "@spanloom/core/support/process-state.ts";
import {
  callersOf,
  callingCopy,
  type LoadedCopy,
  requireCommonJs,
  requireEsm,
  watchGlobal,
} from "../shared/loaded-copy.ts";
import { reportUnsupported } from "../shared/wrap-method.ts";
import { FRAMEWORK, type LangChainModules, SUPPORTED } from "./framework.ts";
import { patchLangChain, slot } from "./patch.ts";

/** Each copy of version 1 reads this global as it loads. */
const READ_WHILE_LOADING = "lc_block_translators_registry";
/** And this one before any run, by when it has finished loading. */
const READ_BEFORE_RUNS = Symbol.for("ls:tracing_async_local_storage");

const CORE_FILE = /^(.*[\\/]@langchain[\\/]core[\\/]dist[\\/]).*?(\.c?js)$/;
const MODULES = ["callbacks/manager", "messages/base", "singletons/index", "runnables/base", "tools/index"];

/** Traces LangChain and LangGraph, whether the app has loaded them or loads them later. It loads neither. */
export function attachLangChain(): void {
  attached();
}

const attached = processWide("langchain-preload", () => {
  const known = new Set<string>();
  const waiting: LoadedCopy[] = [];
  let loaded = Reflect.get(globalThis, READ_WHILE_LOADING) !== undefined;
  let due = loaded;

  function note(frames: readonly NodeJS.CallSite[]): void {
    const copy = callingCopy(CORE_FILE, frames);
    if (!copy || known.has(copy.folder + copy.extension)) return;
    known.add(copy.folder + copy.extension);
    waiting.push(copy);
    due = true;
  }

  watchGlobal(READ_WHILE_LOADING, {
    onRead(getter) {
      due ||= !loaded;
      loaded = true;
      note(callersOf(getter, 1));
    },
  });
  watchGlobal(READ_BEFORE_RUNS, {
    onRead(getter) {
      // An older version shows only here.
      if (loaded && !due) return;
      const frames = callersOf(getter, 3);
      // LangGraph and LangSmith also read it while they load, and LangSmith for traces of its own.
      if (frames.some(isNoRun)) return;
      note(frames);
      if (!due) return;
      loaded = true;
      due = false;
      for (const copy of waiting.splice(0)) adopt(copy);
      if (known.size > 0 || slot().attached) return;
      const advice = 'Call traceLangChain() from "spanloom/langchain" inside the bundle';
      diagnose("bundled:langchain", `${FRAMEWORK} is bundled, so it is not traced. ${advice}`);
    },
  });
  return true;
});

function isNoRun(frame: NodeJS.CallSite): boolean {
  const isSetUp = frame.getFunctionName()?.endsWith("initializeGlobalInstance");
  return isSetUp || /node_modules[\\/]langsmith[\\/]/.test(frame.getFileName() ?? "");
}

function adopt({ folder, extension }: LoadedCopy): void {
  const load = extension === ".js" ? requireEsm : requireCommonJs;
  try {
    const modules = MODULES.map((path) => load(folder + path + extension));
    patchLangChain(Object.assign({}, ...modules) as LangChainModules);
  } catch (error) {
    reportUnsupported(FRAMEWORK, SUPPORTED, error);
  }
}
