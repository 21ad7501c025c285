// From a drop to a class, with a question at each step that is in doubt.
import { useRef, useState } from "preact/hooks";
import { Field, FileButton } from "../../dom/controls.jsx";
import { newClass } from "../../state/grading-class.js";
import { Drop } from "../../state/grading-drop.js";
import { useApp } from "../../state/hooks.js";
import { Notice } from "../messages.jsx";
import { fillGradebook } from "./downloads.jsx";
import { picked } from "./dropped.js";
import { Choices, NameInput, Question, typed } from "./question.jsx";
import { counted, schemeInWords, someOf } from "./words.js";

/**
 * @import { Doubt, Found, Merged } from "#bridge"
 * @import { Grading } from "../../state/grading.js"
 * @import { Scheme } from "../../state/grading-class.js"
 * @import { Answers, Dropped } from "../../state/grading-drop.js"
 * @import { Desk } from "./index.jsx"
 * @typedef {(files: Dropped[] | Promise<Dropped[]>) => void} Receive
 */

const SHEET = /^[^/]*\.(csv|tsv|xlsx?|ods)$/i;

/**
 * @param {Desk} desk
 * @param {Scheme} scheme for a new class
 * @returns {Receive}
 */
export function useReceiving(desk, scheme) {
  const { python, tell } = useApp();
  const { ask, waitFor, saved, gradingOf } = desk;
  const turn = useRef(Promise.resolve());
  const position = useRef(desk.position);
  position.current = desk.position;

  /**
   * @param {Drop} drop
   * @returns {Promise<Found | null>}
   */
  async function studentsIn(drop) {
    const assumed = await waitFor(drop.find());
    /** @type {Found | null} */
    const found = assumed?.code_page
      ? await ask((answer) => <CodePageQuestion desk={desk} drop={drop} assumed={assumed} answer={answer} />)
      : assumed;
    if (!found?.roster.readings.length) return found;
    /** @type {number | null} */
    const depth = await ask((answer) => <DepthQuestion found={found} answer={answer} />);
    return depth === null ? null : waitFor(drop.find(found.code_page || null, depth));
  }

  /**
   * @param {Drop} drop
   * @param {Found} found
   * @returns {Promise<{into: Grading | null} | null>} `into` is null for a new class
   */
  async function destinationOf(drop, found) {
    if (!position.current.kept) return { into: null };
    const open = gradingOf(position.current.kept);
    const merged = await waitFor(drop.merge(found, open));
    return merged && ask((answer) => <DestinationQuestion {...{ open, found, merged, scheme, answer }} />);
  }

  /** @param {Dropped[] | Promise<Dropped[]>} files */
  async function receive(files) {
    const all = await waitFor(Promise.resolve(files));
    if (!all) return;
    if (all.length === 1 && SHEET.test(all[0].path)) return receiveSheet(all[0]);
    const drop = new Drop(python, all);
    const found = await studentsIn(drop);
    if (!found) return;
    if (found.roster.hand_ins.length === 0) return tell({ text: "There was nothing to mark.", tone: "notice" });
    const destination = await destinationOf(drop, found);
    if (!destination) return;

    const { into } = destination;
    const { doubts } = (await waitFor(drop.merge(found, into))) ?? {};
    if (!doubts) return;
    const names = into?.rows.value.map(({ student }) => student.name) ?? [];
    /** @type {Answers | null} */
    const answers = doubts.length > 0 ? await ask((answer) => <OwnersQuestion {...{ doubts, names, answer }} />) : {};
    const merged = answers && (await waitFor(drop.merge(found, into, answers)));
    if (!merged) return;

    // Another tab may have deleted the class meanwhile.
    if (into && !saved.all.value.some(({ id }) => id === into.id))
      return tell({ text: "That class has been deleted. Drop the files again to start another." });
    (into ?? start(drop.name ?? `Class ${saved.all.value.length + 1}`)).add(merged);
    if (into && merged.new_files === 0) tell({ text: "There was nothing new to mark.", tone: "notice" });
  }

  /** @param {Dropped} sheet */
  function receiveSheet({ path, file }) {
    const { kept } = position.current;
    if (kept) return fillGradebook({ desk, grading: gradingOf(kept) }, path, file);
    tell({ text: `To fill ${path} with marks, open or mark a class first, and then drop it there.`, tone: "notice" });
  }

  /** @param {string} name */
  function start(name) {
    const kept = newClass(name, scheme);
    saved.add(kept);
    position.current.openClass(kept.id);
    return gradingOf(kept);
  }

  return (files) => {
    turn.current = turn.current.then(() => receive(files));
  };
}

/** @param {{onFiles: Receive, files: string, folder: string}} props the buttons' words */
export function Pickers({ onFiles, files, folder }) {
  /** @param {File[]} chosen */
  const take = (chosen) => onFiles(picked(chosen));
  return (
    <>
      <FileButton label="Students' files" testId="grade-files" multiple onFiles={take}>
        {files}
      </FileButton>
      <FileButton label="The class's folder" webkitdirectory onFiles={take}>
        {folder}
      </FileButton>
    </>
  );
}

/** @param {Found} found */
const namesIn = ({ roster }) => [
  ...new Set([
    ...roster.hand_ins.map(({ student }) => student),
    ...roster.readings.flatMap(({ students }) => students),
  ]),
];

/** @param {{desk: Desk, drop: Drop, assumed: Found, answer: (found: Found | null) => void}} props */
function CodePageQuestion({ desk, drop, assumed, answer }) {
  const [chosen, setChosen] = useState(assumed.code_page);
  const [read, setRead] = useState({ as: chosen, found: assumed });
  const { found } = read;

  /** @param {string} codePage */
  async function choose(codePage) {
    setChosen(codePage);
    const found = await desk.waitFor(drop.find(codePage));
    if (found) setRead({ as: codePage, found });
  }
  const isImpossible = read.as === chosen && found.code_page !== chosen;
  return (
    <Question
      title="Do these names look right?"
      answer={answer}
      confirm={{ label: "Use these names", act: () => answer(found), isEnabled: found.code_page === chosen }}
    >
      <p class="note">
        This zip does not say which alphabet, or code page, its names are in. {assumed.code_pages[assumed.code_page]}{" "}
        was assumed.
      </p>
      <Field label="Code page">
        <select value={chosen} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          {Object.entries(assumed.code_pages).map(([codePage, language]) => (
            <option value={codePage}>
              {language} ({codePage.toUpperCase()})
            </option>
          ))}
        </select>
      </Field>
      <div aria-live="polite">
        {isImpossible ? (
          <Notice text="The names cannot be in this code page. Choose another." />
        ) : (
          <Notice text={someOf(found.odd_names)} tone="notice" />
        )}
      </div>
    </Question>
  );
}

/** @param {{found: Found, answer: (depth: number | null) => void}} props */
function DepthQuestion({ found, answer }) {
  const choices = found.roster.readings.map(({ depth, students }) => ({
    title: counted(students.length, "student"),
    detail: someOf(students),
    act: () => answer(depth),
  }));
  return (
    <Question title="Who are the students?" answer={answer}>
      <p class="note">These folders could be students with several tries each, or groups of students.</p>
      <Choices choices={choices} />
    </Question>
  );
}

/**
 * @param {object} props
 * @param {Grading} props.open
 * @param {Found} props.found
 * @param {Merged} props.merged
 * @param {Scheme} props.scheme
 * @param {(destination: {into: Grading | null} | null) => void} props.answer
 */
function DestinationQuestion({ open, found, merged, scheme, answer }) {
  const news = [
    merged.new_files > 0 ? counted(merged.new_files, "new file") : "Nothing is new",
    merged.new_students > 0 && counted(merged.new_students, "new student"),
  ];
  const choices = [
    {
      title: `Add to ${open.kept.value.name}`,
      detail: news.filter(Boolean).join(" · "),
      act: () => answer({ into: open }),
    },
    {
      title: "Start another class",
      detail: `${counted(namesIn(found).length, "student")} · ${schemeInWords(scheme)}`,
      act: () => answer({ into: null }),
    },
  ];
  return (
    <Question title="Where do these files go?" answer={answer}>
      <p class="note">{someOf(namesIn(found))}</p>
      <Choices choices={choices} />
    </Question>
  );
}

/** @param {{doubts: Doubt[], names: string[], answer: (answers: Answers | null) => void}} props */
function OwnersQuestion({ doubts, names, answer }) {
  /** @param {FormData} form */
  const act = (form) => answer(Object.fromEntries(doubts.map(({ key }, at) => [key, typed(form, `owner${at}`)])));
  return (
    <Question
      title={doubts.length > 1 ? "Whose are these?" : "Whose is this?"}
      answer={answer}
      confirm={{ label: "Mark", act }}
    >
      {doubts.some(({ new_name }) => !new_name) && (
        <p class="note">
          The file's name does not say. Type a student's name{names.length > 0 && ", from the class or a new one"}.
        </p>
      )}
      {doubts.some(({ new_name }) => new_name) && (
        <p class="note">The class has someone of this name, but this may be a different person.</p>
      )}
      {doubts.map(({ path, likely, suggestion, new_name }, at) => (
        <Field label={path}>
          {new_name ? (
            <select name={`owner${at}`} required>
              {!suggestion && <option value="">Choose…</option>}
              {likely.map((name) => (
                <option value={name}>{name}, who is in the class</option>
              ))}
              <option value={new_name}>Another student: {new_name}</option>
            </select>
          ) : (
            <NameInput name={`owner${at}`} defaultValue={suggestion} suggestions={names} />
          )}
        </Field>
      ))}
    </Question>
  );
}
