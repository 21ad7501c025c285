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
  const started = savedWork.start().then((isRestored) => address.start(isRestored, savedWork.isFailing));
  return { savedWork, address, started };
}

/** @typedef {ReturnType<typeof startStorage>} Storage */
