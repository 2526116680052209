"""Writes Sphinx's sources, and fails if a public name has no description.

Each page has the path of what it is made from, so a link in Markdown works in the site as it is.
"""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import textwrap
from collections.abc import Iterable
from pathlib import Path

import names
from names import Name

LONGEST_LISTING = 50_000  # bytes
LEXERS = ("c", "cpp", "cu", "f90", "ini", "py")
FIELDS = ("c:member", "cpp:member", "py:attribute")


def count(parent: Name) -> int:
    return sum(bool(name.directive) + count(name) for name in parent.members)


def share(parent: Name, path: str) -> list[str]:
    """Joins names that have one description, by the rules of docs/reference.md. Gives the rest."""
    kept: list[Name] = []
    missing = []
    for name in parent.members:
        missing += share(name, f"{path} {name.name}" if name.directive else path)
        quoted, stem = f"`{name.name}`", names.stem(name.name)
        twins = [n for n in kept if stem != name.name and stem == names.stem(n.name) != n.name]
        is_in_parent = name.directive in FIELDS and bool(parent.directive) and quoted in parent.text
        for last in kept[-1:]:
            if last.name == name.name or quoted in last.text or (is_in_parent and not last.text):
                twins.append(last)
        if name.directive and not name.text:
            if twins and twins[0].directive == name.directive:
                twins[0].signatures += name.signatures
                twins[0].code += name.code
                continue
            if not is_in_parent:
                missing.append(f"{path} {name.name}")
        kept.append(name)
    parent.members = kept
    return missing


def prose(text: str, linked: dict[str, str]) -> str:
    """As reStructuredText, with links to C's names and the manual's pages."""

    def convert(found: re.Match[str]) -> str:
        word = found[0]
        if len(word) == 1:
            return "\\" + word
        if word.startswith("docs/"):
            return rf"\ :doc:`/{word.removesuffix('.md')}`\ "
        if word in linked:
            return rf"\ :c:data:`{word} <{linked[word]}>`\ "
        return rf"\ ``{word.strip('`')}``\ "

    return re.sub(r"`[^`]+`|\b[\w:]+_\w+|\w+::\w+|docs/[\w/-]+\.md|[*_|\\]", convert, text)


def entry(name: Name, linked: dict[str, str]) -> str:
    parts = [prose(name.text, linked)]
    if name.code:
        language = name.directive.partition(":")[0]
        parts.append(f".. code-block:: {language}\n\n   " + "\n   ".join(name.code))
    members = "\n".join(entry(member, linked) for member in name.members)
    body = "\n\n".join([*parts, members])
    if not name.directive:
        return f".. describe:: enum\n\n{textwrap.indent(body, '   ')}\n" if name.name else body
    signatures = "\n   ".join(" ".join(line.split()) for line in name.signatures)
    signatures += name.type and f"\n   :type: {name.type}"
    return f".. {name.directive}:: {signatures}\n\n{textwrap.indent(body, '   ')}\n"


def write(out: Path, path: str, title: str, body: str, top: str = "") -> None:
    (out / path).parent.mkdir(parents=True, exist_ok=True)
    (out / f"{path}.rst").write_text(f"{top}\n\n{title}\n{'=' * len(title)}\n\n{body}\n", "utf-8")


def contents(paths: Iterable[str]) -> str:
    return "\n.. toctree::\n   :hidden:\n\n" + "".join(f"   /{path}\n" for path in paths)


def write_reference(xml: Path, out: Path) -> list[str]:
    """Gives the path of each language's page."""
    headers, modules = names.headers(xml), names.python()
    languages = {
        ("C", "abi/seedbank"): {k: v for k, v in headers.items() if not k.endswith("pp")},
        ("C++", "host/cpp"): {k: v for k, v in headers.items() if k.endswith("pp")},
        ("Fortran", "host/fortran"): {"host/fortran": names.fortran()},
        ("Python", "host/python"): {
            "host/python/" + k.replace(".", "/") + ".py" * ("." in k): v for k, v in modules.items()
        },
    }
    outer = [name for page in languages["C", "abi/seedbank"].values() for name in page.members]
    linked = {n.name: n.name for o in outer for n in ([o] if o.directive else o.members)}
    linked |= {n.name: f"sbk_api.{n.name}" for o in outer if o.name == "sbk_api" for n in o.members}
    missing = []
    for (language, home), pages in languages.items():
        print(f"{language}: {sum(map(count, pages.values()))} public names")
        table = ".. list-table::\n"
        for path, page in pages.items():
            missing += ([] if page.text else [f"{path}: the file"]) + share(page, f"{path}:")
            title, scope = re.sub(r"^abi/seedbank/|^host/\w+/", "", path), ""
            if language == "Python":
                title = title.removesuffix(".py").replace("/", ".")
                scope = f".. py:module:: {title}\n\n"
            elif language == "C++":
                scope = ".. cpp:namespace:: sbk\n\n"
                page.text += " Its names are in the namespace `sbk`."
            write(out, path, language if path == home else title, scope + entry(page, linked))
            opening = re.split(r"(?<=\.)\s", page.text)[0].replace("\n", " ")
            table += f"\n   * - :doc:`/{path}`\n     - {prose(opening, linked)}"
        if home not in pages:
            write(out, home, language, f"{table}\n{contents(pages)}")
    if missing:
        sys.exit("\n".join(f"{name} has no description" for name in missing))
    return [home for _, home in languages]


def write_listing(out: Path, path: str, files: list[str]) -> None:
    """A page that shows a file of the project, or those of a folder."""
    body = ""
    for file in files:
        data, source = Path(file).read_bytes(), os.path.relpath(file, (out / path).parent)
        if file != path:
            title = os.path.relpath(file, path)
            body += f"``{title}``\n{'-' * (len(title) + 4)}\n\n"
        if len(data) > LONGEST_LISTING or b"\0" in data:
            body += f":download:`Download it <{source}>` ({len(data)} bytes).\n\n"
        else:
            suffix = Path(file).suffix[1:].replace("h", "c")
            language = suffix if suffix in LEXERS else "text"
            body += f".. literalinclude:: {source}\n   :language: {language}\n\n"
    write(out, path, path, body, top=":orphan:\n:no-search:")


def links(page: Path) -> list[str]:
    found = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text("utf-8"))
    return [os.path.normpath(page.parent / link) for link in found]


def main(xml: Path, out: Path) -> None:
    shutil.copytree("docs", out / "docs")
    reference = write_reference(xml, out)

    # Each table under the README's heading "Manual" is a part of the site's contents.
    readme, pages = Path("README.md"), sorted(Path("docs").rglob("*.md"))
    text = readme.read_text("utf-8")
    for part in text.partition("\n## Manual\n")[2].split("\n### ")[1:]:
        caption, paths = part.partition("\n")[0], re.findall(r"\]\((docs/.*?)\)", part)
        if "docs/reference.md" in paths:
            paths += reference
        text += (
            f"\n```{{toctree}}\n:hidden:\n:caption: {caption}\n\n" + "\n".join(paths) + "\n```\n"
        )
    (out / readme).write_text(text, "utf-8")

    for path in {path for page in (readme, *pages) for path in links(page)}:
        if not (out / path).is_file() and not (out / f"{path}.rst").exists():
            files = subprocess.check_output(["git", "ls-files", "--", path], text=True).splitlines()
            if files:
                write_listing(out, path, files)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
