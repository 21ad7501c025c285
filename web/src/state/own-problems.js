// The user's own problems: the one that is typed into the page, and those opened from a folder or a zip.
// An id is made from a problem's contents, so a report or a class that names one always means the same problem.
import { computed } from "@preact/signals-core";
import { InputError } from "../runtime/errors.js";
import { LANGUAGES, recognise } from "./checking-languages.js";
import { hashOf } from "./hash.js";
import { EXAMPLE } from "./own-example.js";
import { OWN, OWN_GENERATOR, OWN_RIGHT } from "./own-names.js";

/**
 * @import { ReadonlySignal } from "@preact/signals-core"
 * @import { PackedFile } from "#bridge"
 * @import { Dropped } from "./grading-drop.js"
 * @typedef {Pick<import("./app.js").App, "python" | "store" | "settings">} App
 * @typedef {{files: PackedFile[], archive: Uint8Array | null}} Contents a folder's files, or a zip
 *
 * @typedef {object} Kept where they are saved. A change shows at once, and its promise tells when it is saved.
 * @property {ReadonlySignal<{id: string, savedAt: number}[]>} all
 * @property {Promise<void>} started
 * @property {(id: string) => Promise<Contents | null>} contents
 * @property {(id: string, contents: Contents) => Promise<void>} add
 */

const STEMS = { [OWN_RIGHT]: "right", [OWN_GENERATOR]: "generate" };

export class OwnProblems {
  /** @type {Map<string, Dropped[]>} each version that has been typed, by its id */
  #typed = new Map();
  /** @type {Map<string, Promise<unknown>>} */
  #sending = new Map();
  #app;
  #kept;

  typedId = computed(() => {
    const programs = Object.entries(STEMS)
      .map(([name, stem]) => [stem, this.text(name)])
      .filter(([, text]) => text.trim())
      .map(([stem, text]) => [LANGUAGES[recognise(text)].file.replace(/^\w+/, stem), text]);
    const id = idOf("Typed problem", programs.flat());
    this.#typed.set(
      id,
      programs.map(([path, text]) => ({ path, file: new Blob([text]) })),
    );
    return id;
  });
  /** The id of the one that Check uses, and that a new class gets. */
  inUse = computed(() => this.#app.settings.ownProblem.value || this.typedId.value);
  isExample = computed(
    () =>
      this.inUse.value === this.typedId.value && Object.keys(STEMS).every((name) => this.text(name) === EXAMPLE[name]),
  );
  /** The problem that the header has selected, as requests name it. */
  selected = computed(() =>
    this.#app.store.selection.value === OWN ? this.inUse.value : this.#app.store.problem.value,
  );

  /**
   * @param {App} app
   * @param {Kept} kept
   */
  constructor(app, kept) {
    this.#app = app;
    this.#kept = kept;
    app.python.sendProblem = (id) => {
      // A class asks for it many times at once.
      const sending = this.#sending.get(id) ?? this.#send(id).finally(() => this.#sending.delete(id));
      this.#sending.set(id, sending);
      return sending;
    };
  }

  /** @param {string} name of one of the two typed programs */
  text(name) {
    return this.#app.store.ownWork.value.code[name] ?? EXAMPLE[name];
  }

  /**
   * Keeps a folder or a zip, unless Python refuses it.
   * @param {Dropped[]} dropped
   * @returns {Promise<string>} its id
   */
  async open(dropped) {
    const { python } = this.#app;
    const listing = { paths: dropped.map(({ path }) => path), sizes: dropped.map(({ file }) => file.size) };
    const wanted = new Set(await python.request("own.wanted", listing));
    const files = dropped.filter(({ path }) => wanted.has(path));
    const isZip = files.length === 1 && /\.zip$/i.test(files[0].path);
    const contents = isZip ? { files: [], archive: await bytesOf(files[0]) } : await packed(files);
    const id = idOf(nameOf(dropped).replace(/\.zip$/i, ""), textsOf(contents));
    await python.request("own.hold", { problem: id, ...contents });
    await this.#kept.add(id, contents);
    return id;
  }

  /**
   * Keeps a typed problem as it is now, whatever is typed later. Any other is kept already.
   * @param {string} id
   */
  async keep(id) {
    await this.#kept.started;
    const typed = this.#typed.get(id);
    if (typed && !this.#kept.all.peek().some((each) => each.id === id)) await this.#kept.add(id, await packed(typed));
  }

  /** @param {string} id */
  async #send(id) {
    const typed = this.#typed.get(id);
    const contents = await (typed ? packed(typed) : this.#kept.contents(id));
    if (!contents)
      throw new InputError({ message: "this browser no longer has its files. Open its folder or zip again." });
    return this.#app.python.request("own.hold", { problem: id, ...contents });
  }
}

/** @param {Dropped[]} dropped */
export function nameOf(dropped) {
  const [top, ...others] = new Set(dropped.map(({ path }) => path.split("/")[0]));
  return top && others.length === 0 ? top : "loose files";
}

/** @type {(name: string, texts: Iterable<string>) => string} */
const idOf = (name, texts) => `${OWN}:${hashOf(texts)}:${name}`;

/** @param {Contents} contents */
function* textsOf({ files, archive }) {
  // In this encoding, each byte is a character of its own.
  const decoder = new TextDecoder("latin1");
  if (archive) yield decoder.decode(archive);
  for (const { path, packed } of files) yield* [path, decoder.decode(packed)];
}

/** @type {(dropped: Dropped[]) => Promise<Contents>} */
async function packed(dropped) {
  const files = [];
  for (const each of [...dropped].sort((one, other) => (one.path < other.path ? -1 : 1)))
    files.push({
      path: each.path,
      size: each.file.size,
      packed: await bytesOf(each, new CompressionStream("deflate")),
    });
  return { files, archive: null };
}

/** @type {(dropped: Dropped, packing?: CompressionStream) => Promise<Uint8Array>} */
async function bytesOf({ path, file }, packing) {
  try {
    return new Uint8Array(await (packing ? new Response(file.stream().pipeThrough(packing)) : file).arrayBuffer());
  } catch {
    throw new InputError({ message: `the browser could not read ${path}.` });
  }
}
