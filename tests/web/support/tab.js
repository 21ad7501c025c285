// The page without its looks, as a person handles it.
import { setImmediate, setTimeout } from "node:timers/promises";
import { deflateSync } from "node:zlib";
import { ChangeSet, Text } from "@codemirror/state";
import { createApp } from "../../../web/src/state/app.js";
import { replacesMost, toText } from "../../../web/src/state/text.js";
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
    const app = createApp(python, "classroom");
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
    for (let length = 1; length <= text.length; length++) {
      const edit = { isTyped: true, isReplacement: length === 1, gesture, carets: [length - 1, length] };
      this.store.setText(toText(text.slice(0, length)), edit);
      await this.read();
    }
  }

  typeAt(from, to, insert) {
    const text = this.store.input.value.text.replace(from, to, Text.of(insert.split("\n")));
    this.store.setText(text, { isTyped: true, isReplacement: false, carets: [to, from + insert.length] });
    return this.read();
  }

  /** Deletes a range as the input's editor does. */
  deleteText(from, to) {
    const changes = ChangeSet.of({ from, to }, this.text.length);
    const text = changes.apply(this.store.input.value.text);
    this.store.setText(text, { isTyped: true, isReplacement: replacesMost(changes) });
    return this.read();
  }

  deleteCode(from, to) {
    const isReplacement = replacesMost(ChangeSet.of({ from, to }, this.code.length));
    this.store.setCode(this.code.slice(0, from) + this.code.slice(to), { isReplacement });
  }

  pasteCode(source) {
    this.store.setCode(source);
  }

  typeCode(keys) {
    this.store.setCode(this.code + keys, { isReplacement: false });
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
