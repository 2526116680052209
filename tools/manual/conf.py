"""Sphinx's settings, for the pages that pages.py writes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.domains.cpp import CPPDomain
from sphinx.domains.std import GenericObject

project = html_title = "Seedbank"
root_doc = "README"
extensions = ["myst_parser"]
myst_heading_anchors = 6
highlight_language = "text"
toc_object_entries_show_parents = "hide"
add_module_names = False
smartquotes = False

# A type of ours that a signature names must be in the reference.
nitpicky = True
nitpick_ignore_regex = [("(c|cpp|py):.*", "(?!sbk_).*")]
c_id_attributes = ["SBK_GLOBAL"]

html_theme = "furo"
html_static_path = ["style.css"]
html_css_files = ["style.css"]
html_copy_source = False
html_show_copyright = False


class Fortran(GenericObject):
    """Sphinx has no domain for Fortran."""

    def handle_signature(self, sig: str, signode: addnodes.desc_signature) -> str:
        before, name, after = re.split(r"(?:(?<=call )|(?<=function )|(?<=:: ))([\w%]+)", sig)
        signode += addnodes.desc_annotation(before, before)
        signode += addnodes.desc_name(name, name)
        signode += addnodes.desc_sig_name(after, after)
        signode["fullname"] = name
        return name

    def _toc_entry_name(self, sig_node: addnodes.desc_signature) -> str:
        return str(sig_node["fullname"])


class Cpp(CPPDomain):
    """Keeps parameters out of the search."""

    def get_objects(self) -> Iterator[tuple[str, str, str, str, str, int]]:
        return (found for found in super().get_objects() if not found[2].endswith("Param"))


def link_to_c(app: Sphinx, env: Any, node: Any, text: Any) -> Any:
    """C++'s signatures name C's types."""
    if node.get("refdomain") != "cpp" or not node["reftarget"].isidentifier():
        return None
    page, target = node.get("refdoc", env.docname), node["reftarget"]
    return env.domains["c"].resolve_xref(env, page, app.builder, "identifier", target, node, text)


def setup(app: Sphinx) -> None:
    app.add_object_type("fortran", "fortran", objname="Fortran name")
    app.add_directive_to_domain("std", "fortran", Fortran, override=True)
    app.add_domain(Cpp, override=True)
    app.connect("missing-reference", link_to_c)
