// A Graphviz tree on the page: zoom, pan, and text that can change without a new layout.
// The ml-fill-* classes come from with_classes in drawing/dot.py.

const READABLE = 0.85; // the scale at which a tree that does not fit is shown

function element(tag, className, parent, text) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  if (text !== undefined) made.textContent = text;
  parent?.append(made);
  return made;
}

function button(parent, text, label, onClick) {
  const made = element("button", "", parent, text);
  made.type = "button";
  made.title = label;
  made.setAttribute("aria-label", label);
  made.addEventListener("click", onClick);
  return made;
}

/** Keep plain keys inside a widget, where `x` would cut the cell. Save and run still work, and Esc leaves. */
function shareKeys(root) {
  root.addEventListener("keydown", (event) => {
    if (event.key === "Escape") root.parentElement.closest("[tabindex]")?.focus({ preventScroll: true });
    else if (!isShortcut(event)) event.stopPropagation();
  });
}

function isShortcut(event) {
  return event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && event.key === "Enter");
}

class TreeView {
  constructor(parent, source, description) {
    this.frame = element("div", "ml-tree", parent);
    this.frame.innerHTML = source; // made by Graphviz, which has escaped all text
    this.svg = this.frame.querySelector("svg");
    this.svg.setAttribute("role", "img");
    this.svg.setAttribute("aria-label", description);
    this.svg.removeAttribute("width");
    this.svg.removeAttribute("height");
    const { width, height } = this.svg.viewBox.baseVal;
    this.size = { width, height };
    this.frame.style.height = `${Math.max(240, Math.min(460, height * 1.25))}px`;
    this.parts = new Map();
    for (const part of this.svg.querySelectorAll("[id]")) {
      this.parts.set(part.id, part);
      part.dataset.part = part.id;
      part.removeAttribute("id"); // a notebook may hold many trees
    }
    this.centre = { x: width / 2, y: height / 2 };
    this.scale = null; // pixels to a point; null until the tree is on the page
    this.smallestFit = READABLE; // a tree that would fit only at a smaller scale is shown in part
    this.zoomed = false; // whether the user chose the scale
    this.listen();
  }

  /** Show a vertex's value, note, look ("waiting", "cut", ...) and whether it is on the best line. */
  update(index, { value, note, look, best }) {
    const node = this.parts.get(`n${index}`);
    const valueText = node.querySelector("text.ml-fill-value");
    if (valueText.textContent !== value) valueText.textContent = value;
    const [first, ...rest] = note.split(" ");
    node.querySelectorAll("text.ml-fill-note").forEach((text, half) => {
      text.textContent = half ? rest.join(" ") : first;
    });
    for (const kind of "nefg") {
      const part = this.parts.get(kind + index);
      if (!part) continue;
      part.dataset.look = look;
      part.classList.toggle("ml-best", best);
    }
  }

  /** Anchor changing text by its middle or its inner end, so that it stays put at any length. */
  anchor() {
    const moves = [];
    for (const node of this.svg.querySelectorAll("g.node")) {
      const value = node.querySelector("text.ml-fill-value");
      if (!value) continue;
      const box = node.querySelector("polygon, path, ellipse").getBBox();
      const middle = box.x + box.width / 2;
      const shared = value.previousElementSibling?.getAttribute("y") === value.getAttribute("y");
      if (!shared) moves.push([value, middle, "middle"]);
      const [left, right] = node.querySelectorAll("text.ml-fill-note");
      if (!right) continue;
      const gap = node.querySelector("ellipse") ? 29 : 27;
      const beside = left.getAttribute("y") === right.getAttribute("y");
      moves.push(beside ? [left, middle - gap, "end"] : [left, middle, "middle"]);
      moves.push(beside ? [right, middle + gap, "start"] : [right, middle, "middle"]);
    }
    for (const [text, x, anchor] of moves) {
      text.setAttribute("x", x);
      text.setAttribute("text-anchor", anchor);
    }
  }

  fitting() {
    const { clientWidth, clientHeight } = this.frame;
    return Math.min(Math.max(1.35, clientHeight / 300), clientWidth / this.size.width, clientHeight / this.size.height);
  }

  fit() {
    this.centre = { x: this.size.width / 2, y: this.size.height / 2 };
    this.scale = this.fitting();
    this.smallestFit = 0;
    this.zoomed = false;
    this.paint();
  }

  rescale(factor) {
    this.scale = Math.min(5, Math.max(this.fitting() / 2, this.scale * factor));
    this.zoomed = true;
  }

  zoom(factor) {
    this.rescale(factor);
    this.follow(this.followed);
  }

  /** Zoom so that what is at a point of the window stays there. */
  zoomAround({ x, y }, factor) {
    const frame = this.frame.getBoundingClientRect();
    const before = this.scale;
    this.rescale(factor);
    const shift = 1 - this.scale / before;
    this.pan((x - frame.x - frame.width / 2) * shift, (y - frame.y - frame.height / 2) * shift);
  }

  /** Move the tree right and down, by pixels. */
  pan(right, down) {
    this.centre.x -= right / this.scale;
    this.centre.y -= down / this.scale;
    this.paint();
  }

  /** Pan, if need be, so that a vertex is in view. */
  follow(index) {
    this.followed = index;
    if (!this.scale) return;
    this.paint();
    if (index === undefined) return;
    const node = this.parts.get(`n${index}`).getBoundingClientRect();
    const frame = this.frame.getBoundingClientRect();
    if (node.left < frame.left || node.right > frame.right)
      this.centre.x += (node.left + node.right - frame.left - frame.right) / 2 / this.scale;
    if (node.top < frame.top || node.bottom > frame.bottom)
      this.centre.y += (node.top + node.bottom - frame.top - frame.bottom) / 2 / this.scale;
    this.paint();
  }

  paint() {
    const width = this.frame.clientWidth / this.scale;
    const height = this.frame.clientHeight / this.scale;
    const within = (at, seen, whole) =>
      seen >= whole ? whole / 2 : Math.max(seen / 2, Math.min(whole - seen / 2, at));
    this.centre.x = within(this.centre.x, width, this.size.width);
    this.centre.y = within(this.centre.y, height, this.size.height);
    this.frame.classList.toggle("ml-partial", width + 8 < this.size.width || height + 8 < this.size.height);
    const box = `${this.centre.x - width / 2} ${this.centre.y - height / 2} ${width} ${height}`;
    if (this.svg.getAttribute("viewBox") !== box) this.svg.setAttribute("viewBox", box);
  }

  listen() {
    this.watcher = new ResizeObserver(() => {
      if (!this.frame.clientWidth) return;
      if (!this.scale) this.anchor();
      const fitting = this.fitting();
      if (!this.zoomed) this.scale = fitting >= this.smallestFit ? fitting : READABLE;
      this.follow(this.followed);
    });
    this.watcher.observe(this.frame);
    this.frame.addEventListener("wheel", (event) => {
      if (!event.ctrlKey && !event.metaKey) return; // a plain wheel scrolls the notebook
      event.preventDefault();
      this.zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15);
    });
    this.listenToPointers();
  }

  /** The mouse or one finger drags the tree, and two fingers pinch it. */
  listenToPointers() {
    const pressed = new Map(); // each pointer that is down -> where it last was
    const place = (event) => ({ x: event.clientX, y: event.clientY });
    const distance = (a, b) => Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));
    this.frame.addEventListener("pointerdown", (event) => {
      if (event.isPrimary) pressed.clear();
      pressed.set(event.pointerId, place(event));
    });
    for (const type of ["pointerup", "pointercancel"])
      this.frame.addEventListener(type, (event) => pressed.delete(event.pointerId));
    this.frame.addEventListener("pointermove", (event) => {
      const [from, to] = [pressed.get(event.pointerId), place(event)];
      if (!from || event.buttons !== 1) return;
      pressed.set(event.pointerId, to);
      const other = [...pressed.values()].find((point) => point !== to);
      if (!other) return this.pan(to.x - from.x, to.y - from.y);
      this.zoomAround(other, distance(to, other) / distance(from, other));
    });
    this.frame.addEventListener("touchmove", (event) => {
      if (event.touches.length > 1 && event.cancelable) event.preventDefault(); // or the page scrolls
    });
  }

  zoomButtons(parent) {
    button(parent, "−", "Zoom out", () => this.zoom(1 / 1.3));
    button(parent, "+", "Zoom in", () => this.zoom(1.3));
    button(parent, "Fit", "Fit the whole tree", () => this.fit());
  }
}
