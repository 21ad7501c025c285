// Pyodide as it comes, with micropip: the yardstick for start-up, and where the solvers are timed.
import { loadPyodide } from "../../node_modules/pyodide/pyodide.mjs";

const wheels = new URL(location.href).searchParams;
self.pyodide = await loadPyodide();
await self.pyodide.loadPackage(wheels.get("micropip"));
await self.pyodide.pyimport("micropip").install.callKwargs(wheels.get("gridlens"), { deps: false });
postMessage(self.pyodide.runPython("import gridlens; str(gridlens.solve('1 3\\n009\\n'))"));
