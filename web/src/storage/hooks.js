import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** @import { Storage } from "./index.js" */

export const StorageContext = createContext(/** @type {Storage | null} */ (null));

export const useStorage = () => /** @type {Storage} */ (useContext(StorageContext));
