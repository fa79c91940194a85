import assert from "node:assert/strict";
import { test } from "node:test";
import { pack } from "../../assets/board/core/bits.js";
import { writeInput } from "../../assets/board/core/judge.js";
import { between } from "../../assets/board/core/regions.js";
import { Tools } from "../../assets/board/core/tools.js";
import { editorWith, fixture, incoming, pictureOf, seeded } from "./support.mjs";

test("the bits follow any run of edits, and undo walks back through them all", () => {
  const [editor, random] = [editorWith("0000000/0000000/0000000"), seeded(1)];
  const cell = () => [random(editor.rows), random(editor.cols)];
  const pictures = [pictureOf(editor)];
  for (let turn = 0; turn < 300; turn++) {
    const steps = editor.history.past.length;
    if (turn % 40 === 39) editor.resize({ rows: 1 + random(9), cols: 1 + random(13) });
    else if (turn % 17 === 16) editor.invert();
    else editor.draw([between(cell(), cell())], random(2));
    assert.deepEqual(editor.bits, pack(editor.walls));
    if (editor.history.past.length > steps) pictures.push(pictureOf(editor));
  }
  for (const picture of pictures.reverse()) {
    assert.equal(pictureOf(editor), picture);
    editor.undo();
  }
});

test("trials in a row are one undo step and one saved map, until an edit", () => {
  const editor = editorWith("00");
  const ids = ["01", "10", "11"].map((picture) => {
    editor.take(incoming(picture), { trial: "slider" });
    return editor.snapshot.id;
  });
  assert.deepEqual([new Set(ids).size, editor.history.past.length], [1, 1]);
  editor.draw([between([0, 0])], 0);
  editor.take(incoming("10"), { trial: "slider" });
  assert.notEqual(editor.snapshot.id, ids[0]);
  editor.undo();
  assert.equal(pictureOf(editor), "01");
});

test("a map that arrives during a stroke gets none of it", () => {
  const editor = editorWith("000");
  const tools = new Tools(editor);
  tools.press([0, 0]);
  editor.take(incoming("0000"));
  tools.drag([0, 2]);
  assert.equal(pictureOf(editor), "0000");
  editor.undo();
  assert.equal(pictureOf(editor), "100");
});

test("judge input is written as Python writes it", () => {
  for (const { map, target, symbols, input } of fixture("judge-input.json")) {
    const bytes = writeInput(editorWith(map.join("/"), { target }), symbols);
    assert.equal(new TextDecoder().decode(bytes), input);
  }
});
