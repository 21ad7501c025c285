import { classes } from "./classes.js";
import { Button } from "./controls.jsx";

/** Outlines on a square of 24 units. */
export const ICONS = {
  explore: "M5 4l14 6.5-6 2.5-2.5 6z",
  draw: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  flood: "M8 3l9 9-7 7-7-7 7-7M3 12h14M20 16c-2 3-2 4.5 0 4.5s2-1.5 0-4.5",
  pan: "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
  undo: "M8 5L4 9l4 4M4 9h11a5 5 0 0 1 0 10h-5",
  redo: "M16 5l4 4-4 4M20 9H9a5 5 0 0 0 0 10h5",
  closer: "M12 6v12M6 12h12",
  further: "M6 12h12",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  share: "M12 15V4M8 7.5L12 4l4 3.5M5 12v8h14v-8",
  close: "M6 6l12 12M18 6L6 18",
  theme: "M19.5 14.5A8 8 0 1 1 9.5 4.5a7.3 7.3 0 0 0 10 10z",
};

/** @param {{icon: string, label: string, class?: string} & import("./controls.jsx").ButtonProps} props `icon` is an SVG path */
export function IconButton({ icon, label, class: extra, ...rest }) {
  return (
    <Button class={classes("icon", extra)} aria-label={label} title={label} {...rest}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={icon} />
      </svg>
    </Button>
  );
}
