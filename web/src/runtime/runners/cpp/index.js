import { runnerOf } from "../python.js";

export { compilerSize } from "../pool.js";
/** @param {"c" | "cpp"} language */
export const clangRunner = (language) => runnerOf(language, "solution.cpp");
