// The sheet that a course site exported, given back with one column filled.
import { useState } from "preact/hooks";
import { Field } from "../../dom/controls.jsx";
import { download } from "../../dom/page.js";
import { explain } from "../../runtime/errors.js";
import { useRequest } from "../../state/hooks.js";
import { Notice } from "../messages.jsx";
import { Question } from "./question.jsx";

/** @import { Column, Standing } from "#bridge" */

/**
 * @param {object} props
 * @param {string} props.name of the sheet's file
 * @param {Uint8Array} props.sheet
 * @param {Standing[]} props.standings
 * @param {(nothing: null) => void} props.answer
 */
export function GradebookQuestion({ name, sheet, standings, answer }) {
  const listing = useRequest("grading.gradebook_columns", { sheet });
  const columns = listing.reply ?? [];
  const offered = columns.filter(({ maximum }) => maximum);
  const [number, setNumber] = useState(0);
  const [typedMaximum, setTypedMaximum] = useState("");
  const column = columns.find((each) => each.number === number) ?? (offered.length === 1 ? offered[0] : null);
  const maximum = column?.maximum ?? Number(typedMaximum);
  const isReady = column && maximum > 0;
  const filling = useRequest(
    "grading.fill_gradebook",
    isReady ? { sheet, column: column.number, standings, maximum } : null,
  );
  const [filled, error] = [filling.reply, listing.error ?? filling.error];
  const [tally, ...notes] = filled?.notes ?? [];

  function save() {
    if (filled) download(filled.sheet, name.replace(/(\.\w+)?$/, "-filled$1"));
    answer(null);
  }
  return (
    <Question
      title="Fill the gradebook"
      answer={answer}
      confirm={{ label: "Download", act: save, isEnabled: Boolean(filled) }}
    >
      <p class="note">You get {name} back with one column filled, ready to import. Every other cell stays as it is.</p>
      {!listing.error && (
        <Field label="Column">
          <select value={column?.number ?? 0} onChange={({ currentTarget }) => setNumber(Number(currentTarget.value))}>
            {!column && <option value={0}>Choose…</option>}
            <Columns label="Columns that take marks" columns={offered} />
            <Columns label="Columns with no maximum" columns={columns.filter((each) => !each.maximum)} />
          </select>
        </Field>
      )}
      {column && !column.maximum && (
        <Field label="The full mark in this column">
          <input
            type="number"
            min={0}
            step="any"
            onInput={({ currentTarget }) => setTypedMaximum(currentTarget.value)}
            defaultValue={typedMaximum}
          />
        </Field>
      )}
      <div class="stack" aria-live="polite">
        {Boolean(error) && <Notice text={explain(error).replace(/^./, (first) => first.toUpperCase())} />}
        {tally && <b>{tally}</b>}
        {notes.map((note) => (
          <Notice text={note} tone="notice" />
        ))}
      </div>
    </Question>
  );
}

/** @param {{label: string, columns: Column[]}} props */
function Columns({ label, columns }) {
  if (columns.length === 0) return null;
  return (
    <optgroup label={label}>
      {columns.map(({ number, name, maximum }) => (
        <option value={number}>{maximum ? `${name}, out of ${maximum}` : name}</option>
      ))}
    </optgroup>
  );
}
