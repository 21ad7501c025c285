// Installs what a command needs, inside the checkout, and only when it is missing or outdated.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ask, Failure, readJson, root, run, stamp } from "./shell.js";

const environment = join(root, ".venv");
export const python = join(environment, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");

export function installNodePackages() {
  const { dependencies, devDependencies } = readJson(join(root, "package.json"));
  const isInstalled = Object.entries({ ...dependencies, ...devDependencies }).every(([name, version]) => {
    const manifest = join(root, "node_modules", name, "package.json");
    return existsSync(manifest) && readJson(manifest).version === version;
  });
  if (isInstalled) return;
  const npm = process.env.npm_execpath;
  if (!npm) throw new Failure("run this through npm, as in: npm start");
  // These flags undo what an outer npm passes down while it prepares a git dependency.
  const flags = ["--global=false", "--include=dev", "--ignore-scripts", "--dry-run=false"];
  run(process.execPath, [npm, "ci", ...flags, "--no-audit", "--no-fund"]);
}

/** @param {"build" | "test" | "bench"} group a dependency group in pyproject.toml */
export function installPythonPackages(group) {
  if (ask(python, ["-c", "import pip"]) === null) {
    const [program, ...args] = systemPython();
    run(program, [...args, "-m", "venv", "--clear", environment], {
      advice: "On Debian and Ubuntu, install python3-venv first.",
    });
  }
  const installed = stamp(join(environment, `${group}.stamp`), [root, readFileSync(join(root, "pyproject.toml"))]);
  if (installed.isFresh) return;
  // Older versions of pip cannot read dependency groups themselves.
  const listing = `import sys, tomllib
print(*tomllib.load(open("pyproject.toml", "rb"))["dependency-groups"][sys.argv[1]])`;
  const requirements = ask(python, ["-c", listing, group])?.split(" ") ?? [];
  pip(["install", ...requirements, ...(group === "test" ? ["--editable", "."] : [])]);
  installed.save();
}

/** @param {string[]} args */
export function pip(args) {
  run(python, ["-m", "pip", ...args, "--quiet", "--quiet", "--disable-pip-version-check"]);
}

function systemPython() {
  const named = process.env.GRIDLENS_PYTHON;
  const versioned = [14, 13, 12, 11].map((minor) => [`python3.${minor}`]);
  const candidates = named ? [[named]] : [["python3"], ["python"], ["py", "-3"], ...versioned];
  const isRecent = "import sys; sys.exit(sys.version_info < (3, 11))";
  const found = candidates.find(([program, ...args]) => ask(program, [...args, "-c", isRecent]) !== null);
  if (!found) throw new Failure("Python 3.11 or later is needed. Put it on PATH, or name it in GRIDLENS_PYTHON.");
  return found;
}
