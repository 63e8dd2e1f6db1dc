"""Showing a matplotlib chart with a description for screen readers, which `plt.show` lacks."""

import io

from IPython.display import display

from minimax_lessons.drawing.picture import image_tag
from minimax_lessons.game import GameError


def show_chart(description: str) -> None:
    """Show the current figure, as `plt.show()` would. A screen reader reads `description`."""
    import matplotlib.pyplot as plt  # here, since the browser edition fetches it only on demand

    if not plt.get_fignums():
        raise GameError("There is no chart to show. Plot one first, in the same cell.")
    png = io.BytesIO()
    plt.savefig(png, format="png", bbox_inches="tight")
    plt.close()
    image = image_tag(png.getvalue(), "image/png", description, "max-width:100%")
    display({"text/html": image, "text/plain": f"<Chart: {description}>"}, raw=True)
