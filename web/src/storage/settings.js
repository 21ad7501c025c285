// Settings last over a reload, and a new tab starts with the ones that were chosen last.
import { effect } from "@preact/signals-core";

const [KEY, VERSION_2_KEY] = ["gridlens.v3.settings", "gridlens.v2.settings"];

/**
 * @param {Record<string, import("@preact/signals-core").Signal<unknown>>} settings
 * @param {Pick<import("./browser.js").Browser, "session" | "local">} browser
 */
export function storeSettings(settings, { session, local }) {
  const stored = read(session) ?? read(local) ?? {};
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

/** @param {import("./browser.js").JsonStorage} storage */
function read(storage) {
  const old = storage.read(VERSION_2_KEY);
  // Version 2 stored its default time limit as if the user had chosen it.
  return storage.read(KEY) ?? (old?.timeLimitSeconds === 15 ? { ...old, timeLimitSeconds: 0 } : old);
}
