// Plays a search's steps over one layout, all in the browser. It follows tree.js.

function mountStepper(parent, walkthrough) {
  const root = element("div", "ml-widget ml-stepper", parent);
  root.tabIndex = 0;
  root.dataset.lmSuppressShortcuts = "true"; // keep JupyterLab's shortcuts off our arrow keys
  root.setAttribute("role", "group");
  root.setAttribute("aria-label", "Search stepper. Use the left and right arrow keys.");
  const controls = element("div", "ml-controls", root);
  const sentence = element("p", "ml-sentence", root);
  sentence.setAttribute("aria-live", "polite");
  const body = element("div", "ml-body", root);
  const tree = new TreeView(body, walkthrough.svg, walkthrough.description);
  const side = element("div", "ml-side", body);
  const code = walkthrough.listing.length ? element("div", "ml-code", side) : null;
  const lines = walkthrough.listing.map((line) => element("div", "", code, line));
  const calls = element("div", "ml-calls", side);
  element("div", "ml-title", calls, walkthrough.stackTitle);
  const stack = element("ol", "ml-stack", calls);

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
    slider.value = at;
    counter.textContent = `${at} / ${last}`;
    tree.follow(step.vertex);
    if (at === last) pause();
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
  root.addEventListener("keydown", (event) => {
    const target = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    jump(target);
  });

  go(0);
  return () => {
    pause();
    tree.watcher.disconnect();
  };
}

export default { render: ({ model, el }) => mountStepper(el, model.get("walkthrough")) };
