// Settings last over a reload, and a new tab starts with the ones that were chosen last.
import { effect } from "@preact/signals-core";

const KEY = "gridlens.v2.settings";

/**
 * @param {Record<string, import("@preact/signals-core").Signal<unknown>>} settings
 * @param {Pick<import("./browser.js").Browser, "session" | "local">} browser
 */
export function storeSettings(settings, { session, local }) {
  const stored = session.read(KEY) ?? local.read(KEY) ?? {};
  for (const [name, setting] of Object.entries(settings))
    if (stored[name] !== null && typeof stored[name] === typeof setting.peek()) setting.value = stored[name];

  let isChanged = false;
  effect(() => {
    const values = Object.fromEntries(Object.entries(settings).map(([name, setting]) => [name, setting.value]));
    session.write(KEY, values);
    if (isChanged) local.write(KEY, values);
    isChanged = true;
  });
}
