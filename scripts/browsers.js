// Finds the browsers that the tests and the benchmark drive, and gets those that are missing.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { python } from "./setup.js";
import { ask, Failure, run } from "./shell.js";

/** @typedef {{title: string, programs: string[], alsoNeeds?: string, debian: string[]}} Engine */

/** @type {Record<string, Engine>} */
const ENGINES = {
  chromium: {
    title: "Chromium",
    programs: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"],
    debian: ["chromium"],
  },
  firefox: { title: "Firefox", programs: ["firefox-esr"], debian: ["firefox-esr"] },
  webkit: { title: "WebKit", programs: ["WebKitWebDriver"], alsoNeeds: "Xvfb", debian: ["webkit2gtk-driver", "xvfb"] },
};

/** @param {string} name */
const settingOf = (name) => `GRIDLENS_${name.toUpperCase()}`;

/**
 * Chromium is required. tests/conftest.py ends a run by naming any other engine that was missing.
 * @param {string[]} [names]
 * @returns {Record<string, string>} the settings that tests/browsers.py reads
 */
export function findBrowsers(names = Object.keys(ENGINES)) {
  const settings = names.map((name) => {
    const engine = ENGINES[name];
    const found = named(name) ?? installed(engine) ?? fromPlaywright(name) ?? fromDebian(engine) ?? "none";
    const advice = `Install it (Debian: sudo apt-get install ${engine.debian.join(" ")}), or set ${settingOf(name)} to its program.`;
    if (found === "none" && name === "chromium") throw new Failure(`The tests need Chromium or Chrome. ${advice}`);
    console.error(`${engine.title}: ${found === "none" ? `NOT TESTED. ${advice}` : found}`);
    return [settingOf(name), found];
  });
  return Object.fromEntries(settings);
}

/** @param {string} name */
function named(name) {
  const value = process.env[settingOf(name)];
  if (!value || value === "none" || value === "playwright") return value || null;
  const program = existsSync(value) ? value : onPath(value);
  if (!program) throw new Failure(`${settingOf(name)} names ${value}, which does not exist.`);
  return program;
}

/** @param {string[]} names */
function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync) ?? null;
}

/** @param {Engine} engine */
function installed({ programs, alsoNeeds }) {
  return alsoNeeds && !onPath(alsoNeeds) ? null : onPath(...programs);
}

/**
 * A download cannot start where system libraries are missing, so only a launch shows that it works.
 * @param {string} name
 */
function fromPlaywright(name) {
  const launch = `from playwright.sync_api import sync_playwright
with sync_playwright() as playwright: playwright.${name}.launch().close()`;
  const launches = () => ask(python, ["-c", launch]) !== null;
  if (launches()) return "playwright";
  console.error(`Trying Playwright's download of ${ENGINES[name].title}…`);
  return ask(python, ["-m", "playwright", "install", name]) !== null && launches() ? "playwright" : null;
}

/** @param {Engine} engine */
function fromDebian(engine) {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return null;
  console.error(`Installing Debian's ${engine.debian.join(" and ")}…`);
  const options = { env: { DEBIAN_FRONTEND: "noninteractive" } };
  try {
    run("apt-get", ["update", "-qq"], options);
    run("apt-get", ["install", "-y", "-qq", ...engine.debian], options);
  } catch (error) {
    console.error(/** @type {Failure} */ (error).message);
  }
  return installed(engine);
}
