/** What scripts/build.js knows at build time. */
declare module "gridlens:build" {
  export interface ProblemFacts {
    values: number[];
    square: boolean;
    separator: string;
    contestSide: number;
    largestSide: number;
    patterns: string[];
    plainSolution: string;
    samples: { cells: number[]; solved: import("./solving.js").Solved }[];
  }
  export const catalogue: {
    problems: Record<string, ProblemFacts>;
    limits: { input: number; lines: number; output: number };
  };
  export const assets: { name: string; size: number; path: string }[];
  export const workerSource: string;
  export const isSingleFile: boolean;
}

declare module "*.css";
