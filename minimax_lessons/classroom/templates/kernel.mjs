// JupyterLite starts Python with this module's loadPyodide. It adds what browser.py needs.
import { loadPyodide as loadPlainPyodide } from "./pyodide.mjs";
import { instance as loadGraphviz } from "./viz.js";

const SIGALRM = 14;
const REPEAT = 50; // milliseconds until the alarm rings again, in case code catches it

// Running Python often reads element 0 of its interrupt buffer, and takes it as a signal.
// So a buffer whose element looks at the clock is an alarm that needs no thread.
let deadline = Infinity;
let reads = 0;
const alarmClock = {
  get 0() {
    if (++reads % 16 || deadline === Infinity || performance.now() < deadline) return 0;
    deadline = performance.now() + REPEAT;
    return SIGALRM;
  },
  set 0(_) {},
};

/** Ring in this many seconds. Returns the seconds that the alarm had left before. */
function alarm(seconds) {
  const left = (deadline - performance.now()) / 1000;
  deadline = performance.now() + 1000 * seconds;
  return left;
}

export async function loadPyodide(options) {
  const [pyodide, graphviz] = await Promise.all([loadPlainPyodide(options), loadGraphviz()]);
  const svg = (dot) => graphviz.renderString(dot, { format: "svg" });
  pyodide.registerJsModule("minimax_site", { alarm, svg });
  pyodide.setInterruptBuffer(alarmClock);

  // A library is fetched when a cell imports it. `nash` needs SciPy, which is large.
  const loadImports = pyodide.loadPackagesFromImports;
  pyodide.loadPackagesFromImports = async (code) => {
    if (/\bnash\(/.test(code)) await pyodide.loadPackage("nashpy");
    return loadImports(code);
  };
  return pyodide;
}
