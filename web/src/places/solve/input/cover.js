// Draws a label in place of what Hide covers, so that the text itself is nowhere in the page.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import styles from "./input.module.css";

/** @import { Spans } from "../../../state/cover.js" */

class Label extends WidgetType {
  toDOM() {
    const title = "This may give the answer away. Turn off Hide answers to see it.";
    return Object.assign(document.createElement("span"), { className: styles.covered, textContent: "hidden", title });
  }

  ignoreEvent() {
    return false;
  }
}

const LABEL = Decoration.replace({ widget: new Label() });

/** @param {Spans} spans */
const labelsFor = (spans) => Decoration.set(spans.map(([from, to]) => LABEL.range(from, to)));

/** @type {import("@codemirror/state").StateEffectType<Spans>} Goes in the same update as any change of the text. */
export const setCover = StateEffect.define();

const field = StateField.define({
  create: () => Decoration.none,
  update(old, { effects, changes }) {
    const spans = effects.find((each) => each.is(setCover))?.value;
    return spans ? labelsFor(spans) : old.map(changes);
  },
  provide: (self) => [EditorView.decorations.from(self), EditorView.atomicRanges.of(({ state }) => state.field(self))],
});

/** @param {Spans} spans at first */
export const covering = (spans) => field.init(() => labelsFor(spans));

/**
 * @param {EditorView} view
 * @param {Spans} spans
 */
export function showCover(view, spans) {
  if (spans.length > 0 || view.state.field(field).size > 0) view.dispatch({ effects: setCover.of(spans) });
}
