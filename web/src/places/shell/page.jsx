// The whole page: the header, and the places.
import { useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { catalogue } from "#bridge";
import { AppContext, useApp } from "../../state/hooks.js";
import { OWN_TITLES } from "../../state/own-names.js";
import { StorageContext } from "../../storage/hooks.js";
import { Boundary } from "../boundary.jsx";
import { HistoryDialog } from "../history/open.jsx";
import { Messages } from "../messages.jsx";
import { OnDemand } from "../on-demand.jsx";
import { Solve } from "../solve/index.jsx";
import { Header, PLACES } from "./header.jsx";
import { listenToKeys } from "./keys.js";
import styles from "./page.module.css";

const loadLearn = () => import("../learn/index.jsx");
const loadOwn = () => import("../own/index.jsx");
const loadCheck = () => import("../check/index.jsx");
const loadGrade = () => import("../grade/index.jsx");

/** @param {{app: import("../../state/app.js").App, storage: import("../../storage/index.js").Storage}} props */
export function Page({ app, storage }) {
  const { place } = app.route.value;
  useSignalEffect(() => {
    document.body.dataset.python = app.python.status.value.state;
    const [{ place }, selection] = [app.route.value, app.store.selection.value];
    const title = OWN_TITLES[selection] ?? catalogue.problems[selection].title;
    document.title = `${place === "problem" ? title : `${PLACES[place]} ${title}`} · Gridlens`;
  });
  useEffect(() => listenToKeys(app), []);
  return (
    <AppContext.Provider value={app}>
      <StorageContext.Provider value={storage}>
        <Header />
        <main>
          <Place name="solve">
            <Solve />
          </Place>
          <Place name="learn">
            <OnDemand what="The lesson" load={loadLearn}>
              {({ Learn }) => <Learn />}
            </OnDemand>
          </Place>
          <Place name="problem">
            <OnDemand what="Your problem" load={loadOwn}>
              {({ OwnProblem }) => <OwnProblem />}
            </OnDemand>
          </Place>
          <Place name="check">
            <OnDemand what="The checker" load={loadCheck}>
              {({ Check }) => <Check />}
            </OnDemand>
          </Place>
          <Place name="grade">
            <OnDemand what="The gradebook" load={loadGrade}>
              {({ Grade }) => <Grade />}
            </OnDemand>
          </Place>
          {place !== "solve" && <Messages isFloating />}
        </main>
        <HistoryDialog />
      </StorageContext.Provider>
    </AppContext.Provider>
  );
}

/**
 * A place starts at its first visit, and then stays, so that moving loses no zoom, scrolling or running check.
 * Solve always starts, as the input lives there.
 * @param {{name: import("../../state/navigation.js").Place, children: import("preact").ComponentChildren}} props
 */
function Place({ name, children }) {
  const isShown = useApp().route.value.place === name;
  const isStarted = useRef(name === "solve");
  isStarted.current ||= isShown;
  return (
    <div class={styles.place} id={name} inert={!isShown}>
      {isStarted.current && <Boundary what={PLACES[name]}>{children}</Boundary>}
    </div>
  );
}
