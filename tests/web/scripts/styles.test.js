import assert from "node:assert/strict";
import { test } from "node:test";
import { styleFaults } from "../../../scripts/styles.js";

const faultsOf = (sheet, markup = "<p class={styles.own} />") =>
  styleFaults({
    "dom/base.css": "@layer base { .row, p.note { margin: 0.5rem; } }",
    "places/a.module.css": sheet,
    "places/a.jsx": `import styles from "./a.module.css";\n${markup}`,
  });

test("a module may style its own classes, and the elements and library classes under them", () => {
  const sheet = `/* .old */ .own > :is(p, ol), [data-theme="a.b"] .own :global(.cm-line) { color: #fff; }
    @keyframes appear { from { opacity: 0; } }
    @media (width < 40.5rem) { .own { gap: 0; } }`;
  assert.deepEqual(faultsOf(sheet, '<p class={classes("row note", kind === "other" && styles.own)} />'), []);
});

test("a selector that could reach another component is a fault", () => {
  for (const [selector, words] of [
    [".own, button", "button has none"],
    [".own :global(.stale)", "global class"],
    [".own :global .own", "global class"],
    ["#view .own", "an id"],
  ])
    assert.match(faultsOf(`@media (width < 40rem) { ${selector} { gap: 0; } }`).join(), new RegExp(words));
  assert.match(styleFaults({ "places/views.css": ".stale {}" }).join(), /whole page/);
});

test("a class that is missing or unused is a fault", () => {
  assert.deepEqual(faultsOf(".own {}", '<p class={styles.onw}><b class="row stale" /></p>'), [
    'places/a.jsx names the class "stale", which the base sheets lack.',
    "places/a.jsx uses .onw, which places/a.module.css lacks.",
    "places/a.module.css has .own, which nothing uses.",
  ]);
});
