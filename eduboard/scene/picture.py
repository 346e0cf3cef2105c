"""Still pictures, for notebooks that are read without a kernel."""

from __future__ import annotations

import base64
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from eduboard.scene.shapes import Scene
from eduboard.scene.svg import to_svg


def to_png(scene: Scene) -> bytes:
    import resvg_py

    # A bare server may have no font at all, but matplotlib always ships one.
    matplotlib = find_spec("matplotlib")
    fonts = [str(Path(matplotlib.origin).parent / "mpl-data/fonts/ttf")] if matplotlib and matplotlib.origin else []
    return bytes(resvg_py.svg_to_bytes(svg_string=to_svg(scene), font_dirs=fonts))


def bundle(scene: Scene, title: str) -> dict[str, Any]:
    """PNG, since an untrusted notebook shows no SVG. JupyterLite has no rasteriser, so it gets SVG."""
    if find_spec("resvg_py"):
        return {"image/png": base64.b64encode(to_png(scene)).decode()}
    return {"image/svg+xml": to_svg(scene, title)}
