"""The few DOM operations that the rest of this package shares."""

from collections.abc import Callable
from typing import Any, TypeAlias

from js import Object, document
from pyodide.ffi import create_proxy, to_js

from freecell.ui.geometry import Box

Element: TypeAlias = Any
Event: TypeAlias = Any

root: Element = document.documentElement


def find(selector: str) -> Element:
    return document.querySelector(selector)


def find_all(selector: str) -> list[Element]:
    return list(document.querySelectorAll(selector))


def listen(
    target: Element, kind: str, handle: Callable[[Event], object], *, capture: bool = False
) -> None:
    """Listen for as long as the page lives, so the proxy is never destroyed."""
    target.addEventListener(kind, create_proxy(handle), capture)


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=Object.fromEntries)


def set_attribute(element: Element, name: str, value: str | None) -> None:
    """None removes the attribute."""
    if value is None:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, value)


def box_of(element: Element) -> Box:
    box = element.getBoundingClientRect()
    return Box(box.left, box.top, box.width, box.height)


def spot_of(element: Element) -> str:
    """Return the name of the card or slot that an element belongs to; the felt has none."""
    holder = element and element.closest("[data-card], [data-slot]")
    if not holder:
        return ""
    names = [holder.getAttribute(f"data-{name}") or "" for name in ("card", "slot", "suit")]
    return names[0] or names[1] + names[2]
