// The header and the footer.
import { isSingleFile } from "gridlens:build";
import { linkTo } from "../keeping/link.js";
import { PROBLEMS } from "../problems/index.js";
import { button, byId, copyButton, download, fill, h, setPressed } from "./dom.js";
import { iconButton } from "./icons.js";
import { downloadText, fileName } from "./kept.js";
import { showOutcome } from "./messages.js";
import { switchTheme } from "./theme.js";

/**
 * @param {import("../main.js").App} app
 * @param {import("../board/board.js").Board} board
 */
export function mountFrame(app, board) {
  const { store } = app;
  const choices = Object.entries(PROBLEMS).map(([name, { title }]) =>
    button(title, () => store.select(name), { value: name }),
  );
  fill(byId("problems"), ...choices);
  store.watchProblem((problem) => {
    for (const choice of choices) setPressed(choice, choice.value === problem);
  });

  byId("actions").append(...shareMenu(app, board), iconButton("theme", "Switch between light and dark", switchTheme));
  mountCheckerButton(app);

  const licences = isSingleFile
    ? h(
        "a",
        { href: URL.createObjectURL(new Blob([byId("licenses.txt").textContent ?? ""])), download: "licenses.txt" },
        "Licences",
      )
    : h("a", { href: "licenses.txt" }, "Licences");
  const offline =
    !isSingleFile && h("a", { href: "gridlens.html", download: "gridlens.html" }, "Download for offline use");
  fill(
    byId("footer"),
    "Everything runs in your browser, and nothing is uploaded. ",
    offline,
    offline && " · ",
    licences,
  );
}

/** @param {import("../main.js").App} app */
function mountCheckerButton(app) {
  const [opener, section] = [byId("open-check"), byId("checker")];
  /** @type {Promise<() => void> | null} */
  let mounted = null;
  opener.onclick = async () => {
    try {
      mounted ??= import("../check/panel.js").then(({ mountChecker }) => mountChecker(app, section));
      const focus = await mounted;
      section.hidden = false;
      opener.setAttribute("aria-expanded", "true");
      section.scrollIntoView();
      focus();
    } catch {
      mounted = null;
      showOutcome("The checker failed to load. Your work is saved.", {
        action: ["Reload the page", () => location.reload()],
      });
    }
  };
}

/**
 * @param {import("../main.js").App} app
 * @param {import("../board/board.js").Board} board
 */
function shareMenu({ store }, board) {
  function downloadPicture() {
    board.draw();
    board.canvas.toBlob((picture) => picture && download(picture, `${fileName(store)}.png`));
  }

  async function link() {
    const { problem, grid } = store;
    const fragment = grid && (await linkTo(problem, grid));
    if (fragment) return new URL(fragment, location.href).href;
    const reason = grid ? "This grid is too large for a link." : "The input has not been read, so it has no link.";
    showOutcome(`${reason} Share it as a file.`, {
      tone: "notice",
      action: ["Download the file", () => downloadText(store)],
    });
    setOpen(false);
    return null;
  }

  const opener = button("Share", () => setOpen(Boolean(menu.hidden)), { "aria-expanded": "false" });
  const menu = h(
    "div",
    { class: "menu", hidden: true },
    copyButton("Copy link", link),
    button("Download the contest text", () => downloadText(store)),
    button("Download the picture (PNG)", downloadPicture),
  );

  /** @param {boolean} isOpen */
  function setOpen(isOpen) {
    if (!isOpen && menu.contains(document.activeElement)) opener.focus();
    menu.hidden = !isOpen;
    opener.setAttribute("aria-expanded", String(isOpen));
  }
  for (const name of ["pointerdown", "focusin"]) {
    document.addEventListener(
      name,
      ({ target }) => target === opener || menu.contains(/** @type {Node} */ (target)) || setOpen(false),
    );
  }
  document.addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false));
  return [opener, menu];
}
