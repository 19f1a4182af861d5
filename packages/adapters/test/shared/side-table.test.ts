import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { SideTable } from "@spanloom/core/support/side-table.ts";
import { expect, test } from "vitest";
import { lazyField } from "../../src/shared/lazy-field.ts";

test("side tables keep their values apart, and leave no trace on a framework's object", () => {
  const [one, other] = [new SideTable<object, number>(), new SideTable<object, number>()];
  const key = { type: "function" };
  one.set(key, 1);
  other.set(key, 2);
  one.set(key, 3);
  expect([one.get(key), other.get(key), one.get({ ...key }), one.get(undefined)]).toEqual([3, 2, undefined, undefined]);
  expect(Reflect.ownKeys(key)).toEqual(["type"]);
});

test("a lazy field is made once, when read, and survives a copy, a proxy and an heir", () => {
  let made = 0;
  const message = lazyField<"content", string[]>("content")({ role: "assistant" }, () => [`text ${++made}`]);
  expect(made).toBe(0);
  const whole = { role: "assistant", content: ["text 1"] };
  expect([{ ...message }, structuredClone(message)]).toStrictEqual([whole, whole]);
  expect([new Proxy(message, {}).content, Object.create(message).content]).toEqual([whole.content, whole.content]);
});

test("a key that lives on lets go of a value that was replaced", async () => {
  setFlagsFromString("--expose-gc");
  const [table, key] = [new SideTable<object, object>(), {}];
  table.set(key, {});
  const first = new WeakRef(table.get(key));
  table.set(key, { second: true });
  await new Promise(setImmediate);
  runInNewContext("gc")();
  expect([first.deref(), table.get(key)]).toEqual([undefined, { second: true }]);
});
