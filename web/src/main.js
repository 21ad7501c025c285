// Makes the parts and joins them. docs/architecture.md follows the data through them.
import "./dom/base.css";
import "./dom/controls.css";
import { h, render } from "preact";
import { Page } from "./places/shell/page.jsx";
import { OPENING_PROBLEM } from "./problems/index.js";
import { PythonClient } from "./runtime/client.js";
import { createApp } from "./state/app.js";
import { browser } from "./storage/browser.js";
import { startStorage } from "./storage/index.js";

// Saved work usually opens sooner than this, and then the sample never flashes by.
const PATIENCE_WITH_STORAGE_MS = 500;

const python = new PythonClient();
python.start();
const app = createApp(python, OPENING_PROBLEM);
const storage = startStorage(app, browser());

Promise.race([storage.started, new Promise((resolve) => setTimeout(resolve, PATIENCE_WITH_STORAGE_MS))]).finally(() => {
  document.getElementById("not-started")?.remove();
  render(h(Page, { app, storage }), /** @type {HTMLElement} */ (document.getElementById("app")));
});
