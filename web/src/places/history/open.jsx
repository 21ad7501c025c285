// The way into History, and the dialog that holds it. Its contents load on demand.
import { signal } from "@preact/signals-core";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../dom/controls.jsx";
import { ICONS, IconButton } from "../../dom/icons.jsx";
import { useApp } from "../../state/hooks.js";
import { OnDemand } from "../on-demand.jsx";
import styles from "./dialog.module.css";

const loadList = () => import("./list.jsx");
const loadHomeworkList = () => import("./homework.jsx").then(({ HomeworkList }) => ({ List: HomeworkList }));
const isOpen = signal(false);

/** @param {boolean} value */
function setOpen(value) {
  isOpen.value = value;
}

/** @param {{place: import("../../state/navigation.js").Place}} props the one that the button stands in */
export function OpenHistory({ place }) {
  const testId = useApp().route.value.place === place ? "open-history" : undefined;
  return (
    <Button data-testid={testId} aria-haspopup="dialog" onClick={() => setOpen(true)}>
      History
    </Button>
  );
}

export function HistoryDialog() {
  const { id, homework } = useApp().route.value;
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const close = () => setOpen(false);
  useLayoutEffect(close, [id]);
  useLayoutEffect(() => (isOpen.value ? dialog.current?.showModal() : dialog.current?.close()), [isOpen.value]);

  /** @param {Event} event The place behind listens to the whole page, and is out of sight. */
  const keepToItself = (event) => event.stopPropagation();
  return (
    <dialog
      id="history"
      class={styles.dialog}
      data-testid="history"
      aria-labelledby="history-title"
      ref={dialog}
      onClose={close}
      onClick={({ target }) => target === dialog.current && close()}
      onKeyDown={keepToItself}
      onPaste={keepToItself}
      onDragOver={keepToItself}
    >
      <div class={styles.titleBar}>
        <h2 id="history-title">History</h2>
        <IconButton icon={ICONS.close} label="Close" onClick={close} />
      </div>
      <div class={styles.entries}>
        {isOpen.value && (
          <OnDemand what="History" class={styles.awaited} load={homework ? loadHomeworkList : loadList}>
            {({ List }) => <List onRestore={close} />}
          </OnDemand>
        )}
      </div>
    </dialog>
  );
}
