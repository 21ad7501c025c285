import { PROBLEMS } from "../../problems/index.js";

/**
 * Goes to a step of the selected problem's lesson. Its diagrams take the failing grid, if they have room for it.
 * @param {import("../../state/app.js").App} app
 * @param {string} step
 * @param {import("#bridge").Grid} grid
 */
export async function openLesson({ store, go }, step, grid) {
  const loading = PROBLEMS[store.problem.peek()].loadLesson();
  go("learn", step);
  // Learn says so itself if the lesson does not load.
  const { lesson } = await loading.catch(() => ({ lesson: null }));
  lesson?.steps[step]?.example?.showFailure(grid);
}
