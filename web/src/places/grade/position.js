// What is open. It is the route's step, so Back and a reload follow: CLASS, CLASS-FILE for a student's file, or
// CLASS--FILE for the mistake that this file has.
import { useRef } from "preact/hooks";
import { useApp } from "../../state/hooks.js";

const HOME = "classes";

/** @param {import("../../state/grading-class.js").KeptClass[]} classes the newest first */
export function usePosition(classes) {
  const { route, go } = useApp();
  // A route that names no class, as the header's does, shows the last one again.
  const last = useRef(classes[0]?.id ?? HOME);
  const openedFromTable = useRef("");
  const step = route.value.place === "grade" ? route.value.step : undefined;
  const [id, file, mistake] = (step ?? last.current).split("-");
  last.current = id;

  /** @param {string} next in place of the present entry, which Back then skips */
  function replace(next) {
    route.value = { ...route.peek(), step: next };
  }

  /** @param {string} next */
  function move(next) {
    // Back must find the class that was here, and not the last one.
    if (!route.peek().step) replace(last.current);
    go("grade", next);
  }

  /** @param {string} next */
  function openPart(next) {
    if (file || mistake) return replace(next);
    move(next);
    openedFromTable.current = route.peek().id;
  }

  return {
    kept: classes.find((kept) => kept.id === id) ?? null,
    file: file || null,
    mistake,
    goHome: () => move(HOME),
    /** @param {string} next */
    openClass(next) {
      if (route.peek().place === "grade") move(next);
      else last.current = next;
    },
    /** @param {string} next */
    openFile: (next) => openPart(`${id}-${next}`),
    /** @param {string} next */
    openMistake: (next) => openPart(`${id}--${next}`),
    closePart: () => (openedFromTable.current === route.peek().id ? history.back() : move(id)),
  };
}
