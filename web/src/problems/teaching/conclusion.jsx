import { Switch } from "../../dom/controls.jsx";
import { useApp } from "../../state/hooks.js";

/**
 * What a step draws from its diagrams. A class should get there first, so Hide covers it.
 * @param {{children: import("preact").ComponentChildren}} props
 */
export function Conclusion({ children }) {
  const { isHidden } = useApp().settings;
  if (!isHidden.value) return <>{children}</>;
  return (
    <p class="covered">
      Hide is on, and covers this step's conclusion.
      <Switch setting={isHidden}>Hide answers</Switch>
    </p>
  );
}
