import { useEffect, useRef } from "preact/hooks";
import { catalogue } from "#bridge";
import { cellPixels } from "../../board/colours.js";
import { isSameSize } from "../../state/grid.js";
import { useStorage } from "../../storage/hooks.js";
import styles from "./list.module.css";

const LONGEST_SIDE = 112;

/**
 * A saved grid may be megabytes, so it is loaded only once its picture comes into sight.
 * @param {{record: import("../../storage/records.js").WorkRecord, problem: string}} props
 */
export function Thumbnail({ record, problem }) {
  const { savedWork } = useStorage();
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const facts = record.inputs[problem];
  useEffect(() => {
    const element = /** @type {HTMLCanvasElement} */ (canvas.current);
    const observer = new IntersectionObserver(async (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      // Damaged work stays blank here, and says so when it is restored.
      const grid = await savedWork.gridIn(record, problem).catch(() => null);
      if (grid && isSameSize(grid, facts)) draw(element, grid, catalogue.problems[problem].values);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [facts.fingerprint]);
  return <canvas class={styles.thumbnail} role="img" aria-label="Picture of the grid" ref={canvas} />;
}

/** @type {(canvas: HTMLCanvasElement, grid: import("#bridge").Grid, values: number[]) => void} */
function draw(canvas, grid, values) {
  const [width, height] = [grid.columns, grid.rows].map((side) =>
    Math.ceil(side * Math.min(1, LONGEST_SIDE / Math.max(grid.rows, grid.columns))),
  );
  const [image, pixelAt] = [new ImageData(width, height), cellPixels(grid, values)];
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = 0; y < height; y++) {
    const rowStart = Math.floor((y * grid.rows) / height) * grid.columns;
    for (let x = 0; x < width; x++) pixels[y * width + x] = pixelAt(rowStart + Math.floor((x * grid.columns) / width));
  }
  Object.assign(canvas, { width, height }).getContext("2d")?.putImageData(image, 0, 0);
}
