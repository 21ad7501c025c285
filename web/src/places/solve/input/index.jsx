import "./input.css";
import { useEffect, useMemo } from "preact/hooks";
import { Button, FileButton } from "../../../dom/controls.jsx";
import { download } from "../../../dom/page.js";
import { inputFile } from "../../../state/files.js";
import { useApp } from "../../../state/hooks.js";
import { useStorage } from "../../../storage/hooks.js";
import { Arrivals } from "./arrivals.js";
import { InputEditor } from "./editor.jsx";

/** @param {{children?: import("preact").ComponentChildren}} props what stands under the editor */
export function InputPane({ children }) {
  const app = useApp();
  const { address } = useStorage();
  const arrivals = useMemo(() => new Arrivals(app, address), []);
  useEffect(() => arrivals.listenToPage(), []);
  return (
    <section id="input-pane" aria-labelledby="input-title">
      <div class="heading">
        <h2 id="input-title">Input</h2>
        <FileButton label="Input file" testId="file" onFiles={(files) => arrivals.openFirst(files)}>
          Open a file
        </FileButton>
      </div>
      <InputEditor arrivals={arrivals} />
      {children}
      {address.isTooLarge.value && (
        <p class="note">
          This grid is too large for a link, so the address does not hold it.{" "}
          <Button onClick={() => download(...inputFile(app.store))}>Download the file</Button>
        </p>
      )}
    </section>
  );
}
