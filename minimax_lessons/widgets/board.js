// What ipywidgets cannot do for the board: keys, focus, and dropping clicks that come too early.

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** Save, run, Tab and the like stay JupyterLab's. Plain letters would cut or convert the cell. */
function isForJupyter({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  return ctrlKey || metaKey || altKey || /^(Tab|F\d+)$/.test(key) || (key === "Enter" && shiftKey);
}

function attach(board, model, signal) {
  const all = (selector) => [...board.querySelectorAll(selector)];
  const on = (type, handle) => board.addEventListener(type, handle, { signal });
  const grid = () => board.querySelector(".widget-gridbox");
  const columns = () => Number(grid()?.style.gridTemplateColumns.match(/\d+/)?.[0] ?? 1);
  let waiting = model.get("busy");
  let focused = null;

  function wait(busy) {
    waiting = busy;
    refresh();
  }

  function refresh() {
    const cells = all(".ml-cell");
    const status = board.querySelector(".ml-status");
    const tabStop = cells.includes(focused) ? focused : (all(".ml-legal")[0] ?? cells[0]);
    for (const cell of cells) {
      cell.tabIndex = cell === tabStop ? 0 : -1;
      cell.ariaLabel = cell.title;
    }
    for (const button of all("button")) button.ariaDisabled = String(waiting);
    grid()?.style.setProperty("--columns", columns());
    status?.setAttribute("role", "status");
    status?.setAttribute("tabindex", "-1");

    // If the focused button has gone, go to the next move, or wait on the status line for one.
    const lost = focused && !focused.isConnected && document.activeElement === document.body;
    if (lost || (!waiting && status === document.activeElement)) {
      (all(".ml-legal, .ml-move")[0] ?? status)?.focus({ preventScroll: true });
    }
  }

  function moveFocus(cell, [down, right]) {
    const cells = all(".ml-cell");
    const place = cells.indexOf(cell);
    const column = (place % columns()) + right;
    if (column >= 0 && column < columns()) cells[place + down * columns() + right]?.focus();
  }

  function dropEarlyClick(event) {
    const button = event.target.closest("button");
    if (!button) return;
    const doubled = event.detail > 1 && button.matches(".ml-cell, .ml-move");
    if (waiting || doubled) event.stopPropagation();
    else wait(true);
  }

  on("focusin", (event) => {
    focused = event.target;
    if (focused.matches(".ml-cell")) refresh();
  });
  on("keydown", (event) => {
    const { key, target } = event;
    if (key === "Escape") return board.closest(".jp-Cell")?.focus();
    if (isForJupyter(event)) return;
    event.stopPropagation();
    if (key === "Enter" && event.repeat) event.preventDefault();
    if (key in ARROWS && target.matches(".ml-cell")) {
      event.preventDefault();
      moveFocus(target, ARROWS[key]);
    }
  });
  board.addEventListener("click", dropEarlyClick, { capture: true, signal });
  document.addEventListener("focusin", ({ target }) => {
    if (!board.contains(target) && focused?.isConnected) focused = null;
  }, { signal });

  const changes = new MutationObserver(refresh);
  const follow = () => wait(model.get("busy"));
  changes.observe(board, { subtree: true, childList: true, attributeFilter: ["title"] });
  model.on("change:busy", follow);
  signal.addEventListener("abort", () => {
    changes.disconnect();
    model.off("change:busy", follow);
  });
  refresh();
}

function render({ model, el }) {
  const stop = new AbortController();
  // This view is made before it is put into the board.
  const timer = setInterval(() => {
    const board = el.closest(".ml-board");
    if (!board) return;
    clearInterval(timer);
    attach(board, model, stop.signal);
  }, 20);
  return () => {
    clearInterval(timer);
    stop.abort();
  };
}

export default { render };
