import assert from "node:assert/strict";
import { test } from "node:test";
import { SavedPrograms } from "../../assets/board/modes/check/saved.js";

const area = (values = {}) => ({
  get: (name) => values[name] ?? null,
  set: (name, value) => Reflect.set(values, name, value),
});

test("version 1's program stays with each of its problems until that one is rewritten", () => {
  const storage = { session: area({ program: "this tab's" }), local: area({ program: "latest" }) };
  new SavedPrograms(storage).set("break", "");
  const reloaded = new SavedPrograms(storage);
  assert.deepEqual(
    ["break", "distance", "route", "maze"].map((name) => reloaded.get(name)),
    ["", "this tab's", "this tab's", ""],
  );
  assert.equal(new SavedPrograms({ ...storage, session: area() }).get("route"), "latest");
});

test("a tab keeps its own program, and takes the latest for its other problems", () => {
  const local = area();
  const [one, other] = [area(), area()].map((session) => ({ session, local }));
  new SavedPrograms(one).set("break", "one");
  new SavedPrograms(other).set("break", "other");
  new SavedPrograms(other).set("maze", "maze");
  assert.equal(new SavedPrograms(one).get("break"), "one");
  assert.equal(new SavedPrograms(one).get("maze"), "maze");
  assert.equal(new SavedPrograms({ session: area(), local }).get("break"), "other");
});

test("a program that the browser refuses to store outlasts a change of problem", () => {
  const full = { get: () => null, set: () => false };
  const programs = new SavedPrograms({ session: full, local: full });
  assert.equal(programs.set("break", "mine"), false);
  assert.deepEqual([programs.get("route"), programs.get("break")], ["", "mine"]);
});
