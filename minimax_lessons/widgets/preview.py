"""What a widget looks like where no kernel runs, as when a solution is read on the web."""

from typing import Any


class WithPreview:
    """Mix in before a widget class. JupyterLab shows the live widget, and others the preview."""

    def _preview(self) -> str:
        """A fixed picture of the widget, as HTML."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle = super()._repr_mimebundle_(**options)  # type: ignore[misc]
        data = bundle[0] if isinstance(bundle, tuple) else bundle
        data.update({"text/html": self._preview(), "text/plain": repr(self)})
        return bundle

    def __repr__(self) -> str:
        # The same on every run, because nbval compares it with the saved output.
        name = type(self).__name__.removesuffix("Widget")
        return f"<{name} widget: run this cell to use it>"
