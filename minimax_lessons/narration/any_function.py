"""The steps of a watched function: each call begins, and then returns."""

from minimax_lessons.drawing.call_scene import call_scene, short
from minimax_lessons.drawing.notation import plural
from minimax_lessons.narration.walkthrough import Walkthrough
from minimax_lessons.tracing.call_tree import CallTree

WHOLE_TREE = 300  # calls. A larger tree is folded to this


def narrate_function(tree: CallTree) -> Walkthrough:
    walkthrough = Walkthrough(call_scene(tree, budget=WHOLE_TREE), "")
    vertices, stack = walkthrough.scene.vertices, list[str]()

    def visit(index: int) -> None:
        vertex = vertices[index]
        board = "/".join(map("".join, vertex.grid or ())).replace(" ", ".")
        stack.append(f"{vertex.name}({', '.join(filter(None, [board, *vertex.details]))})")
        walkthrough.change(index, look="")
        walkthrough.tell(index, "enter", f"{stack[-1]} is called.", stack)
        for child in vertex.children:
            visit(child)
        walkthrough.change(index, value=vertex.value, look=vertex.look)
        if vertex.state.returned:
            hidden = f" after {vertex.folded[1:]} calls that are not drawn" * bool(vertex.folded)
            sentence = f"{stack[-1]} returns {short(vertex.state.result)}{hidden}."
            walkthrough.tell(index, "return", sentence, stack)
        elif vertex.look == "marked":
            walkthrough.tell(index, "return", "This call does not return.", stack)
        stack.pop()

    for index in range(len(vertices)):
        walkthrough.change(index, value="", note="", look="waiting", best=False)
    walkthrough.tell(0, "start", "Nothing has been called yet.", stack)
    visit(0)
    walkthrough.tell(0, "done", _ending(tree), [])
    return walkthrough


def _ending(tree: CallTree) -> str:
    """The last sentence. If the function did not finish, the picture's caption says why."""
    after = f", after {plural(len(tree), 'recursive call')}" if len(tree) else ""
    if tree.remark:
        return f"The function stopped without a result{after}."
    return f"Done{after}." + f" The result is {short(tree.root.result)}." * tree.root.returned
