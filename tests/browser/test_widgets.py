"""The stepper, in real JupyterLab."""

from playwright.sync_api import expect

from minimax_lessons import GameTree, Node, alphabeta, stepper, trace
from tests.examples import NASTY, TWO_PLY
from tools.lab import cells

expect.set_options(timeout=60_000)
IMPORTS = "from minimax_lessons import *\n"


def value(page, vertex):
    return page.locator(f'[data-part="n{vertex}"] text.ml-fill-value')


def test_stepping_through_the_two_ply_tree_both_ways(lab):
    with lab.open(cells(f"{IMPORTS}stepper(trace(minimax, GameTree({TWO_PLY})))")) as page:
        expect(page.locator(".ml-counter")).to_have_text("0 / 30")
        widget = page.locator(".ml-stepper")

        def snapshot():
            marked = widget.locator(".ml-sentence, .ml-on, .ml-stack").all_inner_texts()
            return marked, [value(page, vertex).text_content() for vertex in range(4)]

        forward = [snapshot()]
        for _ in range(30):
            page.get_by_role("button", name="Next step").click()
            forward.append(snapshot())
        assert (forward[0][1], forward[-1][1]) == ([""] * 4, ["3", "3", "2", "2"])
        assert widget.locator(".edge.ml-best").count() == 2
        for earlier in reversed(forward[:-1]):
            page.keyboard.press("ArrowLeft")
            assert snapshot() == earlier
        widget.get_by_role("slider").fill("28")
        page.get_by_role("button", name="Play or pause").click()
        expect(page.locator(".ml-counter")).to_have_text("30 / 30")


def test_a_wide_tree_keeps_the_current_node_in_view_and_zooms_and_pans(lab):
    code = "stepper(trace(minimax, TicTacToe(), 'XO./.X./..O'))"
    with lab.open(cells(IMPORTS + code), dark=True) as page:
        frame, current = page.locator(".ml-tree"), page.locator(".ml-current")
        for step in 0, 60, 200, 330:
            page.get_by_role("slider").fill(str(step))
            outer, inner = frame.bounding_box(), current.bounding_box()
            assert outer["x"] <= inner["x"] <= outer["x"] + outer["width"] - inner["width"] + 1
        page.get_by_role("button", name="Zoom in").click()
        zoomed = current.bounding_box()
        assert zoomed["width"] > 1.2 * inner["width"]
        frame.drag_to(
            frame, source_position={"x": 20, "y": 20}, target_position={"x": 120, "y": 20}
        )
        assert current.bounding_box()["x"] > zoomed["x"] + 50
        expect(page.locator(".ml-partial")).to_have_count(1)
        page.get_by_role("button", name="Fit the whole tree").click()
        expect(page.locator(".ml-partial")).to_have_count(0)


def test_the_mcts_tree_grows(lab):
    code = f"stepper(trace(mcts, GameTree({TWO_PLY}), simulations=5))"
    with lab.open(cells(IMPORTS + code)) as page:
        shown = page.locator('.ml-tree .node:not([data-look="hidden"])')
        expect(shown).to_have_count(1)
        page.get_by_role("slider").fill("13")
        expect(shown).to_have_count(4)
        expect(page.locator(".ml-tree")).to_contain_text("UCB=")


def test_a_saved_stepper_works_offline_and_keeps_labels_as_text(browser, tmp_path):
    name = f"</script>{NASTY}"
    tree = GameTree(Node([[3], [2, 9]], name=name))
    stepper(trace(alphabeta, tree)).save(tmp_path / "steps.html")
    with browser.new_context(offline=True) as context:
        page, requests = context.new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "steps.html").as_uri())
        page.keyboard.press("ArrowRight")
        expect(page.locator(".ml-sentence")).to_contain_text(name)
        page.keyboard.press("End")
        expect(value(page, 2)).to_have_text("≤ 2")
        assert page.locator('.node[data-look="cut"]').count() == 1
        assert len(requests) == 1 and page.locator("b").count() == 0
