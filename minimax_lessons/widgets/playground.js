// The playground's form. It follows playground_keep.js.

const PAUSE = 250; // milliseconds without typing, before Python reads the box
const FOR_ALPHABETA = ["Cut when", "Show α and β"];

function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function field(parent, name, tag, properties) {
  const label = add(parent, "label");
  add(label, "span", { textContent: name });
  return add(label, tag, { ariaLabel: name, ...properties });
}

// The form keeps the keys for typing and choosing. Save, run and Esc go on to the notebook.
function keepOwnKeys(event) {
  const forNotebook = event.ctrlKey || event.metaKey || event.key === "Escape";
  const runs = event.key === "Enter" && (event.shiftKey || event.altKey);
  if (!forNotebook && !runs) event.stopPropagation();
  if (event.key === "Escape") event.target.closest(".jp-Cell")?.focus({ preventScroll: true });
}

function render({ model, el }) {
  const root = add(el, "div", { className: "ml-playground" });
  const editor = add(root, "div", { className: "ml-editor" });
  const plain = { spellcheck: false, autocapitalize: "off" };
  const boxes = {
    text: field(editor, "Tree", "textarea", { rows: 7, ...plain }),
    code: field(editor, "Python code", "textarea", { rows: 14, wrap: "off", ...plain }),
  };
  const choices = add(root, "div", { className: "ml-menus" });
  const actions = add(root, "div", { className: "ml-actions" });
  const run = button("Run my code", "run");
  const back = button("Back to my tree", "back");
  const menus = {};
  for (const [name, options] of model.get("options")) {
    menus[name] = field(name === "File" ? actions : choices, name, "select");
    for (const option of options) add(menus[name], "option", { textContent: option });
  }
  button("Save", "save");
  run.className = "ml-primary";
  const status = add(root, "div", { className: "ml-report", role: "status" });
  const lines = {};
  for (const part of ["understood", "problem", "note"]) lines[part] = add(status, "p", { className: `ml-${part}` });
  lines.printed = add(root, "pre", { className: "ml-printed", ariaLabel: "What your code printed", tabIndex: 0 });
  const kept = add(root, "p", { className: "ml-kept", hidden: true });
  const copy = field(root, "To keep this work, use this call in a cell", "input", { readOnly: true });
  copy.parentNode.hidden = true;
  copy.addEventListener("focus", () => copy.select());

  const keeper = new Keeper(model);
  let timer;

  function button(textContent, name) {
    const onclick = () => {
      send();
      model.send({ button: name });
    };
    return add(actions, "button", { textContent, onclick });
  }

  function read() {
    const changed = Object.entries(menus).filter(([, menu]) => menu.selectedIndex > 0);
    const chosen = Object.fromEntries(changed.map(([name, menu]) => [name, menu.value]));
    return { text: boxes.text.value, code: boxes.code.value, menus: chosen };
  }

  function fill(work) {
    for (const [name, box] of Object.entries(boxes)) if (box.value !== work[name]) box.value = work[name];
    for (const [name, menu] of Object.entries(menus)) menu.value = work.menus[name] ?? menu.options[0].value;
    arrange();
  }

  // Show only the controls that matter for what is chosen.
  function arrange() {
    const watching = menus["I want to"].value === "watch my code";
    const prunes = menus.Algorithm.value === "alphabeta";
    boxes.text.parentNode.hidden = watching;
    boxes.code.parentNode.hidden = run.hidden = !watching;
    for (const [name, menu] of Object.entries(menus)) {
      if (name === "I want to" || name === "File") continue;
      menu.parentNode.hidden = watching || (FOR_ALPHABETA.includes(name) && !prunes);
    }
  }

  function send() {
    clearTimeout(timer);
    model.set("work", read());
    model.save_changes();
  }

  function edited() {
    arrange();
    const inCell = keeper.keep(read());
    kept.textContent = "Your work is written into the cell above. Save the notebook to keep it.";
    kept.hidden = !inCell;
    copy.parentNode.hidden = inCell;
    copy.value = keeper.call;
    clearTimeout(timer);
    timer = setTimeout(send, PAUSE);
  }

  function report() {
    const said = model.get("report");
    for (const [part, line] of Object.entries(lines)) {
      line.textContent = said[part] ?? "";
      line.hidden = !said[part];
    }
    if (!said.dealt && document.activeElement === back) menus["I want to"].focus();
    back.hidden = !said.dealt;
  }

  root.addEventListener("input", edited);
  root.addEventListener("keydown", keepOwnKeys);
  model.on("change:report", report);
  const lost = keeper.lostWork();
  fill(lost ?? model.get("work"));
  if (lost) edited();
  report();
  return () => {
    clearTimeout(timer);
    model.off("change:report", report);
  };
}

export default { render };
