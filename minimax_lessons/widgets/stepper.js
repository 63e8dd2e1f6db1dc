// Plays a search's steps over one layout, all in the browser. It follows tree.js.

function longest(texts) {
  return texts.reduce((a, b) => (b.length > a.length ? b : a), "");
}

/** Scroll a box, and not the page, so that its children from `first` to `last` are in the middle. */
function scrollToMiddle(box, first, last) {
  if (!first) return;
  const middle = (first.offsetTop + last.offsetTop + last.offsetHeight - box.clientHeight) / 2;
  const line = parseFloat(getComputedStyle(box).lineHeight);
  box.scrollTop = Math.min(first.offsetTop, Math.round(middle / line) * line);
}

/** With `wholePage`, it takes the keys wherever the focus is, and tries harder to show the whole tree. */
function mountStepper(parent, walkthrough, { wholePage = false } = {}) {
  const root = element("div", "ml-widget ml-stepper", parent);
  root.tabIndex = 0;
  root.setAttribute("role", "group");
  root.setAttribute("aria-label", "Search stepper. The left and right arrows step, + and - zoom, and Shift with an arrow moves the tree.");
  const controls = element("div", "ml-controls", root);
  const caption = element("div", "ml-caption", root);
  caption.dataset.longest = longest(walkthrough.steps.map((step) => step.sentence));
  const sentence = element("p", "ml-sentence", caption);
  sentence.setAttribute("aria-live", "polite");
  const body = element("div", "ml-body", root);
  const tree = new TreeView(body, walkthrough.svg, walkthrough.description);
  tree.smallestFit = wholePage ? 0.3 : 0.6;
  tree.frame.style.height = "";
  root.style.setProperty("--tree-height", `${Math.max(200, Math.min(680, tree.size.height * 1.25))}px`);
  const side = element("div", "ml-side", body);
  const code = walkthrough.listing.length ? element("div", "ml-code", side) : null;
  const lines = walkthrough.listing.map((line) => element("div", "", code, line));
  const calls = element("div", "ml-calls", side);
  element("div", "ml-title", calls, walkthrough.stackTitle);
  const stack = element("ol", "ml-stack", calls);

  const stackLetters = Math.min(56, longest(walkthrough.steps.flatMap((step) => step.stack)).length + 8);
  const last = walkthrough.steps.length - 1;
  const vertices = [];
  const undo = []; // for each step taken, what the vertices that it changed were before
  let at = -1;
  let timer = null;

  function go(target) {
    target = Math.max(0, Math.min(last, target));
    const touched = new Set();
    if (at >= 0) tree.parts.get(`n${walkthrough.steps[at].vertex}`).classList.remove("ml-current");
    while (at < target) {
      const changes = Object.entries(walkthrough.steps[++at].changes);
      undo.push(changes.map(([index]) => [index, vertices[index]]));
      for (const [index, fields] of changes) {
        vertices[index] = { ...vertices[index], ...fields };
        touched.add(index);
      }
    }
    for (; at > target; at--) {
      for (const [index, before] of undo.pop()) {
        vertices[index] = before;
        touched.add(index);
      }
    }
    for (const index of touched) tree.update(index, vertices[index]);
    const step = walkthrough.steps[at];
    tree.parts.get(`n${step.vertex}`).classList.add("ml-current");
    sentence.textContent = step.sentence;
    lines.forEach((line, number) => line.classList.toggle("ml-on", step.lines.includes(number)));
    stack.replaceChildren(...step.stack.map((call) => element("li", "", null, call)));
    showMarks();
    slider.value = at;
    counter.textContent = `${at} / ${last}`;
    tree.follow(step.vertex);
    if (at === last) pause();
  }

  function showMarks() {
    const marked = walkthrough.steps[at].lines.map((number) => lines[number]);
    scrollToMiddle(code, marked[0], marked.at(-1));
    stack.scrollTop = stack.scrollHeight;
  }

  /** Put the pseudocode and the stack beside the tree if the tree stays large enough, and otherwise below it. */
  function arrange() {
    const letters = code && !code.hidden ? longest(walkthrough.listing).length + 3 : stackLetters;
    const sideWidth = letters * 0.61 * parseFloat(getComputedStyle(side).fontSize);
    const needed = wholePage ? tree.size.width * 1.1 : Math.min(tree.size.width * READABLE, 900);
    root.classList.toggle("ml-beside", body.clientWidth - sideWidth >= needed);
    root.style.setProperty("--side-lines", code && !code.hidden ? lines.length + 7 : 7);
    root.style.setProperty("--side-width", `${sideWidth}px`);
    showMarks();
  }

  function toggleCode(event) {
    code.hidden = !code.hidden;
    event.currentTarget.setAttribute("aria-pressed", !code.hidden);
    arrange();
  }

  function pause() {
    clearInterval(timer);
    timer = null;
    play.textContent = "Play";
  }

  function jump(target) {
    pause();
    go(target);
  }

  function toggle() {
    if (timer) return pause();
    if (at === last) go(0);
    play.textContent = "Pause";
    timer = setInterval(() => go(at + 1), last > 200 ? 300 : 1400);
  }

  button(controls, "Start", "Go to the start", () => jump(0));
  button(controls, "← Back", "Back one step", () => jump(at - 1));
  button(controls, "Next →", "Next step", () => jump(at + 1)).className = "ml-primary";
  button(controls, "End", "Go to the end", () => jump(last));
  const play = button(controls, "Play", "Play or pause", toggle);
  const slider = Object.assign(element("input", "", controls), { type: "range", max: last });
  slider.setAttribute("aria-label", "Step");
  slider.addEventListener("input", () => jump(Number(slider.value)));
  const counter = element("span", "ml-counter", controls);
  tree.zoomButtons(controls);
  if (code) button(controls, "Code", "Show the pseudocode", toggleCode).setAttribute("aria-pressed", true);

  const [back, next] = [() => jump(at - 1), () => jump(at + 1)];
  const keys = {
    ArrowLeft: back, ArrowUp: back, PageUp: back, "Shift+ ": back,
    ArrowRight: next, ArrowDown: next, PageDown: next, " ": next,
    Home: () => jump(0),
    End: () => jump(last),
    "+": () => tree.zoom(1.3),
    "-": () => tree.zoom(1 / 1.3),
    0: () => tree.fit(),
    "Shift+ArrowLeft": () => tree.pan(80, 0),
    "Shift+ArrowRight": () => tree.pan(-80, 0),
    "Shift+ArrowUp": () => tree.pan(0, 80),
    "Shift+ArrowDown": () => tree.pan(0, -80),
  };
  (wholePage ? document : root).addEventListener("keydown", (event) => {
    const action = (event.shiftKey && keys[`Shift+${event.key}`]) || keys[event.key];
    const pressesButton = event.key === " " && event.target.matches("button");
    if (!action || pressesButton || isShortcut(event)) return;
    event.preventDefault();
    action();
  });
  if (!wholePage) shareKeys(root);
  // After a click or a tap on a button, the space bar steps, and does not press that button again.
  controls.addEventListener("click", (event) => event.detail && root.focus({ preventScroll: true }));

  go(0);
  const watcher = new ResizeObserver(() => requestAnimationFrame(arrange));
  watcher.observe(root);
  return () => {
    pause();
    watcher.disconnect();
    tree.watcher.disconnect();
  };
}

export default { render: ({ model, el }) => mountStepper(el, model.get("walkthrough")) };
