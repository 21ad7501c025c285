// The page's messages. All but the result of the last action are drawn from state, so none can be out of date.
import { catalogue } from "#bridge";
import { Button } from "../dom/controls.jsx";
import { ICONS, IconButton } from "../dom/icons.jsx";
import { explain, InputError } from "../runtime/errors.js";
import { useApp } from "../state/hooks.js";
import { useStorage } from "../storage/hooks.js";
import styles from "./messages.module.css";
import { Readings } from "./readings.jsx";

/** @import { App, Message } from "../state/app.js" */

// The download is most of the wait on a slow line, and starting up is the rest.
const DOWNLOAD_SHARE = 0.85;

/** @typedef {Message & {children?: import("preact").ComponentChildren}} Shown */

/** @param {Shown & {onDismiss?: () => void}} props */
export function Notice({ text, tone = "error", action, onDismiss, children }) {
  return (
    <div class={`message ${tone}`}>
      {onDismiss && <IconButton icon={ICONS.close} label="Dismiss" onClick={onDismiss} />}
      <p>{text}</p>
      {children}
      {action && <Button onClick={action[1]}>{action[0]}</Button>}
    </div>
  );
}

/** @param {{isFloating?: true}} props */
export function Messages({ isFloating }) {
  const app = useApp();
  const isFailing = useStorage().savedWork.isFailing.value;
  const isSolve = app.route.value.place === "solve";
  const messages = [
    aboutPython(app),
    isSolve && aboutInput(app),
    isSolve && aboutLink(app, isFailing),
    isFailing && {
      text: "This browser's storage is full or disabled, so your work is not being saved. Use Share to keep it.",
    },
  ];
  const outcome = app.outcome.value;
  return (
    <div id="message" data-testid="message" aria-live="polite" class={styles.messages} data-floating={isFloating}>
      {outcome && <Notice {...outcome} onDismiss={() => app.tell(null)} />}
      {messages.map((message) => message && <Notice {...message} />)}
    </div>
  );
}

export function PythonProgress() {
  const status = useApp().python.status.value;
  if (status.state !== "loading") return null;
  return (
    <div class={styles.loading} role="status">
      Loading Python…
      <progress aria-label="Loading Python" value={DOWNLOAD_SHARE * status.portion} />
    </div>
  );
}

/**
 * @param {App} app
 * @returns {Message | null}
 */
function aboutPython({ python }) {
  const status = python.status.value;
  if (status.state !== "failed") return null;
  const text = `Python failed to load: ${status.cause}.`;
  if (status.isOutdated)
    return {
      text: `${text} Gridlens has been updated since you opened it, so reload the page.`,
      action: ["Reload the page", () => location.reload()],
    };
  return { text: `${text} Your input is kept, and is solved once it loads.`, action: ["Retry", () => python.start()] };
}

/**
 * @param {App} app
 * @returns {Shown | null}
 */
function aboutInput({ answer, cover, showFault }) {
  const { error, offer } = answer.trouble.value ?? {};
  if (offer) {
    const { title } = catalogue.problems[offer.solved.problem];
    const text = `This is not yet a grid for this problem. As it stands, it reads as a ${offer.grid.rows} × ${offer.grid.columns} grid for ${title}.`;
    return { text, tone: "notice", action: [`Switch to ${title}`, () => answer.accept(offer)] };
  }
  if (error instanceof InputError) {
    const { message, line, readings } = error;
    // A message quotes its line.
    if (line && cover.hasLine(line))
      return { text: `line ${line}: the error is in text that Hide covers. Turn off Hide answers to see it.` };
    // The buttons replace the advice, which is the message's last sentence.
    const text = readings.length > 0 ? message.replace(/\. [^.]*\.$/, ".") : message;
    const children = readings.length > 0 && <Readings readings={readings} />;
    return { text, children, action: line ? ["Go to the fault", showFault] : undefined };
  }
  if (error) return { text: explain(error), action: ["Retry", () => answer.refresh()] };
  // A skipped line may be the sample's output, or explain it.
  const notices = (answer.solved.value?.notices ?? []).map((notice) =>
    cover.spans.value.length > 0 ? notice.replace(/ Skipped .*/, " Hide covers what was skipped.") : notice,
  );
  return notices.length ? { text: notices.join(" "), tone: "notice" } : null;
}

/**
 * @param {App} app
 * @param {boolean} isFailing
 * @returns {Message | null}
 */
function aboutLink({ store }, isFailing) {
  const { problem, inputs } = store.ownWork.value;
  const covered = inputs[store.problem.value];
  if (!store.isLinked.value || !(covered.isOwn || inputs[problem].isOwn)) return null;
  const whereabouts = isFailing ? " Yours is not saved." : " Yours is kept in History.";
  const text = `This grid came from the link.${covered.isOwn ? whereabouts : ""}`;
  return { text, tone: "notice", action: ["Back to my grid", () => store.leaveLinks()] };
}
