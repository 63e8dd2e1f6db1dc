// A tree to fill in, marked in the browser against the key from worksheet.py. It follows tree.js.

const FINGER_SCALE = 1.3; // at which a box is large enough to tap and to read on a phone
const TOUCH = matchMedia("(pointer: coarse)");

function shape(tag, parent, attributes = {}) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  parent.append(made);
  return made;
}

/** Read "3", "−0.5", "1/3", "-inf", "+∞" or "<= 2". The amount is NaN if it is no number. */
function readNumber(text) {
  const plain = text.toLowerCase().replace(/\s/g, "").replace(/[−–—]/g, "-").replace(",", ".")
    .replace(/<=|=</, "≤").replace(/>=|=>/, "≥")
    .replace(/(math\.|\\)?inf(inity|ty)?|∞|oo/, "Infinity");
  const [, sign = "", top, bottom = 1] = plain.match(/^([≤≥])?([^/]+)(?:\/([^/]+))?$/) ?? [];
  return { sign, amount: Number(top) / Number(bottom) };
}

function sameNumber(amount, text) {
  const other = readNumber(text).amount;
  return amount === other || Math.abs(amount / other - 1) < 1e-12;
}

/** Whether `typed` is the number in `text`, rounded to two decimal places or more, and not to zero. */
function isRounded(typed, text) {
  const places = Math.max(2, typed.match(/[.,](\d+)/)?.[1].length ?? 0);
  const { amount } = readNumber(typed);
  return amount !== 0 && !typed.includes("/") && Math.abs(amount - readNumber(text).amount) < 0.500001 / 10 ** places;
}

/** A box for a value, an α or a β, laid over the text that keeps its place in the picture. */
class NumberBox {
  constructor(layer, placeholder, kind, label) {
    this.placeholder = placeholder;
    this.kind = kind;
    placeholder.style.visibility = "hidden";
    this.holder = shape("foreignObject", layer, { class: kind === "value" ? "ml-value" : "ml-bound" });
    this.control = element("input", "", element("label", "", this.holder, kind === "value" ? "" : kind));
    Object.assign(this.control, { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: false });
    this.control.setAttribute("aria-label", label);
  }

  place() {
    const text = this.placeholder.getBBox();
    const anchor = this.placeholder.getAttribute("text-anchor");
    const stacked = anchor === "middle" && this.kind !== "value";
    const width = text.width + 6;
    const height = stacked ? 13 : 16;
    const x = text.x - { start: -3, middle: 3, end: 9 }[anchor];
    const y = text.y + (text.height - height) / 2;
    for (const [name, value] of Object.entries({ x, y, width, height })) this.holder.setAttribute(name, value);
  }

  get entry() {
    return this.control.value;
  }

  get filled() {
    return this.entry.trim() !== "";
  }

  set(answer) {
    this.control.value = answer;
  }

  /** What is wrong with this box, or "" if nothing is. */
  fault(item) {
    const { sign, amount } = readNumber(this.control.value);
    if (Number.isNaN(amount)) return "That is not a number. Type one such as 3, -2, 0.5, inf or -inf.";
    if (!item.accepted.some((text) => sameNumber(amount, text))) {
      const rounded = item.may_round && isRounded(this.control.value, item.accepted[0]);
      if (!rounded) return item.slips.find(([text]) => sameNumber(amount, text))?.[1] ?? item.hint;
    }
    return sign && sign !== item.sign ? `The number is right, but ${sign} does not belong before it.` : "";
  }
}

/** A branch that a click, or the space bar, cuts and restores. */
class Branch {
  constructor(layer, path, label) {
    this.path = path;
    this.kind = "branch";
    this.holder = this.control = shape("g", layer, {
      class: "ml-branch", role: "checkbox", tabindex: 0, "aria-checked": false, "aria-label": `Cut ${label}`,
    });
    shape("path", this.holder, { class: "ml-reach", d: path.getAttribute("d") });
    this.knob = shape("g", this.holder);
    shape("circle", this.knob, { r: 3 });
    shape("path", this.knob, { class: "ml-cross", d: "M-5-5 5 5M-5 5 5-5" });
    this.holder.addEventListener("click", () => this.toggle());
    this.holder.addEventListener("keydown", (event) => {
      if (event.key !== " ") return;
      event.preventDefault();
      this.toggle();
    });
  }

  place() {
    const { x, y } = this.path.getPointAtLength(this.path.getTotalLength() * 0.38);
    this.knob.setAttribute("transform", `translate(${x} ${y})`);
  }

  get entry() {
    return this.filled ? "cut" : "";
  }

  get filled() {
    return this.holder.getAttribute("aria-checked") === "true";
  }

  set(answer) {
    this.holder.setAttribute("aria-checked", answer === "cut");
  }

  toggle() {
    this.set(this.filled ? "tried" : "cut");
    this.holder.dispatchEvent(new Event("input", { bubbles: true }));
  }

  fault(item) {
    if (this.filled === (item.answer === "cut")) return "";
    return `${this.filled ? "You cut it, but the search tries it." : "The search never tries it."} ${item.hint}`;
  }
}

class Worksheet {
  constructor(parent, sheet, say) {
    Object.assign(this, { sheet, say, fields: [], revealed: 0 });
    this.tree = new TreeView(parent, sheet.svg, sheet.description);
    this.tree.svg.setAttribute("role", "group"); // an image could hold no controls
    const { width, height } = this.tree.size; // as tall as the tree is when it fills the width
    const fitted = `clamp(${height * READABLE}px, ${(100 * height) / width}cqw, ${height * 1.3}px)`;
    this.tree.frame.style.height = `min(560px, 65vh, ${TOUCH.matches ? `${height * FINGER_SCALE}px` : fitted})`;
    this.tree.smallestFit = 0.7;
    this.layer = shape("g", this.tree.svg.querySelector("g.graph"));
    this.layer.addEventListener("pointerdown", (event) => {
      if (event.pointerType === "mouse") event.stopPropagation(); // it selects text, and does not drag
    });
    this.key = new Map(sheet.key.map((item) => [`${item.kind} ${item.vertex}`, item]));
    this.addFields(0, []);
    this.watcher = new ResizeObserver(() => {
      if (this.tree.frame.clientWidth) this.fields.forEach((field) => field.place());
    });
    this.watcher.observe(this.tree.frame);
    this.restore();
  }

  /** The work is stored under the sheet's id, so that it outlasts the page and the kernel. */
  get storageKey() {
    return `minimax-lessons practice ${this.sheet.id}`;
  }

  store() {
    const entries = this.fields.map((field) => field.entry);
    const shown = this.fields.map((field) => field.holder.classList.contains("ml-revealed"));
    try {
      if (!entries.some(Boolean)) localStorage.removeItem(this.storageKey);
      else localStorage.setItem(this.storageKey, JSON.stringify({ entries, shown, revealed: this.revealed }));
    } catch {
      this.say("This browser stores nothing for this page, so a reload will lose your work.");
    }
  }

  restore() {
    let work;
    try {
      work = JSON.parse(localStorage.getItem(this.storageKey));
    } catch {
      // Storage is turned off. `store` says so at the first entry.
    }
    if (work?.entries?.length !== this.fields.length) return this.say("");
    this.fill(work);
    this.say("Your earlier work on this tree was restored. Press Clear to start again.");
  }

  fill({ entries, shown, revealed }) {
    this.revealed = revealed;
    this.fields.forEach((field, index) => {
      field.set(entries[index] ?? "");
      field.holder.classList.toggle("ml-revealed", Boolean(shown[index]));
    });
    this.repaint();
  }

  clear() {
    this.fill({ entries: [], shown: [], revealed: 0 });
    this.current = undefined;
    this.say("");
    this.store();
  }

  /** Do what Tab does, for a screen without that key. */
  next() {
    const open = this.fields.filter((field) => field.holder.style.display !== "none");
    this.goTo(open[(open.indexOf(this.current) + 1) % open.length]);
  }

  goTo(field) {
    this.show(field);
    field.control.focus();
  }

  /** Fields go in the search's order, which is then Tab's. `above` holds the branches to here. */
  addFields(vertex, above) {
    const { name, children } = this.sheet.vertices[vertex];
    if (!children.length) return;
    const texts = (role) => this.tree.parts.get(`n${vertex}`).querySelectorAll(`text.ml-fill-${role}`);
    const addBox = (text, kind, label) => this.add(new NumberBox(this.layer, text, kind, label), vertex, above);
    const addBounds = () => texts("note").forEach((text, half) => addBox(text, "αβ"[half], `${"αβ"[half]} at ${name}`));
    if (this.sheet.bounds === "given") addBounds();
    for (const child of children) {
      const path = this.tree.parts.get(`e${child}`).querySelector("path");
      const label = `branch ${this.sheet.vertices[child].move} of ${name}`;
      const branch = this.sheet.prunes && this.add(new Branch(this.layer, path, label), child, above);
      this.addFields(child, branch ? [...above, branch] : above);
    }
    if (this.sheet.bounds === "final") addBounds();
    addBox(texts("value")[0], "value", `value of ${name}`);
  }

  /** A field has no item in the key if the search never gets there. */
  add(field, vertex, above) {
    this.fields.push(Object.assign(field, { vertex, above, item: this.key.get(`${field.kind} ${vertex}`) }));
    field.control.addEventListener("focus", () => {
      this.current = field;
      if (field.control.matches(":focus-visible")) this.show(field); // a branch must not move while it is clicked
    });
    field.holder.addEventListener("input", () => {
      field.holder.classList.remove("ml-revealed");
      this.repaint();
      this.say("");
      this.store();
    });
    return field;
  }

  /** Pan, and on a touch screen zoom in, until a field can be seen and used. */
  show(field) {
    const { tree } = this;
    if (!tree.scale) return;
    const place = () => (field.knob ?? field.holder).getBoundingClientRect();
    if (TOUCH.matches && tree.scale < FINGER_SCALE) tree.zoomAround(place(), FINGER_SCALE / tree.scale);
    const [part, frame] = [place(), tree.frame.getBoundingClientRect()];
    const shift = (low, high) =>
      part[low] < frame[low] || part[high] > frame[high] ? (frame[low] + frame[high] - part[low] - part[high]) / 2 : 0;
    tree.pan(shift("left", "right"), shift("top", "bottom"));
    tree.followed = field.vertex;
  }

  /** Grey out what is cut, and take away all marking. */
  repaint(solved = false) {
    const cut = new Set();
    for (const field of this.fields) {
      const gone = field.above.some((branch) => branch.filled);
      if (gone || (field.kind === "branch" && field.filled)) cut.add(field.vertex);
      field.holder.style.display = gone ? "none" : "";
      field.control.removeAttribute("aria-invalid");
    }
    this.sheet.vertices.forEach(({ best }, vertex) => {
      for (const part of [`n${vertex}`, `e${vertex}`].map((id) => this.tree.parts.get(id)).filter(Boolean)) {
        part.dataset.look = cut.has(vertex) ? "cut" : "";
        part.classList.toggle("ml-best", solved && best);
      }
    });
  }

  /** The fields that are not yet right, in the search's order. */
  unfinished() {
    return this.fields.filter((field) => field.item && field.fault(field.item));
  }

  check() {
    const unfinished = this.unfinished();
    if (!unfinished.length) return this.finish("");
    // A branch left uncut is an error only once the student has worked on past it.
    const reached = this.fields.findLastIndex((field) => field.filled);
    const passed = (field) => field.kind === "branch" && this.fields.indexOf(field) < reached;
    const wrong = unfinished.find((field) => field.filled || passed(field));
    const field = wrong ?? unfinished[0];
    this.repaint();
    this.goTo(field);
    if (!wrong) return this.say(`Nothing is wrong so far. Next comes the ${field.item.label}.`);
    field.control.setAttribute("aria-invalid", true);
    this.say(`✗ The first error is the ${field.item.label}. ${field.fault(field.item)}`, "wrong");
  }

  reveal() {
    const [field] = this.unfinished();
    if (!field) return this.finish("");
    field.set(field.item.answer);
    field.holder.classList.add("ml-revealed");
    this.revealed++;
    this.store();
    this.repaint();
    this.show(field);
    const sentence = `The ${field.item.label}: ${field.item.reason} `;
    return this.unfinished().length ? this.say(sentence) : this.finish(sentence);
  }

  finish(lead) {
    const help = this.revealed ? `, with ${this.revealed} ${this.revealed > 1 ? "steps" : "step"} revealed` : "";
    this.repaint(true);
    this.say(`${lead}✓ Solved${help}. ${this.sheet.outcome}`, "solved");
  }

  remove() {
    this.watcher.disconnect();
    this.tree.watcher.disconnect();
    this.tree.frame.remove();
  }
}

function render({ model, el }) {
  const root = element("div", "ml-widget ml-practice", el);
  shareKeys(root);
  root.setAttribute("role", "group");
  root.setAttribute("aria-label", "Practice tree");
  const rules = element("p", "ml-rules", root, model.get("sheet").rules);
  const keys = model.get("sheet").prunes ? "Tab goes forward, Space cuts," : "Tab goes forward,";
  element("span", "ml-for-keys", rules, ` ${keys} and Enter checks.`);
  const body = element("div", "ml-body", root);
  const controls = element("div", "ml-controls", root);
  const sentence = element("p", "ml-sentence", root);
  sentence.setAttribute("aria-live", "polite");
  let worksheet;

  function say(text, mood = "") {
    sentence.textContent = text;
    sentence.dataset.mood = mood;
  }

  function start() {
    worksheet?.remove();
    worksheet = new Worksheet(body, model.get("sheet"), say);
  }

  function deal() {
    say("Dealing… If no tree comes, wait for any running cell, or run this cell again.");
    model.set("deals", model.get("deals") + 1);
    model.save_changes();
  }

  button(controls, "Check", "Check my work", () => worksheet.check()).className = "ml-primary";
  button(controls, "Next", "Next box or branch", () => worksheet.next()).className = "ml-for-touch";
  button(controls, "Reveal a step", "Reveal a step", () => worksheet.reveal());
  button(controls, "Clear", "Clear my work", () => worksheet.clear());
  button(controls, "New tree", "New tree", deal);
  button(controls, "−", "Zoom out", () => worksheet.tree.zoom(1 / 1.3)).className = "ml-apart";
  button(controls, "+", "Zoom in", () => worksheet.tree.zoom(1.3));
  button(controls, "Fit", "Fit the whole tree", () => worksheet.tree.fit());
  body.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || isShortcut(event)) return;
    event.preventDefault();
    worksheet.check();
  });
  model.on("change:sheet", start);
  start();
  return () => {
    model.off("change:sheet", start);
    worksheet.remove();
  };
}

export default { render };
