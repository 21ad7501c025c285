// What the user sees of keeping: the text as a file, a word when it outgrows the address, and earlier work.
import { listRecords } from "../keeping/records.js";
import { contestText } from "../text.js";
import { button, byId, disclosure, download, fill, h, note } from "./dom.js";

/** @typedef {import("../store.js").Store} Store */

/** @type {(store: Store) => string} */
export const fileName = ({ problem, sheet: { grid } }) => `${problem}-${grid.rows}x${grid.columns}`;

/** @param {Store} store */
export function downloadText(store) {
  // Input that could not be read is still the user's work, and goes out as it is.
  const text = store.grid && !store.sheet.isContestText ? contestText(store.problem, store.grid) : store.sheet.text;
  download(new Blob([text.toString()], { type: "text/plain" }), `${store.grid ? fileName(store) : "input"}.txt`);
}

/** @param {import("../main.js").App} app */
export function mountKept({ store, keeper }) {
  const tooLarge = note(
    "This grid is too large for a link. ",
    button("Download the file", () => downloadText(store)),
  );
  byId("samples").after(tooLarge);
  keeper.isTooLargeToLink.watch(() => {
    tooLarge.hidden = !keeper.isTooLargeToLink.value;
  });

  const list = h("div", { class: "stack earlier" });
  const earlier = disclosure("Earlier work", list);
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  earlier.ontoggle = async () => {
    const records = (await listRecords().catch(() => [])).filter(({ id }) => id !== keeper.recordId);
    const choices = records.map(({ id, title, savedAt }) =>
      button(h("span", {}, title, h("br"), h("small", {}, when.format(savedAt))), async () => {
        await keeper.openRecord(id);
        earlier.open = false;
      }),
    );
    fill(list, ...choices, choices.length === 0 && note("Work from other tabs and visits appears here."));
  };
  byId("input-more").lastElementChild?.before(earlier);
}
