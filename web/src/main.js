// Makes the parts and joins them. docs/architecture.md follows the data through them.
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/stage.css";
import "./styles/input.css";
import "./styles/answer.css";
import "./styles/views.css";
import "./styles/checker.css";
import { Keeper } from "./keeping/keeper.js";
import { OPENING_PROBLEM, PROBLEMS } from "./problems/index.js";
import { PythonClient } from "./python/client.js";
import { Setting } from "./setting.js";
import { Solving, sampleGrid } from "./solving.js";
import { Store, sheetOf } from "./store.js";
import { mountAnswer, showPythonStatus } from "./ui/answer.js";
import { byId } from "./ui/dom.js";
import { mountFrame } from "./ui/frame.js";
import { mountInput } from "./ui/input.js";
import { mountKept } from "./ui/kept.js";
import { mountSources } from "./ui/sources.js";
import { mountStage } from "./ui/stage.js";
import { Tools } from "./ui/tools.js";

/**
 * @typedef {object} App
 * @property {Store} store
 * @property {PythonClient} python
 * @property {Solving} solving
 * @property {Keeper} keeper
 * @property {Setting<string>} solution the code in the checker
 * @property {Setting<boolean>} isDecimal
 * @property {Setting<boolean>} isConcealed
 */

// Saved work usually opens sooner than this, and then the sample never flashes by.
const PATIENCE_WITH_STORAGE_MS = 500;

const samples = Object.entries(PROBLEMS).map(([name, { openingSample }]) => [
  name,
  sheetOf(name, sampleGrid(name, openingSample)),
]);
const store = new Store({ problem: OPENING_PROBLEM, sheets: Object.fromEntries(samples) });
/** @type {PythonClient} */
const python = new PythonClient((status) => showPythonStatus(status, () => python.start()));
const solution = new Setting("");
const keeper = new Keeper({ store, solution });

python.start();
Promise.race([keeper.restore(), new Promise((resolve) => setTimeout(resolve, PATIENCE_WITH_STORAGE_MS))]).finally(
  mount,
);

function mount() {
  const solving = new Solving(store, python);
  /** @type {App} */
  const app = {
    store,
    python,
    solving,
    keeper,
    solution,
    isDecimal: new Setting(false),
    isConcealed: new Setting(false),
  };
  byId("not-started").remove();
  byId("app").hidden = false;

  const tools = new Tools(store);
  mountInput(app);
  mountAnswer(app);
  mountSources(app, tools);
  mountKept(app);
  mountFrame(app, mountStage(app, tools));
  solving.refresh();
}
