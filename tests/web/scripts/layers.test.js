import assert from "node:assert/strict";
import { test } from "node:test";
import { upwardImports } from "../../../scripts/layers.js";

test("every way of importing from a higher layer is found", () => {
  for (const source of [
    'import { Board } from "../board/board.js";',
    'export * from "../board/board.js";',
    'import "../board/board.js";',
    'await import("../board/board.js");',
    '/** @param {import("../board/board.js").Tool} tool */',
    '/** @import { Tool } from "./../board/board.js" */',
  ])
    assert.deepEqual(upwardImports("state/store.js", source), [
      "state/store.js imports board/board.js, which is in a layer above it.",
    ]);
});

test("a file may import from its own layer and below, and must be in one", () => {
  assert.deepEqual(
    upwardImports("state/store.js", 'import "./grid.js"; import "../dom/page.js"; import "preact";'),
    [],
  );
  assert.match(upwardImports("ui/dom.js", "")[0], /none of the layers/);
});
