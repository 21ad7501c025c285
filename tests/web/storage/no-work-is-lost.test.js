// Random sessions in two tabs. The model is a set of texts that the user made and did not edit away,
// and a set of those that were pasted or checked, which no edit may lose.
import assert from "node:assert/strict";
import { test } from "node:test";
import { sampleGrid } from "../../../web/src/state/answer.js";
import { Profile } from "../support/browser.js";
import { DELETIONS, link, Tab } from "../support/tab.js";

const SESSIONS = Number(process.env.GRIDLENS_SESSIONS ?? 30);
const STEPS = 30;
const PROBLEMS = ["rectangles", "classroom"];

class Session {
  made = new Set();
  lasting = new Set();
  /** For each text, the first of the texts that it came from by editing. */
  origins = new Map();
  serial = 0;

  constructor(seed) {
    this.state = seed * 7919;
  }

  below(limit) {
    this.state = (this.state * 48271) % 2147483647;
    return this.state % limit;
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  /** Nine cells from 1 to 5 that no other grid has. */
  cells() {
    return [...(++this.serial * 9973).toString(5).padStart(9, "0")].map((digit) => Number(digit) + 1);
  }

  gridText() {
    const rows = this.cells().join("").match(/.../g);
    const spaced = rows.map((row) => [...row].join(" ")).join("\n");
    return this.pick([`3 3\n${rows.join("\n")}\n`, `3\n${spaced}\n`, spaced, `3 3\n${rows.join("x\n")}`]);
  }

  originOf(text) {
    return this.origins.get(text) ?? text;
  }

  edited(before, after) {
    if (before === after) return;
    this.made.delete(before);
    this.made.add(after);
    this.origins.set(after, this.originOf(before));
  }

  /** Undoing an edit is an edit, but undoing a paste replaces it. */
  async travel(tab, direction) {
    const before = PROBLEMS.map(tab.textOf);
    tab.store[direction]();
    await tab.read();
    for (const text of before)
      for (const after of PROBLEMS.map(tab.textOf))
        if (text !== after && this.originOf(text) === this.originOf(after)) this.made.delete(text);
  }

  /** Deletes a whole text in steps, perhaps with a reload on the way. */
  async erase(tab, textOf, remove) {
    const [nextRange, reloadAt] = [this.pick(Object.values(DELETIONS)), this.below(20)];
    for (let step = 0; textOf(); step++) {
      await remove(...nextRange(textOf()));
      if (step === reloadAt) await this.actions.reload(tab);
    }
  }

  actions = {
    erase: async (tab) => {
      await this.actions.paste(tab);
      await this.erase(
        tab,
        () => tab.text,
        (from, to) => tab.deleteText(from, to),
      );
      const text = this.gridText();
      for (const key of text) await tab.typeAt(tab.text.length, tab.text.length, key);
      for (let length = 1; length < text.length; length++) this.origins.set(text.slice(0, length), text);
      this.made.add(text);
    },
    eraseCode: (tab) =>
      this.erase(
        tab,
        () => tab.code,
        (from, to) => tab.deleteCode(from, to),
      ),
    check: (tab) => {
      if (!tab.code) return;
      tab.store.recordCheck({
        problem: tab.problem,
        source: tab.code,
        language: "python",
        verdict: "accepted",
        failingSize: null,
      });
      this.lasting.add(tab.code);
    },
    paste: async (tab) => {
      const text = this.gridText();
      await tab.paste(text);
      this.lasting.add(text);
    },
    type: async (tab) => {
      const text = this.gridText();
      await tab.typeOver(text);
      this.made.add(text);
    },
    edit: async (tab) => {
      const before = tab.text;
      const from = this.below(before.length);
      const insert = `${" ".repeat(++this.serial)}${this.pick(["", "1", "\n"])}`;
      await tab.typeAt(from, from + 1, insert);
      this.edited(before, before.slice(0, from) + insert + before.slice(from + 1));
    },
    draw: (tab) => {
      const before = tab.text;
      if (tab.store.grid.value?.cells.length !== 9) return;
      tab.store.setCells(this.cells().map((value, index) => [[1 + Math.floor(index / 3), 1 + (index % 3)], value]));
      this.edited(before, tab.text);
    },
    sample: (tab) => tab.store.replaceGrid(sampleGrid(tab.problem, 0)),
    pasteCode: (tab) => {
      tab.pasteCode(`x = ${++this.serial}\nprint(x, ${this.serial})`);
      this.lasting.add(tab.code);
    },
    typeCode: (tab) => {
      const before = tab.code;
      tab.typeCode(`\n# note ${++this.serial}`);
      this.edited(before, tab.code);
    },
    select: (tab) => tab.store.select(this.pick(PROBLEMS)),
    link: (tab) => tab.enter(link(`${this.pick(PROBLEMS)}.3x3`, this.cells())),
    backToMine: (tab) => tab.store.leaveLinks(),
    move: (tab) => tab.app.go(this.pick(["solve", "learn", "check"])),
    undo: (tab) => this.travel(tab, "undo"),
    redo: (tab) => this.travel(tab, "redo"),
    openEarlier: (tab) =>
      tab.earlier.length && tab.savedWork.open(this.pick(tab.earlier), this.pick([undefined, "inputs"])),
    pause: (tab) => tab.pause(),
    rest: (tab) => tab.rest(),
    reload: async (tab) => {
      const own = () => {
        const { inputs, code } = tab.store.ownWork.value;
        return PROBLEMS.map((name) => [`${inputs[name].text}`, code[name] ?? ""]);
      };
      const [before, hasEdits] = [own(), tab.store.edits.value > 0];
      if (this.below(2)) {
        tab.browser.isDiskPaused = true;
        await tab.rest();
      }
      await tab.reload({ finishesWrites: this.below(2) === 0 });
      if (hasEdits) assert.deepEqual(own(), before);
    },
  };
}

for (let seed = 1; seed <= SESSIONS; seed++)
  test(`everything made in session ${seed} can be reached on the next visit`, async () => {
    const [session, profile, steps] = [new Session(seed), new Profile(), []];
    const tabs = [await Tab.open(profile), await Tab.open(profile)];
    try {
      while (steps.length < STEPS) {
        const [index, name] = [session.pick([0, 0, 1]), session.pick(Object.keys(session.actions))];
        await session.actions[name](tabs[index]);
        await tabs[index].read();
        steps.push(`${index} ${name} ${tabs[index].problem} ${JSON.stringify(tabs[index].text)}`);
      }
      for (const tab of tabs) await tab.rest();
      const visitor = await Tab.open(profile);
      const shown = [...PROBLEMS.map(visitor.textOf), ...Object.values(visitor.store.shownWork.value.code)];
      const reachable = [...shown];
      for (const problem of PROBLEMS) {
        visitor.store.select(problem);
        reachable.push(...(await visitor.earlierTexts()));
      }
      const lost = [...session.made, ...session.lasting].filter((text) => !reachable.includes(text));
      assert.deepEqual(lost, []);
    } catch (cause) {
      throw new Error(`${cause.message}\nafter:\n${steps.join("\n")}`, { cause });
    }
  });
