import assert from "node:assert/strict";
import { test } from "node:test";
import { effect } from "@preact/signals-core";
import { BOARD, CLASS, Tab } from "../support/tab.js";

async function hiding() {
  const tab = await Tab.open();
  tab.app.settings.isHidden.value = true;
  const shown = [];
  effect(() => void shown.push(tab.app.cover.shownText));
  return { tab, shown };
}

for (const grid of [CLASS, CLASS.replace("1937", "19x7")])
  test(`an output below ${JSON.stringify(grid)} is at no moment shown`, async () => {
    const { tab, shown } = await hiding();
    await (await tab.paste(`${grid}Output\n34/3\n`)).read();
    assert.equal(shown.at(-1), `${grid}(hidden)\n`);
    await tab.typeAt(4, 5, "7");
    await tab.paste(BOARD);
    tab.store.select("classroom");
    for (const step of ["undo", "undo", "redo"]) tab.store[step]();
    await (await tab.rest()).reload();
    assert.deepEqual(
      shown.filter((text) => text.includes("/")),
      [],
    );
    assert.equal((await tab.read()).app.cover.shownText, `${grid.replace("6", "7")}(hidden)\n`);
    tab.app.settings.isHidden.value = false;
    assert.equal(tab.app.cover.shownText, tab.text);
  });

test("a grid that is typed stays in sight at every key, and an output that is typed does not", async () => {
  const { tab } = await hiding();
  await tab.deleteText(0, tab.text.length);
  for (const key of CLASS) {
    await tab.type(key);
    assert.equal((await tab.read()).app.cover.shownText, tab.text);
  }
  await tab.type("34/3");
  assert.equal((await tab.read()).app.cover.shownText, `${CLASS}(hidden)`);
});
