"""Turning a Scene into Graphviz's DOT language."""

import html
import re
import textwrap
from collections.abc import Container, Sequence

import graphviz

from minimax_lessons.drawing.notation import mover, text_width
from minimax_lessons.drawing.scene import Scene, Vertex
from minimax_lessons.game import Cell

INK, SOFT, FAINT, PAPER = "#1f2328", "#57606a", "#6e7781", "#ffffff"
VALUE, NOTE = "#101418", "#6639ba"  # used for nothing else, since `with_classes` goes by colour
BEST, MARKED = "#1a7f37", "#cf222e"
FILLS = {"max": "#ddf4ff", "min": "#ffe7d1", "chance": "#fbefff", "player": "#ddf4ff"}
MARK_COLOURS = {"X": "#0550ae", "O": "#b35900"}
NUMBER_COLOURS = {"1": MARK_COLOURS["X"], "-1": MARK_COLOURS["O"], "2": MARK_COLOURS["O"]}
ROLES = {INK: "ink", SOFT: "soft", PAPER: "paper", VALUE: "value", NOTE: "note"}
ROLES |= {FILLS[kind]: kind for kind in ("max", "min", "chance")}
ROLES |= {colour: mark.lower() for mark, colour in MARK_COLOURS.items()}
SHAPES = {"max": "triangle", "min": "invtriangle", "chance": "circle"}
GLYPHS = {"max": "△", "min": "▽", "chance": "○"}
MAX_PLAIN_COLUMNS = 4  # a board with more columns than this has them numbered, and smaller cells
DETAIL_COLUMNS = 30  # a longer argument of a call goes on to another line
PAGE_WIDTH = 560  # points


def to_dot(scene: Scene, *, low: bool = False) -> str:
    """The DOT source. Vertex number i is the node `n{i}`, and the branch into it is `e{i}`.

    A `low` tree has its levels closer together, so that it can be shown larger on a slide.
    """
    vertices = scene.vertices
    inner = [vertex for vertex in vertices if vertex.kind in SHAPES]
    compact = all(len(s.name) <= 3 and max(s.room, len(s.value)) <= 6 for s in inner)
    moves = [line for s in vertices if not s.grid for line in scene.branch_label(s).splitlines()]
    widest = min(24, max(map(text_width, moves), default=0))
    side = _cell_side(scene)
    folded_plies = {len(vertex.path) for vertex in vertices if vertex.folded}
    tall = any(vertex.probability is not None for vertex in vertices)
    graph = graphviz.Digraph(
        graph_attr={
            "ordering": "" if scene.links else "out",
            "splines": "line",
            "outputorder": "edgesfirst",
            "bgcolor": PAPER,
            "pad": "0.12",
            "nodesep": f"{max(0.1, 0.25 * tall, 0.1 * widest - 0.3):.2f}",
            "ranksep": "1" if tall else "0.62" if moves and not low else "0.45",
            "fontname": "Helvetica",
        },
        node_attr={"fontname": "Helvetica", "color": INK, "margin": "0.06,0.04"},
        edge_attr={"fontname": "Helvetica", "color": SOFT, "dir": "none", "labelangle": "0"},
    )
    if scene.caption:
        caption = "\n".join(textwrap.wrap(scene.caption, 80))
        graph.attr(label=f"<{_text(caption, SOFT, 12, limit=None)}>")
    for index, vertex in enumerate(vertices):
        look = _node(scene, vertex, compact, side, len(vertex.path) in folded_plies)
        if low and "triangle" in look["shape"]:
            look["height"] = "0.8"
        graph.node(f"n{index}", id=f"n{index}", **look)
        if vertex.parent is not None:
            label = "" if scene.links or vertex.grid else scene.branch_label(vertex)
            _branch(graph, vertex.parent, index, label, vertex, id=f"e{index}")
    for index, vertex in enumerate(vertices):
        if vertex.folded and _is_shape(vertex, compact):
            hidden = {"style": "invis"} if vertex.look == "hidden" else {}
            label = f"<{_text(vertex.folded, SOFT, 11)}>"
            graph.node(f"f{index}", label, id=f"f{index}", shape="plain", **hidden)
            graph.edge(f"n{index}:s", f"f{index}:n", id=f"g{index}", **{"style": "dotted"} | hidden)
    for parent, index in scene.links:
        _branch(graph, parent, index, "", vertices[index])
    return str(graph.source)


def with_classes(svg: str) -> str:
    """The SVG with classes such as `ml-fill-value` and `ml-stroke-ink`, for scripts and CSS.

    DOT cannot give a class to one part of a label, so the classes are added after the layout.
    """

    def add_classes(tag: re.Match[str]) -> str:
        paints = re.findall(r'(fill|stroke)="(#\w+)"', tag[0])
        classes = [f"ml-{paint}-{ROLES[colour]}" for paint, colour in paints if colour in ROLES]
        return f'<{tag[1]} class="{" ".join(classes)}"{tag[2]}'

    return re.sub(r"<(text|path|polygon|polyline|ellipse)( [^>]*)", add_classes, svg)


def _branch(
    graph: graphviz.Digraph, parent: int, child: int, label: str, to: Vertex, **style: str
) -> None:
    if to.best:
        style |= {"color": BEST, "penwidth": "3.5"}
    if to.look in ("cut", "hidden"):
        style |= {"style": "dashed" if to.look == "cut" else "invis", "color": FAINT}
    if label.strip() and to.look != "hidden":
        text = _text(label, FAINT if to.look == "cut" else INK, 11, limit=24)
        cell = f'<TR><TD BGCOLOR="{PAPER}">{text}</TD></TR>'
        style["headlabel"] = f'<<TABLE BORDER="0" CELLPADDING="0" CELLSPACING="0">{cell}</TABLE>>'
        style["labeldistance"] = "1.8" if to.probability is None else "3.2"
    graph.edge(f"n{parent}:s", f"n{child}:n", **style)


def _node(
    scene: Scene, vertex: Vertex, compact: bool, side: int, beside_folded: bool
) -> dict[str, str]:
    faint = vertex.look in ("cut", "waiting")
    styles = ["filled"]
    look = {"fillcolor": PAPER if faint else FILLS.get(vertex.kind, PAPER)}
    if faint:
        look["color"] = FAINT
    if vertex.look == "cut" or vertex.kind == "horizon":
        styles.append("dashed")
    if vertex.look in ("current", "marked"):
        look |= {"color": MARKED, "penwidth": "3"}
    if vertex.look == "hidden":
        styles = ["invis"]
    value = _text(vertex.value, FAINT if vertex.look == "cut" else VALUE, 14, bold=not faint)
    name = _text(vertex.name, SOFT, 11)

    if _is_shape(vertex, compact):
        width, height = ("0.7", "0.7") if vertex.kind == "chance" else ("1.1", "0.98")
        look |= {
            "shape": SHAPES[vertex.kind],
            "fixedsize": "shape",
            "width": width,
            "height": height,
        }
        look["label"] = _inside_shape(vertex, name, value)
    elif vertex.kind == "call":
        styles.append("rounded")
        rows = [name, _call_grid(vertex.grid, side)] if vertex.grid else [name]
        for detail in vertex.details:
            lines = textwrap.wrap(detail, DETAIL_COLUMNS, max_lines=3, placeholder="…")
            rows += [_text(line, INK, 10) for line in lines]
        rows.append(value)
        rows += [_text(vertex.folded, SOFT, 10)] * beside_folded
        look |= {"shape": "box", "label": _table([f"<TD>{row}</TD>" for row in rows])}
    else:
        who = GLYPHS.get(vertex.kind) or mover(scene.game, vertex.state)
        if vertex.kind in ("leaf", "horizon"):
            rows = [value] if vertex.grid else [value, name]
        else:
            styles.append("rounded")
            tag = f"{who} {vertex.name}" if vertex.kind in GLYPHS else f"{who} at {vertex.name}"
            rows = (
                [_text(f"{who} ", SOFT, 12) + value]
                if vertex.grid
                else [_text(tag, INK, 11), value]
            )
        if vertex.grid:
            move = "" if scene.links else vertex.move  # a merged state is reached by many moves
            rows = [
                _text(move, SOFT, 11 if move else 4),
                _grid(vertex.grid, vertex.won, side),
                *rows,
            ]
        rows += [_text(half, NOTE, 11) for half in _halves(vertex.note)]
        rows += [_text(vertex.folded, SOFT, 10)] * beside_folded  # a row of boxes stays level
        look |= {"shape": "box", "height": "0.3", "width": f"{0.12 * vertex.room + 0.3:.2f}"}
        look["label"] = _table([f"<TD>{row}</TD>" for row in rows])
    return look | {"style": ",".join(styles)}


def _is_shape(vertex: Vertex, compact: bool) -> bool:
    """Whether a vertex is a triangle or a circle, rather than a box that grows to fit."""
    return compact and vertex.kind in SHAPES and not vertex.grid


def _inside_shape(vertex: Vertex, name: str, value: str) -> str:
    """The value in the wide part of a triangle, the name in its tip, and a note either side."""
    gap = 56 if vertex.kind == "chance" else 52
    named, span = f'<TD WIDTH="{gap}">{name}</TD>', 1
    if vertex.note:
        left, right = halves = _halves(vertex.note)
        side = f'WIDTH="{8.5 * max(map(len, halves)):.0f}"'
        named = f'<TD ALIGN="RIGHT" {side}>{_text(left, NOTE, 11)}</TD>{named}'
        named, span = f'{named}<TD ALIGN="LEFT" {side}>{_text(right, NOTE, 11)}</TD>', 3
    valued = f'<TD COLSPAN="{span}">{value}</TD>'
    return _table([valued, named] if vertex.kind == "min" else [named, valued])


def _halves(note: str) -> list[str]:
    """A note in its two parts, such as "α=3" and "β=∞"."""
    return list(note.partition(" ")[::2]) if note else []


def _table(rows: list[str]) -> str:
    cells = "".join(f"<TR>{row}</TR>" for row in rows)
    return f'<<TABLE BORDER="0" CELLPADDING="0" CELLSPACING="0">{cells}</TABLE>>'


def _cell_side(scene: Scene) -> int:
    """A board's cells, in points: as large as they can be if the boards are to fit a page."""
    columns = sum(
        len(vertex.grid[0]) + 1 for vertex in scene.vertices if vertex.grid and not vertex.children
    )
    least = 16 if len((scene.vertices[0].grid or [[]])[0]) <= MAX_PLAIN_COLUMNS else 12
    if any(
        vertex.room for vertex in scene.vertices
    ):  # a stepper scales the tree to fit its own frame
        return least
    return max(least, min(24, PAGE_WIDTH // max(1, columns)))


def _call_grid(grid: Sequence[Sequence[str]], side: int) -> str:
    """A board among a call's arguments. If its marks are short, its cells are kept square."""
    colours = MARK_COLOURS | NUMBER_COLOURS
    table = _grid(grid, (), side, colours)
    if any(len(mark) > 1 and mark not in colours for row in grid for mark in row):
        return table
    width, height = side * len(grid[0]), side * (len(grid) + (len(grid[0]) > MAX_PLAIN_COLUMNS))
    return table.replace("<TABLE", f'<TABLE FIXEDSIZE="TRUE" WIDTH="{width}" HEIGHT="{height}"', 1)


def _grid(
    grid: Sequence[Sequence[str]],
    won: Container[Cell],
    side: int,
    colours: dict[str, str] = MARK_COLOURS,
) -> str:
    """A board, with the cells that won it in reverse colours."""

    def cell(place: Cell, mark: str) -> str:
        colour = colours.get(mark, INK)
        ink, paper = (PAPER, colour) if place in won else (colour, PAPER)
        text = _text(mark, ink, round(side * 2 / 3), bold=True)
        return f'<TD WIDTH="{side}" HEIGHT="{side}" BGCOLOR="{paper}">{text}</TD>'

    rows = [
        "".join(cell((row, col), mark) for col, mark in enumerate(marks))
        for row, marks in enumerate(grid)
    ]
    if len(grid[0]) > MAX_PLAIN_COLUMNS:
        numbers = (_text(col, SOFT, max(8, side // 2)) for col in range(len(grid[0])))
        rows.append("".join(f'<TD BORDER="0">{number}</TD>' for number in numbers))
    return (
        f'<TABLE BORDER="0" CELLBORDER="1" CELLPADDING="0" CELLSPACING="0" COLOR="#afb8c1">'
        f"{''.join(f'<TR>{row}</TR>' for row in rows)}</TABLE>"
    )


def _text(text: object, colour: str, size: int, bold: bool = False, limit: int | None = 40) -> str:
    """Any text at all as part of an HTML-like label, where it can only ever be text."""
    text = str(text)
    if limit and len(text) > limit:
        text = text[: limit - 1] + "…"
    text = "".join(c if c.isprintable() or c == "\n" else " " for c in text)
    lines = [html.escape(line).replace("\\", "\\\\") or " " for line in text.split("\n")]
    body = "<BR/>".join(lines)
    return f'<FONT COLOR="{colour}" POINT-SIZE="{size}">{f"<B>{body}</B>" if bold else body}</FONT>'
