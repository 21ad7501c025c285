// Building elements. Strings always become text nodes, never markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] functions become listeners, as in `onclick`
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => typeof child === "string" || child instanceof Node));
}

/** @param {string} id an element of index.html */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {(label: Child, onclick: () => unknown, attributes?: Attributes) => HTMLButtonElement} */
export const button = (label, onclick, attributes) => h("button", { type: "button", onclick, ...attributes }, label);

/** @type {(...children: Child[]) => HTMLElement} */
export const row = (...children) => h("div", { class: "row" }, ...children);

/** @type {(...children: Child[]) => HTMLElement} */
export const stack = (...children) => h("div", { class: "stack" }, ...children);

/** @type {(...children: Child[]) => HTMLElement} */
export const note = (...children) => h("p", { class: "note" }, ...children);

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const field = (label, control) => h("label", { class: "field" }, h("span", {}, label), control);

/** @type {(summary: string, ...children: Child[]) => HTMLDetailsElement} */
export const disclosure = (summary, ...children) => h("details", {}, h("summary", {}, summary), ...children);

/** @type {(element: Element, isPressed: boolean) => void} */
export const setPressed = (element, isPressed) => element.setAttribute("aria-pressed", String(isPressed));

/**
 * Keeps the keyboard's place, which the `disabled` attribute would lose.
 * @type {(element: Element, isEnabled: boolean) => void}
 */
export const setEnabled = (element, isEnabled) => element.setAttribute("aria-disabled", String(!isEnabled));

/** @type {(text: string, label: string) => HTMLElement} */
export const codeBlock = (text, label) => h("pre", { tabindex: 0, role: "group", "aria-label": label }, text);

/**
 * Names beside their values.
 * @param {[name: Child, ...value: Child[]][]} entries
 */
export function facts(...entries) {
  const rows = entries.map(([name, ...value]) => h("div", {}, h("dt", {}, name), h("dd", {}, ...value)));
  return h("dl", { class: "facts" }, ...rows);
}

/**
 * @param {string} label
 * @param {import("../setting.js").Setting<boolean>} setting
 */
export function toggle(label, setting) {
  const input = h("input", { type: "checkbox", role: "switch" });
  input.onchange = () => setting.set(input.checked);
  setting.watch(() => {
    input.checked = setting.value;
  });
  return h("label", { class: "switch" }, input, label);
}

/**
 * @param {string} label
 * @param {() => Promise<string | null> | string | null} text null, or nothing, copies nothing
 * @param {Attributes} [attributes]
 */
export function copyButton(label, text, attributes) {
  const element = button(
    label,
    async () => {
      const copied = await text();
      if (!copied) return;
      try {
        await navigator.clipboard.writeText(copied);
      } catch {
        // There is no clipboard on plain HTTP, and a browser may refuse it anywhere.
        window.prompt("Copy this:", copied);
        return;
      }
      element.textContent = "Copied";
      announce("Copied");
      setTimeout(() => fill(element, label), 1500);
    },
    attributes,
  );
  return element;
}

/** @param {string} text for screen readers */
export function announce(text) {
  byId("announcer").textContent = text;
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const address = URL.createObjectURL(blob);
  h("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
