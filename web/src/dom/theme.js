// Light or dark: the system's choice, until the user makes another.
import { effect, signal } from "@preact/signals-core";

const KEY = "gridlens.v1.theme";
const system = matchMedia("(prefers-color-scheme: dark)");

function isDarkWanted() {
  try {
    const chosen = localStorage.getItem(KEY);
    return chosen ? chosen === "dark" : system.matches;
  } catch {
    return system.matches;
  }
}

export const isDark = signal(isDarkWanted());
effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
});
system.addEventListener("change", () => {
  isDark.value = isDarkWanted();
});

export function switchTheme() {
  isDark.value = !isDark.value;
  try {
    if (isDark.value === system.matches) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, isDark.value ? "dark" : "light");
  } catch {
    // Without storage, the choice lasts until the page is closed.
  }
}

/** @param {string} name a colour in base.css, for drawing on a canvas */
export function themeColour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}
