// Running programs, the same way on every system and never through a shell.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = dirname(dirname(fileURLToPath(import.meta.url)));

/** A problem for the person at the keyboard, reported without a stack trace. */
export class Failure extends Error {}

/**
 * Output goes to stderr unless it is the command's result, so that `npm pack` prints only its file name.
 * @param {string} program
 * @param {string[]} args
 * @param {{env?: Record<string, string>, isResult?: boolean, advice?: string}} [options]
 */
export function run(program, args, { env, isResult = false, advice = "" } = {}) {
  const { status } = spawnSync(program, args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: ["ignore", isResult ? 1 : 2, 2],
  });
  if (status !== 0) throw new Failure(`failed: ${[program, ...args].join(" ")}\n${advice}`.trim());
}

/**
 * Run a program from node_modules.
 * @param {string} packageName
 * @param {string} tool
 * @param {string[]} args
 */
export function runTool(packageName, tool, args) {
  const folder = join(root, "node_modules", packageName);
  run(process.execPath, [join(folder, readJson(join(folder, "package.json")).bin[tool]), ...args]);
}

/**
 * What a program prints, or null if it fails or is not there.
 * @param {string} program
 * @param {string[]} args
 */
export function ask(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return status === 0 ? stdout.trim() : null;
}

/** @param {string} path */
export function readJson(path) {
  return JSON.parse(readFileSync(path, "utf8"));
}

/**
 * Remembers in `path` which inputs a step last succeeded with.
 * @param {string} path
 * @param {(string | Uint8Array)[]} inputs
 */
export function stamp(path, inputs) {
  const digest = inputs.reduce((hash, input) => hash.update(input), createHash("sha256")).digest("hex");
  return {
    isFresh: existsSync(path) && readFileSync(path, "utf8") === digest,
    save() {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, digest);
    },
  };
}
