// The answer, and the state of the Python that gives it.
import { PROBLEMS } from "../problems/index.js";
import { InputError } from "../python/client.js";
import { byId, copyButton, fill, h, toggle } from "./dom.js";
import { clearMessage, explain, showMessage } from "./messages.js";
import { approximately, typeset } from "./numbers.js";

const LONGEST_BESIDE_ITS_DECIMAL = 6;

/** @param {import("../main.js").App} app */
export function mountAnswer({ store, solving, isDecimal, isConcealed }) {
  const [value, line] = [byId("value"), byId("answer")];
  byId("judge-line").append(
    copyButton("Copy", () => line.textContent, { class: "quiet", "aria-label": "Copy the answer" }),
  );
  fill(byId("answer-switches"), toggle("Decimal", isDecimal), toggle("Hide", isConcealed));

  function showAnswer() {
    const solved = isConcealed.value ? null : solving.solved;
    byId("answer-title").textContent = PROBLEMS[store.problem].question;
    const text = !solved ? "" : isDecimal.value ? solved.decimal : solved.answer;
    // A long line wraps at its slash, rather than inside a number.
    const [above, below] = text.split("/");
    fill(line, above, ...(below ? ["/", h("wbr"), below] : []));
    const digits = solved ? Math.max(solved.value.numerator.length, solved.value.denominator.length) : 1;
    value.style.setProperty("--digits", String(digits));
    if (solved) {
      value.classList.toggle("long", digits > LONGEST_BESIDE_ITS_DECIMAL);
      const isStacked = solved.answer.includes("/");
      const decimal = isStacked && h("span", { class: "decimal" }, approximately(solved.value));
      fill(value, typeset(solved.value, isStacked), decimal);
    } else if (isConcealed.value) {
      value.classList.remove("long");
      fill(value, h("span", { class: "mystery" }, "?"), h("span", { class: "decimal" }, "What is your guess?"));
    } else {
      fill(value, !solving.error && h("span", { class: "decimal" }, "…"));
    }
  }

  function showRemarks() {
    const { solved, error } = solving;
    // While the user retypes, the layout holds still until the outcome is known.
    if (solved || error) byId("app").classList.toggle("refused", !solved);
    if (error instanceof InputError) showMessage("input", error.message);
    else if (error) showMessage("input", explain(error), { action: ["Retry", () => solving.refresh()] });
    else if (solved?.notices.length) showMessage("input", solved.notices.join(" "), { tone: "notice" });
    else clearMessage("input");
  }

  isDecimal.watch(showAnswer);
  isConcealed.watch(showAnswer);
  solving.subscribe(showAnswer);
  solving.subscribe(showRemarks);
  store.subscribe(({ kind }) => kind === "edit" && clearMessage("outcome"));
}

/**
 * @param {import("../python/client.js").Status} status
 * @param {() => void} retry
 */
export function showPythonStatus(status, retry) {
  const loading = byId("loading");
  document.body.dataset.python = status.state;
  loading.hidden = status.state === "ready" || status.state === "failed";
  if (status.state === "failed") {
    const text = `Python failed to load: ${status.cause}. Your input is kept, and is solved once it loads.`;
    showMessage("python", text, { action: ["Retry", retry] });
    return;
  }
  clearMessage("python");
  if (!loading.firstChild) fill(loading, "Loading Python…", h("progress", { "aria-label": "Loading Python" }));
  const bar = /** @type {HTMLProgressElement} */ (loading.lastChild);
  // The download is most of the wait on a slow line, and starting up is the rest.
  if (status.state === "loading") bar.value = 0.85 * status.portion;
}
