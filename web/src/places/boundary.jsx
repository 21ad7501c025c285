import { useErrorBoundary } from "preact/hooks";
import { Notice } from "./messages.jsx";

/**
 * A part that throws while it is drawn would stay as it last was, with numbers that no longer hold. This takes it away,
 * and says so.
 * @param {{what: string, children: import("preact").ComponentChildren}} props
 */
export function Boundary({ what, children }) {
  const [error, retry] = useErrorBoundary((caught) => reportError(caught));
  if (!error) return <>{children}</>;
  const text = `${what} could not be drawn, because of a fault in Gridlens (${error}). If it fails again, reload the page.`;
  return (
    <div role="alert">
      <Notice text={text} action={["Try again", retry]} />
    </div>
  );
}
