// The whole page: the header, and the places.
import { useSignalEffect } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { catalogue } from "#bridge";
import { asHomework } from "../../state/homework.js";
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
const loadHomework = () => import("../learn/homework.jsx");
const loadOwn = () => import("../own/index.jsx");
const loadCheck = () => import("../check/index.jsx");
const loadGrade = () => import("../grade/index.jsx");

/** @param {{app: import("../../state/app.js").App, storage: import("../../storage/index.js").Storage}} props */
export function Page({ app, storage }) {
  const { place, homework } = app.route.value;
  const shownApp = useMemo(() => (homework ? asHomework(app, homework) : app), [homework]);
  useSignalEffect(() => {
    document.body.dataset.python = app.python.status.value.state;
    const [{ place, homework }, selection] = [app.route.value, app.store.selection.value];
    const title = OWN_TITLES[selection] ?? catalogue.problems[selection].title;
    document.title = `${place === "problem" ? title : `${homework ? "Homework:" : PLACES[place]} ${title}`} · Gridlens`;
  });
  useEffect(() => listenToKeys(app), []);
  return (
    <AppContext.Provider value={shownApp}>
      <StorageContext.Provider value={storage}>
        <Header />
        <main>
          <Place name="solve">
            <Solve />
          </Place>
          <Place name="learn">
            {homework ? (
              <OnDemand what="The statement" load={loadHomework}>
                {({ Homework }) => <Homework />}
              </OnDemand>
            ) : (
              <OnDemand what="The lesson" load={loadLearn}>
                {({ Learn }) => <Learn />}
              </OnDemand>
            )}
          </Place>
          <Place name="problem">
            <OnDemand what="Your problem" load={loadOwn}>
              {({ OwnProblem }) => <OwnProblem />}
            </OnDemand>
          </Place>
          <Place name="check">
            <OnDemand what="The checker" load={loadCheck}>
              {({ Check }) => <Check key={homework} />}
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
 * Solve always starts, as the input lives there, but a homework has no Solve.
 * @param {{name: import("../../state/navigation.js").Place, children: import("preact").ComponentChildren}} props
 */
function Place({ name, children }) {
  const { place, homework } = useApp().route.value;
  const isShown = place === name;
  const isStarted = useRef(false);
  isStarted.current ||= isShown || (name === "solve" && !homework);
  return (
    <div class={styles.place} id={name} inert={!isShown}>
      {isStarted.current && <Boundary what={PLACES[name]}>{children}</Boundary>}
    </div>
  );
}
