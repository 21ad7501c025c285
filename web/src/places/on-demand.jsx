import { useEffect, useState } from "preact/hooks";
import { classes } from "../dom/classes.js";
import { Notice } from "./messages.jsx";

/**
 * Shows a part of the page once its code has arrived.
 * @template Module
 * @param {{what: string, class?: string, load: () => Promise<Module>, children: (module: Module) => import("preact").VNode}} props
 *   `class` is for what stands in its place until then
 */
export function OnDemand({ what, class: extra, load, children }) {
  const [outcome, setOutcome] = useState(/** @type {{load: unknown, module: Module | null} | null} */ (null));
  useEffect(() => {
    let isWanted = true;
    load()
      .catch(() => null)
      .then((module) => isWanted && setOutcome({ load, module }));
    return () => {
      isWanted = false;
    };
  }, [load]);

  if (outcome?.load !== load) return <progress class={classes("awaited", extra)} aria-label={`${what} is loading`} />;
  if (outcome.module) return children(outcome.module);
  // A browser remembers a failed import, so only a reload tries again.
  const text = `${what} did not load. The connection may be down, or Gridlens may have been updated since you opened it.`;
  return (
    <div class={classes("awaited", extra)} role="alert">
      <Notice text={text} action={["Reload the page", () => location.reload()]} />
    </div>
  );
}
