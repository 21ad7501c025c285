// Which step of the lesson is shown, and how far it is scrolled.
import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../../state/hooks.js";

export const START = "statement";

export const useStep = () => useApp().navigation.lesson.value?.step ?? START;

/**
 * Scrolls to where the reader left this visit to the step, which for a new one is the top.
 * @param {{current: HTMLElement | null}} page the element that scrolls
 * @param {string} step the one that is shown
 */
export function useReadingPosition(page, step) {
  const { navigation, route } = useApp();
  const [visit, positions] = [navigation.lesson.value, navigation.readingPositions];

  useLayoutEffect(() => {
    // The address named a step that this lesson does not have.
    if (visit === route.peek() && (visit.step ?? START) !== step) route.value = { ...visit, step };
  }, [visit, step]);

  useLayoutEffect(() => {
    const element = page.current;
    if (!element || !visit) return;
    const wanted = positions[visit.id] ?? 0;
    // Figures arrive late, so the step may not be long enough yet.
    const growth = new ResizeObserver(() => element.scrollTo(0, wanted));
    let isRestoring = wanted > 0;
    const stopRestoring = () => {
      isRestoring = false;
      growth.disconnect();
    };
    const remember = () => {
      const isHeldBack =
        element.scrollTop < wanted && element.scrollTop + element.clientHeight + 1 >= element.scrollHeight;
      if (isRestoring && isHeldBack) return;
      stopRestoring();
      positions[visit.id] = element.scrollTop;
    };
    element.scrollTo(0, wanted);
    if (isRestoring) for (const child of element.children) growth.observe(child);
    element.addEventListener("scroll", remember);
    return () => {
      stopRestoring();
      element.removeEventListener("scroll", remember);
    };
  }, [visit?.id]);
}
