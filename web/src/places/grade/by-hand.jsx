// What the coach sets by hand: a mark for each problem, and a comment. Each is saved as it is typed.
import { useId, useRef, useState } from "preact/hooks";
import { Field } from "../../dom/controls.jsx";
import { byHandOf, setComment, setScore } from "../../state/grading-class.js";
import { useRequest } from "../../state/hooks.js";
import styles from "./by-hand.module.css";
import { titleOf } from "./words.js";

/** @import { Grading, StudentWork } from "../../state/grading.js" */

const FULL_MARK = 100;

/** @param {{grading: Grading, row: StudentWork}} props */
export function ByHand({ grading, row }) {
  const { id } = row.student;
  const { scores, comment } = byHandOf(row.student);
  const cells = Object.entries(useRequest("grading.standing", grading.scoring(row)).latest?.cells ?? {});
  return (
    <div class={styles.byHand}>
      {cells.map(([problem, { judged_score }]) => (
        <ScoreField
          key={problem}
          label={cells.length > 1 ? `Your mark for ${titleOf(problem)}` : "Your mark, of 100"}
          score={scores[problem] ?? null}
          judged={judged_score ?? null}
          onChange={(score) => grading.edit(setScore(id, problem, score))}
        />
      ))}
      <div class={styles.comment}>
        <Field label="Your comment, for the feedback">
          <textarea
            rows={comment.split("\n").length}
            value={comment}
            onInput={({ currentTarget }) => grading.edit(setComment(id, currentTarget.value))}
          />
        </Field>
      </div>
    </div>
  );
}

/** @param {{label: string, score: number | null, judged: number | null, onChange: (score: number | null) => void}} props */
function ScoreField({ label, score, judged, onChange }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const before = useRef(score);
  const faultId = useId();
  const isFaulty = Number.isNaN(scoreIn(typed ?? ""));

  /** @param {string} text */
  function type(text) {
    setTyped(text);
    // Otherwise 150 would leave the 15 that it began with.
    onChange(Number.isNaN(scoreIn(text)) ? before.current : scoreIn(text));
  }
  return (
    <div class={styles.score}>
      <Field label={label}>
        <input
          type="text"
          inputMode="decimal"
          autocomplete="off"
          value={typed ?? score ?? ""}
          placeholder={judged === null ? "" : `Tests: ${judged}`}
          aria-invalid={isFaulty}
          aria-describedby={faultId}
          onFocus={() => {
            before.current = score;
          }}
          onInput={({ currentTarget }) => type(currentTarget.value)}
          onBlur={() => isFaulty || setTyped(null)}
        />
      </Field>
      <p id={faultId} role="status">
        {isFaulty && `Not kept. Type a number from 0 to ${FULL_MARK}.`}
      </p>
    </div>
  );
}

/**
 * Null for an empty field, and NaN for an invalid mark.
 * @param {string} text
 */
function scoreIn(text) {
  if (!text.trim()) return null;
  const score = /^[\d.,]+$/.test(text.trim()) ? Number(text.replace(",", ".")) : Number.NaN;
  return score <= FULL_MARK ? score : Number.NaN;
}
