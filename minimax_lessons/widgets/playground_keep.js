// Keeps the playground's work, by writing it into the cell as the arguments of `playground(...)`.

const WIDGET = "application/vnd.jupyter.widget-view+json";
const STRING = String.raw`"""(?:[^\\]|\\[^])*?"""|'''(?:[^\\]|\\[^])*?'''|"(?!"")(?:[^"\\\n]|\\.)*"|'(?!'')(?:[^'\\\n]|\\.)*'`;
const ARGUMENT = String.raw`(?:\w+\s*=\s*)?(?:${STRING}|\{[\s:,]*(?:(?:${STRING})[\s:,]*)*\})`;
// A call whose arguments are all written out. Any other call is the user's code, and is left alone.
const CALL = new RegExp(String.raw`^([^#"'\n]*?)\bplayground\(\s*(?:${ARGUMENT}\s*(?:,\s*)?)*\)`, "gm");

// The Python call that makes a playground with this work. A JSON string is a Python string too.
function callFor({ text, code, menus }, example) {
  const choices = Object.entries(menus).sort().map((pair) => pair.map((word) => JSON.stringify(word)).join(": "));
  const parts = [
    text !== example && JSON.stringify(text),
    code && `code=${JSON.stringify(code)}`,
    choices.length && `menus={${choices.join(", ")}}`,
  ];
  return `playground(${parts.filter(Boolean).join(", ")})`;
}

class Keeper {
  constructor(model) {
    this.owner = model.get("owner");
    this.example = model.get("example");
    this.call = callFor(model.get("work"), this.example);
    this.document = model.widget_manager?.context; // JupyterLab, Notebook and JupyterLite have one
  }

  // The model of the cell that shows this playground, where the page lets us reach it.
  get cell() {
    const isOurs = (output) => output.data?.[WIDGET]?.model_id === this.owner;
    const cells = [...(this.document?.model.cells ?? [])];
    const found = cells.filter((cell) => cell.outputs?.toJSON().some(isOurs));
    return found.length === 1 ? found[0] : undefined;
  }

  // A reload loses what the notebook has not saved, so the browser's tab holds a draft too.
  get key() {
    return `ml-playground ${this.document?.path ?? location.pathname} ${this.cell?.id}`;
  }

  get draft() {
    try {
      return JSON.parse(sessionStorage.getItem(this.key));
    } catch {
      return null; // the browser allows no storage
    }
  }

  // Work from before a reload, if this playground holds that work or what it began from.
  lostWork() {
    const draft = this.draft;
    if (!draft || draft.page === performance.timeOrigin) return null;
    return [draft.saved, callFor(draft.work, this.example)].includes(this.call) ? draft.work : null;
  }

  // Returns whether the work is in the cell.
  keep(work) {
    const page = performance.timeOrigin;
    const draft = this.draft;
    const unsaved = draft?.page === page && this.document?.model.dirty !== false;
    try {
      sessionStorage.setItem(this.key, JSON.stringify({ page, work, saved: unsaved ? draft.saved : this.call }));
    } catch {
      // The cell still gets the work.
    }
    this.call = callFor(work, this.example);
    const source = this.cell?.sharedModel;
    const calls = [...(source?.getSource() ?? "").matchAll(CALL)];
    if (calls.length !== 1) return false;
    const [{ 0: whole, 1: before, index }] = calls;
    if (whole !== before + this.call) source.updateSource(index + before.length, index + whole.length, this.call);
    return true;
  }
}
