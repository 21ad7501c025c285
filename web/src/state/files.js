// Files that the user opens or takes away.
import { InputError } from "../runtime/errors.js";
import { LANGUAGES, languageOf } from "./checking-languages.js";
import { gridOf } from "./input.js";
import { checkSize, contestText } from "./text.js";

/** @import { Store } from "./store.js" */

// Judges allow a fraction of this. A larger file is a test or a compiled program, and would fill the storage.
const LARGEST_SOURCE = 2 ** 20;
// Control characters and NUL bytes mean UTF-16 or a binary file, which Python tells apart.
const CONTROL = /[^\P{Cc}\t\n\r]/u;

/**
 * Plain UTF-8 needs no Python, so it opens at once.
 * @param {File} file
 * @param {Pick<import("../runtime/client.js").PythonClient, "request">} python
 * @param {"solving.decode_file" | "checking.decode_source"} [decoder]
 */
export async function fileText(file, python, decoder = "solving.decode_file") {
  checkSize(file.size);
  const contents = await file.arrayBuffer().catch(() => {
    throw new InputError({ message: "The browser could not read it. Is it a folder?" });
  });
  const text = new TextDecoder().decode(contents);
  if (!text.includes("\ufffd") && !CONTROL.test(text.slice(0, 4096))) return text;
  const args = { contents: new Uint8Array(contents) };
  return new TextDecoder().decode(await python.request(decoder, args, { isUrgent: true }));
}

/** @type {(file: File, python: Parameters<typeof fileText>[1]) => Promise<string>} */
export async function sourceText(file, python) {
  if (file.size > LARGEST_SOURCE)
    throw new InputError({ message: "The file is over 1 MiB, which is too large for a solution." });
  return fileText(file, python, "checking.decode_source");
}

/** @param {Store} store */
export function fileStem({ problem, input }) {
  const { rows, columns } = input.value.grid;
  return `${problem.value}-${rows}x${columns}`;
}

/**
 * The grid as contest text. Input that could not be read is still the user's work, and goes out as it is.
 * @param {Store} store
 * @returns {[contents: string, name: string]}
 */
export function inputFile(store) {
  const grid = gridOf(store.input.value);
  if (!grid) return [store.input.value.text.toString(), "input.txt"];
  return [contestText(store.problem.value, grid).toString(), `${fileStem(store)}.txt`];
}

/**
 * @param {import("./app.js").App} app
 * @returns {[contents: string, name: string]}
 */
export const codeFile = (app) => [app.store.code.value, LANGUAGES[languageOf(app)].file];
