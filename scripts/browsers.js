// Finds the browsers that the tests and the benchmark drive.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { python } from "./setup.js";
import { ask, Failure, run } from "./shell.js";

const ADVICE =
  "The tests need Chromium or Chrome. Install one (Debian: sudo apt-get install chromium; elsewhere: " +
  "https://www.google.com/chrome/), then put it on PATH or set GRIDLENS_CHROMIUM to its program.";

/**
 * Chromium is required. Firefox is tested as well wherever it is installed.
 * @returns {Record<string, string>} the settings that tests/browsers.py reads
 */
export function findBrowsers() {
  const chromium = named("GRIDLENS_CHROMIUM") ?? installedChromium() ?? playwrightChromium() ?? debianChromium();
  if (!chromium) throw new Failure(ADVICE);
  const firefox = process.env.GRIDLENS_FIREFOX === "none" ? null : (named("GRIDLENS_FIREFOX") ?? onPath("firefox-esr"));
  console.error(`Chromium: ${chromium}\nFirefox: ${firefox ?? "not used (GRIDLENS_FIREFOX names one)"}`);
  return { GRIDLENS_CHROMIUM: chromium, GRIDLENS_FIREFOX: firefox ?? "" };
}

/** @param {string} setting */
function named(setting) {
  const value = process.env[setting];
  if (!value) return null;
  const program = existsSync(value) ? value : onPath(value);
  if (!program) throw new Failure(`${setting} names ${value}, which does not exist.`);
  return program;
}

/** @param {string[]} names */
function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync) ?? null;
}

function installedChromium() {
  return onPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome");
}

function playwrightChromium() {
  const where = `from playwright.sync_api import sync_playwright
with sync_playwright() as playwright: print(playwright.chromium.executable_path)`;
  const program = ask(python, ["-c", where]);
  if (!program) return null;
  if (!existsSync(program)) {
    console.error("Trying Playwright's download of Chromium…");
    ask(python, ["-m", "playwright", "install", "chromium", "--no-shell"]);
  }
  // A download cannot start where system libraries are missing.
  const starts = process.platform === "win32" ? existsSync(program) : ask(program, ["--version"]) !== null;
  return starts ? program : null;
}

function debianChromium() {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return null;
  const options = { env: { DEBIAN_FRONTEND: "noninteractive" }, advice: ADVICE };
  run("apt-get", ["update", "-qq"], options);
  run("apt-get", ["install", "-y", "-qq", "chromium"], options);
  return installedChromium();
}
