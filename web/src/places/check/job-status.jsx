import { classes } from "../../dom/classes.js";
import { AssetError, causeOf, explain, InputError } from "../../runtime/errors.js";
import { Notice } from "../messages.jsx";
import styles from "./job-status.module.css";

/**
 * What a job is doing, or why it gave no result.
 * @param {{job: import("../../state/checking-job.js").Job, label: string, hasBar?: boolean}} props
 */
export function JobStatus({ job, label, hasBar = true }) {
  const [progress, interruption] = [job.progress.value, job.interruption.value];
  if (interruption === "stopped") return <p role="status">Stopped.</p>;
  if (interruption) return <Trouble label={label} error={interruption.error} />;
  if (!progress) return null;
  const { text, portion } = progress;
  return (
    <div class={classes("stack", styles.working)}>
      <p class="note">{text.replace(" x ", " × ")}</p>
      {hasBar && <progress key={portion === null} aria-label={label} value={portion ?? undefined} />}
    </div>
  );
}

/** @param {{label: string, error: unknown}} props */
function Trouble({ label, error }) {
  const isDownload = error instanceof AssetError;
  const cause = isDownload
    ? explain(error)
    : error instanceof InputError
      ? `${label} could not start: ${error.message}`
      : `${label} could not finish: ${causeOf(error)}. Try again.`;
  return (
    <div role="alert">
      <Notice
        text={`${cause} Your code is kept.`}
        action={isDownload && error.isOutdated ? ["Reload the page", () => location.reload()] : undefined}
      />
    </div>
  );
}
