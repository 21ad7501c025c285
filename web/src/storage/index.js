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
async function start({ store, route }, savedWork, address) {
  const choices = () => ({ problem: store.problem.peek(), route: route.peek(), edits: store.edits.peek() });
  await address.showPlace();
  const onArrival = choices();
  const found = await savedWork.find();
  const since = choices();

  const isRestored = savedWork.start(since.edits ? null : found);
  await address.start(isRestored || since.edits > 0, savedWork.isFailing, found.tab.address);
  if (since.problem !== onArrival.problem) store.select(since.problem);
  if (since.route !== onArrival.route) route.value = since.route;
}

/** @typedef {ReturnType<typeof startStorage>} Storage */
