// `node pyodide.mjs SCRIPT ARGUMENTS...` runs a Python script under Pyodide, in the current folder.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, ...rest] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/here", process.cwd());
pyodide.FS.chdir("/here");
pyodide.runPython(`import sys; sys.argv = ${JSON.stringify(["script", ...rest])}`);
pyodide.runPython(readFileSync(script, "utf8"));
