import { catalogue } from "#bridge";
import { Button } from "../../dom/controls.jsx";
import { ICONS, IconButton } from "../../dom/icons.jsx";
import { switchTheme } from "../../dom/theme.js";
import { useApp } from "../../state/hooks.js";
import styles from "./header.module.css";
import { ShareMenu } from "./share-menu.jsx";

/** @import { Place } from "../../state/navigation.js" */

/** @type {Record<Place, string>} */
export const PLACES = { solve: "Solve", learn: "Learn", check: "Check", grade: "Grade" };

export function Header() {
  const { store, route, go } = useApp();
  const places = /** @type {Place[]} */ (Object.keys(PLACES));
  return (
    <header class={styles.header}>
      <h1>
        <span class={styles.logo} />
        Gridlens
      </h1>
      <nav class="segments" aria-label="Problem">
        {Object.entries(catalogue.problems).map(([name, { title }]) => (
          <Button aria-pressed={store.problem.value === name} onClick={() => store.select(name)}>
            {title}
          </Button>
        ))}
      </nav>
      <nav class={styles.places} aria-label="Place">
        {places.map((place) => (
          <Button
            data-testid={`open-${place}`}
            aria-current={route.value.place === place ? "page" : undefined}
            onClick={() => route.value.place === place || go(place)}
          >
            {PLACES[place]}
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
