// A grid on a canvas: still, or with a tool. It knows no problem.
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../dom/classes.js";
import { isDark } from "../dom/theme.js";
import styles from "./board.module.css";
import { Controller } from "./controller.js";

/**
 * @typedef {object} Element
 * @property {string} label what it shows, and what its keys do
 * @property {string} [id] also its test id
 * @property {string} [class] to give it a size other than the one that suits its grid
 * @property {{current: import("./viewport.js").Viewport | null}} [viewportRef] for zooming from outside
 */

/**
 * It is painted again whenever a part of its scene changes. Without a tool or `onDigit`, it is only a picture.
 * @param {import("./controller.js").Scene & import("./controller.js").Handling & Element} props
 */
export function Board(props) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const controller = useRef(/** @type {Controller | null} */ (null));

  useLayoutEffect(() => {
    controller.current ??= new Controller(/** @type {HTMLCanvasElement} */ (canvas.current), props);
    controller.current.update(props);
    if (props.viewportRef) props.viewportRef.current = controller.current.viewport;
  });
  useLayoutEffect(() => controller.current?.repaint(), [isDark.value]);
  useLayoutEffect(() => () => controller.current?.stop(), []);

  const isInteractive = Boolean(props.tool || props.onDigit || props.isZoomable);
  return (
    <canvas
      ref={canvas}
      id={props.id}
      data-testid={props.id}
      class={classes(styles.board, props.class)}
      style={{ "--rows": props.grid.rows, touchAction: props.isZoomable || props.tool?.press ? "none" : undefined }}
      role={isInteractive ? "application" : "img"}
      tabIndex={isInteractive ? 0 : undefined}
      aria-label={props.label}
    />
  );
}
