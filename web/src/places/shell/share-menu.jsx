import { isSingleFile } from "gridlens:build";
import { useEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../dom/classes.js";
import { Button, CopyButton } from "../../dom/controls.jsx";
import { ICONS, IconButton } from "../../dom/icons.jsx";
import { download, listen } from "../../dom/page.js";
import { switchTheme } from "../../dom/theme.js";
import { codeFile, fileStem, inputFile } from "../../state/files.js";
import { useApp } from "../../state/hooks.js";
import { OWN } from "../../state/own-names.js";
import { useStorage } from "../../storage/hooks.js";
import { fragmentOf } from "../../storage/link.js";
import styles from "./share-menu.module.css";

export function ShareMenu() {
  const app = useApp();
  const { store, route, tell } = app;
  const { address } = useStorage();
  const [isOpen, setOpen] = useState(false);
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));

  function close() {
    if (box.current?.contains(document.activeElement)) box.current.querySelector("button")?.focus();
    setOpen(false);
  }
  useEffect(() => {
    if (!isOpen) return;
    /** @param {Event} event */
    const closeIfOutside = ({ target }) => box.current?.contains(/** @type {Node} */ (target)) || setOpen(false);
    const stops = [
      listen("pointerdown", closeIfOutside),
      listen("focusin", closeIfOutside),
      listen("keydown", ({ key }) => key === "Escape" && close()),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [isOpen]);

  const downloadText = () => download(...inputFile(store));
  async function link() {
    const fragment = await address.link();
    if (fragment) return new URL(fragment, location.href).href;
    const reason = store.grid.value
      ? "This grid is too large for a link."
      : "The input is not a valid grid yet, so it has no link.";
    tell({ text: `${reason} Share it as a file.`, tone: "notice", action: ["Download the file", downloadText] });
    close();
    return null;
  }
  function downloadPicture() {
    const board = /** @type {HTMLCanvasElement} */ (document.getElementById("board"));
    board.toBlob((picture) => picture && download(picture, `${fileStem(store)}.png`));
  }

  const hasText = store.input.value.text.length > 0;
  const isBuiltIn = store.selection.value !== OWN;
  const hasGrid = isBuiltIn && !route.value.homework;
  return (
    <div ref={box}>
      <IconButton icon={ICONS.share} label="Share" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)} />
      <div class={styles.menu} hidden={!isOpen}>
        <CopyButton text={link} isEnabled={hasText} hidden={!hasGrid}>
          Copy link
        </CopyButton>
        {isBuiltIn && <HomeworkLink />}
        {isBuiltIn && location.protocol === "file:" && (
          <p class="note">
            Links from this offline file are local: they name a file on this computer. Others can paste one into the
            input of their own Gridlens.
          </p>
        )}
        <Button onClick={downloadText} isEnabled={hasText} hidden={!hasGrid}>
          Download the contest text
        </Button>
        {store.code.value.trim() && <Button onClick={() => download(...codeFile(app))}>Download the code</Button>}
        {route.value.place === "solve" && <Button onClick={downloadPicture}>Download the picture (PNG)</Button>}
        <Button class={styles.theme} onClick={switchTheme}>
          Switch between light and dark
        </Button>
        <About />
      </div>
    </div>
  );
}

function HomeworkLink() {
  const { store, settings } = useApp();
  const homework = settings.isDecimal.value ? "decimal" : "exact";
  const link = () =>
    new URL(fragmentOf({ problem: store.problem.peek(), place: "learn", homework }), location.href).href;
  return (
    <>
      <CopyButton text={link} aria-describedby="about-homework">
        Copy a homework link
      </CopyButton>
      <p id="about-homework" class={classes("note", styles.caption)}>
        Only the statement, Run and Check, with answers as {homework === "decimal" ? "decimals" : "fractions"}.
      </p>
    </>
  );
}

function About() {
  const { homework } = useApp().route.value;
  const downloadLicences = () => download(document.getElementById("licenses.txt")?.textContent ?? "", "licenses.txt");
  return (
    <>
      {isSingleFile ? (
        <Button onClick={downloadLicences}>Licences</Button>
      ) : (
        <>
          <a href="gridlens.html" download="gridlens.html" hidden={Boolean(homework)}>
            Download for offline use
          </a>
          <a href="licenses.txt">Licences</a>
        </>
      )}
      <p class={classes("note", styles.about)}>Everything runs in your browser, and nothing is uploaded.</p>
    </>
  );
}
