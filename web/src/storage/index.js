// Joins the state to the browser's storage and address.
import { Address } from "./address.js";
import { SavedWork } from "./saved-work.js";
import { storeSettings } from "./settings.js";

/**
 * @param {import("../state/app.js").App} app
 * @param {import("./browser.js").Browser} browser
 */
export function startStorage(app, browser) {
  storeSettings(app.settings, browser);
  const [savedWork, address] = [new SavedWork(app, browser), new Address(app, browser)];
  return { savedWork, address, started: start(app, savedWork, address) };
}

/**
 * Storage can be slow to open, and the page does not wait for it. What the user does meanwhile stands.
 * @param {import("../state/app.js").App} app
 * @param {SavedWork} savedWork
 * @param {Address} address
 */
async function start({ store, route, go }, savedWork, address) {
  await address.showPlace();
  const onArrival = route.peek();
  const found = await savedWork.find();
  const [chosen, isEdited] = [route.peek(), store.edits.peek() > 0];

  if (isEdited) savedWork.setAside(found);
  const isRestored = savedWork.start(isEdited ? null : found);
  await address.start(isRestored || isEdited, Boolean(found.journal), savedWork.isFailing, found.tab.address);
  if (chosen === onArrival) return;
  if (chosen.problem !== onArrival.problem) store.select(chosen.problem);
  go(chosen.place, chosen.step);
}

/** @typedef {ReturnType<typeof startStorage>} Storage */
