"""Shows nodes inside one element of the page. Text goes in as text, and never as markup."""

from collections.abc import Callable, Sequence

from js import document

from freecell.browser.dom import Element, Event, listen, set_attribute
from freecell.ui.nodes import Child, Node

_SVG = "http://www.w3.org/2000/svg"
_SVG_TAGS = {"svg", "use", "path", "circle", "line", "text"}
# The event on which each kind of element responds.
_EVENTS = {
    "BUTTON": "click",
    "FORM": "submit",
    "INPUT": "input",
    "SELECT": "change",
    "TEXTAREA": "input",
}


class Region:
    """Elements that stay are changed in place, so that focus and a slider's grip survive."""

    def __init__(self, element: Element) -> None:
        self.element = element
        self._shown: Sequence[Node | str] = ()
        self._responders: list[Callable[[str], None]] = []
        for kind in set(_EVENTS.values()):
            listen(element, kind, self._respond)

    @property
    def is_empty(self) -> bool:
        return not self._shown

    def show(self, *children: Child) -> bool:
        """Return whether anything changed."""
        self._responders = []
        numbered = [self._numbered(child) for child in children if child is not None]
        _patch(self.element, self._shown, numbered)
        was, self._shown = self._shown, numbered
        return list(was) != numbered

    def _numbered(self, child: Node | str) -> Node | str:
        """Swap each responder for its number, which leaves plain data that can be compared."""
        if isinstance(child, str):
            return child
        attributes = child.attributes
        if child.respond:
            attributes = attributes | {"data-responder": str(len(self._responders))}
            self._responders.append(child.respond)
        return Node(child.tag, attributes, tuple(map(self._numbered, child.children)))

    def _respond(self, event: Event) -> None:
        control = event.target.closest("[data-responder]")
        if not control or _EVENTS[control.tagName] != event.type:
            return
        if event.type == "submit":
            event.preventDefault()
        self._responders[int(control.dataset.responder)](_value(control))


def _value(control: Element) -> str:
    if control.tagName == "FORM":
        return _value(control.querySelector("input, textarea"))
    return "" if control.type == "checkbox" and not control.checked else str(control.value)


def _patch(parent: Element, old: Sequence[Node | str], new: Sequence[Node | str]) -> None:
    for index, (was, child) in enumerate(zip(old, new, strict=False)):
        if was == child:
            continue
        element = parent.childNodes[index]
        if isinstance(was, Node) and isinstance(child, Node) and _is_same_thing(was, child):
            _update(element, was, child)
        else:
            element.replaceWith(_create(child))
    for _ in old[len(new) :]:
        parent.lastChild.remove()
    for child in new[len(old) :]:
        parent.append(_create(child))


def _is_same_thing(old: Node, new: Node) -> bool:
    return old.tag == new.tag and old.attributes.get("data-key") == new.attributes.get("data-key")


def _create(child: Node | str) -> Element:
    if isinstance(child, str):
        return document.createTextNode(child)
    tag = child.tag
    element = (
        document.createElementNS(_SVG, tag) if tag in _SVG_TAGS else document.createElement(tag)
    )
    _update(element, Node(tag, {}, ()), child)
    return element


def _update(element: Element, old: Node, new: Node) -> None:
    for name in old.attributes | new.attributes:
        if (value := new.attributes.get(name)) != old.attributes.get(name):
            set_attribute(element, name, value)
            # Once the player has touched a field, its attribute no longer moves it.
            if name == "value" and new.tag == "input":
                element.value = value or ""
            elif name in ("checked", "selected"):
                setattr(element, name, value is not None)
    _patch(element, old.children, new.children)
