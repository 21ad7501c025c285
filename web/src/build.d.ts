/** What scripts/build.js knows at build time. */
declare module "gridlens:build" {
  export const assets: { name: string; size: number; path: string }[];
  export const workerSource: string;
  export const isSingleFile: boolean;
}

declare module "*.css";
