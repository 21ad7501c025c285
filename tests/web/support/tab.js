// The page without its looks, as a person handles it.
import { setImmediate, setTimeout } from "node:timers/promises";
import { deflateSync } from "node:zlib";
import { ChangeSet } from "@codemirror/state";
import { createApp } from "../../../web/src/state/app.js";
import { describeEdit, toText } from "../../../web/src/state/text.js";
import { startStorage } from "../../../web/src/storage/index.js";
import { PageBrowser, Profile, TabState } from "./browser.js";
import { python } from "./python.js";

export const CLASS = "3 4\n6021\n1937\n3138\n";
export const BOARD = "3\n1 2 5\n4 4 1\n3 2 2\n";

export const link = (head, cells) => `#v1.${head}.${deflateSync(Uint8Array.from(cells)).toString("base64url")}`;

/** The next range that each way of deleting takes from a text. */
export const DELETIONS = {
  Backspace: (text) => [text.length - 1, text.length],
  Delete: () => [0, 1],
  "lines from the top": (text) => [0, text.indexOf("\n") + 1 || text.length],
  "lines from the bottom": (text) => [Math.max(0, text.lastIndexOf("\n")), text.length],
  "all at once": (text) => [0, text.length],
};

export class Tab {
  state = new TabState();

  static async open(profile = new Profile(), hash = "") {
    const tab = Object.assign(new Tab(), { profile });
    tab.state.entry.hash = hash;
    return tab.load(false);
  }

  async load(isReload, meanwhile) {
    this.browser = new PageBrowser(this.profile, this.state, isReload);
    if (meanwhile) this.browser.opening = setImmediate().then(meanwhile);
    const app = createApp(python, "classroom", () => this.profile.clock);
    Object.assign(this, { app, store: app.store }, startStorage(app, this.browser));
    await this.started;
    return this.read();
  }

  reload({ finishesWrites = false } = {}) {
    this.browser.unload({ finishesWrites });
    return this.load(true);
  }

  /** Waits for Python, but not for any pause before a save. */
  async read() {
    do await setTimeout(1);
    while (python.pending > 0);
    return this;
  }

  /** Waits until everything is read, saved and in the address. */
  async rest() {
    await this.read();
    await this.address.link();
    for (let pauses = 0; this.browser.wake(); pauses++) {
      if (pauses > 20) throw new Error("the page never stops writing");
      await setImmediate();
    }
    return this;
  }

  paste(text) {
    this.store.setText(toText(text));
    return this.read();
  }

  /** Selects everything, and types over it. */
  async typeOver(text) {
    const gesture = {};
    for (const [index, key] of [...text].entries()) await this.typeAt(index, this.text.length, key, { gesture });
  }

  async type(keys) {
    for (const key of keys) await this.typeAt(this.text.length, this.text.length, key);
  }

  /** Changes a range as the input's editor does. */
  typeAt(from, to, insert, { gesture, isPasted = false } = {}) {
    const changes = ChangeSet.of({ from, to, insert }, this.text.length);
    const text = changes.apply(this.store.input.value.text);
    this.app.cover.carry(text, changes, !isPasted);
    this.store.setText(text, { ...describeEdit(changes, isPasted), isTyped: !isPasted, gesture });
    return this.read();
  }

  deleteText(from, to) {
    return this.typeAt(from, to, "");
  }

  deleteCode(from, to) {
    this.#editCode(from, to, "");
  }

  pasteCode(source) {
    this.store.setCode(source);
  }

  typeCode(keys) {
    for (const key of keys) this.#editCode(this.code.length, this.code.length, key);
  }

  #editCode(from, to, insert) {
    const edit = describeEdit(ChangeSet.of({ from, to, insert }, this.code.length), false);
    this.store.setCode(this.code.slice(0, from) + insert + this.code.slice(to), edit);
  }

  pause(seconds = 5) {
    this.profile.clock += 1000 * seconds;
  }

  async enter(hash) {
    this.state.push(hash);
    await this.browser.fire("hash");
  }

  async goBack(steps = 1) {
    this.state.position -= steps;
    await this.browser.fire("hash");
  }

  /** Everything that opening each entry of History would show. */
  async earlierTexts(records = this.earlier) {
    const found = [];
    for (const record of records) {
      const profile = Object.assign(new Profile(), { entries: new Map(this.profile.entries) });
      const visitor = await Tab.open(profile);
      await visitor.savedWork.open(record);
      const { inputs, code } = visitor.store.shownWork.value;
      found.push(...Object.keys(record.inputs).map((name) => `${inputs[name].text}`));
      found.push(...Object.keys(record.code).map((name) => code[name] ?? ""));
    }
    return found;
  }

  textOf = (problem) => this.store.shownWork.value.inputs[problem].text.toString();

  get text() {
    return this.textOf(this.problem);
  }
  get problem() {
    return this.store.problem.value;
  }
  get code() {
    return this.store.code.value;
  }
  get answer() {
    return this.app.answer.solved.value?.answer;
  }
  get earlier() {
    return this.savedWork.history.value;
  }
  get where() {
    const { place, step } = this.app.route.value;
    return [this.problem, place, step].filter(Boolean).join(" ");
  }
  get hash() {
    return this.state.entry.hash;
  }
  get message() {
    return this.app.outcome.value?.text ?? "";
  }
}
