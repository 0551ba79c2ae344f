"""The licence notices that travel with every copy of the site."""

from freecell.site.node import Node


def write_notices(node: Node) -> bytes:
    return (node.root / "LICENSE").read_bytes()
