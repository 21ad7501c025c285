import { catalogue } from "#bridge";
import { Button } from "../../dom/controls.jsx";
import { ICONS, IconButton } from "../../dom/icons.jsx";
import { switchTheme } from "../../dom/theme.js";
import { useApp } from "../../state/hooks.js";
import { HOMEWORK_PLACES, placesOf } from "../../state/navigation.js";
import { OWN, OWN_TITLES } from "../../state/own-names.js";
import styles from "./header.module.css";
import { ShareMenu } from "./share-menu.jsx";

/** @import { Place } from "../../state/navigation.js" */

/** @type {Record<Place, string>} */
export const PLACES = { solve: "Solve", learn: "Learn", problem: "Problem", check: "Check", grade: "Grade" };

export function Header() {
  const { store, route, go } = useApp();
  const selection = store.selection.value;
  const { homework } = route.value;
  function openOwn() {
    store.select(OWN);
    if (route.peek().place !== "problem") go("problem");
  }
  return (
    <header class={styles.header}>
      <h1>
        <span class={styles.logo} />
        Gridlens
      </h1>
      {homework ? (
        <p class={styles.homework}>
          <span>Homework</span> <b>{catalogue.problems[selection].title}</b>
        </p>
      ) : (
        <nav class="segments" aria-label="Problem">
          {Object.entries(catalogue.problems).map(([name, { title }]) => (
            <Button aria-pressed={selection === name} onClick={() => store.select(name)}>
              {title}
            </Button>
          ))}
          <Button
            class={styles.own}
            data-testid="open-own"
            aria-label={OWN_TITLES[OWN]}
            aria-pressed={selection === OWN}
            onClick={openOwn}
          >
            {OWN_TITLES[OWN]}
          </Button>
        </nav>
      )}
      <nav class={styles.places} aria-label="Place">
        {(homework ? HOMEWORK_PLACES : placesOf(selection)).map((place) => (
          <Button
            key={place}
            data-testid={`open-${place}`}
            aria-current={route.value.place === place ? "page" : undefined}
            onClick={() => route.value.place === place || go(place)}
          >
            {homework && place === "learn" ? "Statement" : PLACES[place]}
          </Button>
        ))}
      </nav>
      <div class={styles.actions}>
        <ShareMenu />
        <IconButton
          class={styles.theme}
          icon={ICONS.theme}
          label="Switch between light and dark"
          onClick={switchTheme}
        />
      </div>
    </header>
  );
}
