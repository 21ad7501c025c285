import { styleOn, valueColour } from "../../board/colours.js";
import { ZOOM_STEP } from "../../board/keyboard.js";
import { Button } from "../../dom/controls.jsx";
import { ICONS, IconButton } from "../../dom/icons.jsx";
import { useApp } from "../../state/hooks.js";
import styles from "./stage.module.css";

/** @import { Mode, SolveState } from "./state.js" */

/** @type {[Mode, string][]} */
const MODES = [
  ["explore", "Explore"],
  ["draw", "Draw"],
  ["flood", "Fill an area"],
  ["pan", "Pan"],
];

/** @param {{state: SolveState}} props */
export function Toolbar({ state }) {
  const values = state.values.value;
  return (
    <div class={styles.toolbar} data-testid="toolbar">
      <div class={styles.buttons}>
        {MODES.map(([mode, label]) => (
          <IconButton
            icon={ICONS[mode]}
            label={label}
            aria-pressed={state.mode.value === mode}
            onClick={() => state.use(mode)}
          />
        ))}
      </div>
      <fieldset class={styles.palette} aria-label="Palette">
        {values.map((value) => (
          <Button
            style={styleOn(valueColour(values, value))}
            aria-label={`Paint ${value}`}
            aria-pressed={state.isPainting.value && state.brush.value === value}
            onClick={() => state.paintWith(value)}
          >
            {value}
          </Button>
        ))}
      </fieldset>
    </div>
  );
}

/** @param {{state: SolveState}} props */
export function UndoAndZoom({ state: { viewportRef } }) {
  const { store } = useApp();
  return (
    <div class={styles.buttons}>
      <IconButton icon={ICONS.undo} label="Undo" isEnabled={store.canUndo.value} onClick={() => store.undo()} />
      <IconButton icon={ICONS.redo} label="Redo" isEnabled={store.canRedo.value} onClick={() => store.redo()} />
      <IconButton icon={ICONS.further} label="Zoom out" onClick={() => viewportRef.current?.zoomBy(1 / ZOOM_STEP)} />
      <IconButton icon={ICONS.closer} label="Zoom in" onClick={() => viewportRef.current?.zoomBy(ZOOM_STEP)} />
      <IconButton icon={ICONS.fit} label="Fit" onClick={() => viewportRef.current?.fit()} />
    </div>
  );
}
