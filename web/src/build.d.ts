/** What scripts/build.js knows at build time. */
declare module "gridlens:build" {
  export type Group = "python" | "checker" | "cpp";
  export interface Asset {
    name: string;
    size: number;
    /** Its size after gzip, which is about what a download costs. */
    packedSize: number;
    /** Whether the file at `path` is gzipped. */
    isPacked: boolean;
    /** Its address on the site, or its element's id in the single file. */
    path: string;
  }
  export const assets: Record<Group, Asset[]>;
  export const isSingleFile: boolean;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: import("pyodide").PyodideConfig["createPyodideModule"];
  export default createPyodideModule;
}

/** The sheet's classes, under names that no other sheet has. */
declare module "*.module.css" {
  const classes: Readonly<Record<string, string>>;
  export default classes;
}

declare module "*.css";
