"""The public names and their descriptions, as Doxygen, FORD and Griffe read them."""

from __future__ import annotations

import ast
import functools
import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, parse

import griffe
from ford.fortran_project import Project
from ford.settings import ProjectSettings


@dataclass
class Name:
    directive: str  # Sphinx's, or empty for a file or an enum with no name
    name: str
    signatures: list[str]
    text: str  # plain, but for `code`
    members: list[Name] = field(default_factory=list)
    code: list[str] = field(default_factory=list)  # a macro's value, or Fortran's arguments
    type: str = ""  # a Python attribute's


FIELDS = {**dict.fromkeys("abcd", "double "), "n": "uint64_t ", "i": "int64_t ", "j": "int64_t "}
NOT_EXPORTS = ("seedbank._dask", "seedbank._functions")

# The preprocessor turns the catalogues into a Python literal.
ROWS = """
#include <seedbank/random.h>
#define NEEDS(name, field, range) #name
#define MAY(name, field, range, value) #name "=" #value
#define GENERATOR(constant, n, name, kind, a, b, summary) (#constant, "", summary, []),
#define DISTRIBUTION(constant, n, name, a, b, takes, summary) \
    (#constant, #name, summary, [takes(NEEDS, MAY)]),
#define LISTS(constant, first, second) #constant: [first, second],
#undef NULL
#define NULL ""
ROWS ({SBK_TABLE_LIST_ROWS(LISTS)},
      [SBK_GENERATOR_ROWS(GENERATOR) SBK_DISTRIBUTION_ROWS(DISTRIBUTION)])
"""


@functools.cache
def rows() -> list[tuple[str, str, str, list[str]]]:
    """The catalogues: each constant, its function's name, its summary and Python's arguments."""
    text = subprocess.check_output(["cpp", "-P", "-Iabi"], input=ROWS, text=True)
    lists, found = ast.literal_eval(text.rpartition("ROWS ")[2])
    for constant, _, _, takes in found:
        takes[:] = (p for p in takes + lists.get(constant, []) if p not in ("", "table"))
    return list(found)


def summary_of(name: str) -> str:
    """A row's summary describes its constant and its function."""
    for constant, function, summary, _ in rows():
        if summary and name in (constant, function):
            return f"A distribution: {summary}." if function else f"{summary}."
    return ""


def flat(node: Element | None) -> str:
    if node is None:
        return ""
    text = (node.text or "").replace("\n", " ") + "".join(
        flat(child) + (child.tail or "").replace("\n", " ") for child in node
    )
    forms = {
        "computeroutput": "`{}`",
        "para": "\n\n{}",
        "listitem": "\n- {}",
        "itemizedlist": "\n\n{}\n\n",
    }
    return forms.get(node.tag, "{}").format(re.sub(r"\n +", "\n", text).strip())


def parts(node: Element, *tags: str) -> list[str]:
    return [flat(node.find(tag)) for tag in tags]


def description(node: Element) -> str:
    return "\n\n".join(parts(node, "briefdescription", "detaileddescription")).strip()


def place(node: Element) -> tuple[str, int]:
    (location,) = node.findall("location")
    return location.attrib["file"], int(location.get("line", 0))


def template_of(node: Element) -> str:
    parameters = ", ".join(
        "{} {} = {}".format(*parts(p, "type", "declname", "defval")).strip(" =")
        for p in node.findall("templateparamlist/param")
    )
    return parameters and f"template<{parameters}> "


def c_struct(node: Element, domain: str) -> Name:
    name = flat(node.find("compoundname")).rpartition("::")[2]
    bases = ", ".join(f"public {flat(base)}" for base in node.findall("basecompoundref"))
    inner = [m for m in node.iter("memberdef") if m.get("prot") == "public"]
    if domain == "c" and node.find("sectiondef[@kind='private-attrib']") is not None:
        inner = []  # Doxygen takes a private union's fields for public ones
    members = [c_name(member, domain) for member in sorted(inner, key=place)]
    signature = template_of(node) + name + (bases and f" : {bases}")
    return Name(f"{domain}:{node.get('kind')}", name, [signature], description(node), members)


def c_constant(node: Element, domain: str) -> Name:
    name, value = parts(node, "name", "initializer")
    signature = name + re.sub(r"\( *(\d+) *\)", r"\1", value)
    return Name(f"{domain}:enumerator", name, [signature], description(node) or summary_of(name))


def c_name(node: Element, domain: str) -> Name:
    if node.tag == "compounddef":
        return c_struct(node, domain)
    kind, text = node.get("kind"), description(node)
    result, name, rest, value = parts(node, "type", "name", "argsstring", "initializer")
    if result.endswith("(*)"):  # as later versions of Doxygen split a pointer to a function
        result, rest = result[:-1], f"){rest}"
    if kind == "enum":
        members = [c_constant(item, domain) for item in node.findall("enumvalue")]
        is_named = name[:1].isalpha()  # earlier versions number the others
        return Name(f"{domain}:enum" if is_named else "", name or "enum", [name], text, members)
    if kind == "define":
        takes = ", ".join(flat(p) for p in node.findall("param"))
        is_constant = not takes and "/detail/" not in place(node)[0] and "_ROW" not in value
        code = [f"#define {name} {value}"] if is_constant else []
        return Name("c:macro", name, [name + (takes and f"({takes})")], text, code=code)
    if kind == "typedef":
        signature = f"{result} {name}{rest}" if domain == "c" else f"{name} = {result}"
        is_opaque = result == f"struct {name}"
        return Name(f"{domain}:type", name, [name if is_opaque else signature], text)
    if result == "sbk_distribution" and name.startswith("sbk_dist_"):
        rest = rest.replace("the_", "")
    if result == "sbk_distribution" and summary_of(name):
        rest = re.sub(r"decltype\(sbk_distribution::(.)\) the_", lambda m: FIELDS[m[1]], rest)
        text = text or summary_of(name)
    if domain == "cpp":
        marks = [mark for mark in ("static", "explicit", "constexpr") if node.get(mark) == "yes"]
        result = " ".join([*marks, re.sub(r"^constexpr\b|\(\)$", "", result)])  # as in `T (min)()`
        rest += f" {value}"
    role = "member" if kind == "variable" else "function"
    return Name(f"{domain}:{role}", name, [f"{template_of(node)}{result} {name}{rest}"], text)


def headers(xml: Path) -> dict[str, Name]:
    """Each header by its path. In detail/ and distributions/, only a name with a description is public."""
    files = {}
    nodes: list[Element] = []
    for entry in parse(xml / "index.xml").findall("compound"):
        (node,) = parse(xml / f"{entry.attrib['refid']}.xml").getroot()
        if node.get("kind") == "file":
            files[place(node)[0]] = Name("", "", [], description(node))
        if node.get("kind") in ("file", "namespace"):
            nodes += node.iter("memberdef")
        elif node.get("kind") != "dir" and node.get("prot") == "public":
            nodes.append(node)
    for node in sorted(nodes, key=place):
        path = place(node)[0]
        files[path].members.append(c_name(node, "cpp" if path.endswith("pp") else "c"))
    inner = [n for path in list(files) if "/detail/" in path for n in files.pop(path).members]
    for path, header in files.items():
        if "/distributions/" in path:
            header.members = described(header.members)
    text = "Types and macros that programs name, from headers that they need not include."
    files["abi/seedbank/detail"] = Name("", "", [], text, described(inner))
    # Here and in the other languages, the catalogue's functions go last.
    files["host/cpp/seedbank/distribution.hpp"].members.sort(
        key=lambda n: n.text == summary_of(n.name)
    )
    return dict(sorted(files.items()))


def described(found: list[Name]) -> list[Name]:
    """Those that have a description, in one width at least."""
    stems = {stem(n.name) for n in found if n.text and stem(n.name) != n.name}
    return [n for n in found if n.text or stem(n.name) in stems]


def stem(name: str) -> str:
    return re.sub(r"_[fiu](32|64)$", "", name)


def ford_text(*items: Any) -> str:
    return " ".join(line.strip() for item in items for line in item.doc_list).strip()


def ford_type(item: Any) -> str:
    return re.sub(r"<.*?>|kind=|len=", "", item.full_type)


def fortran_name(item: Any, prefix: str = "") -> Name:
    """A variable, a type, or a procedure with all its specific forms."""
    name = prefix + item.name
    if item.obj == "variable":
        rest = f", parameter :: {name} = {item.initial}" if item.parameter else f" :: {name}"
        return Name("fortran", name, [ford_type(item) + rest], ford_text(item))
    if item.obj == "type":
        is_mirror = "bind(c)" in item.attribs  # whose components C's struct describes
        procedures = sorted(item.boundprocs, key=lambda m: m.name)
        inner = [] if is_mirror else [*item.variables, *procedures]
        prefix = item.name.removeprefix("sbk_") + "%"
        members = [fortran_name(m, prefix) for m in inner if m.permission == "public"]
        return Name("fortran", name, [f"type :: {name}"], ford_text(item), members)
    forms = list(specifics(item))
    signatures: dict[str, None] = {}  # sets that keep their order
    types: dict[str, dict[str, None]] = {}
    for form in forms:
        arguments = form.args[bool(prefix) :]
        call = f"{name}({', '.join(f'[{a.name}]' if a.optional else a.name for a in arguments)})"
        result = getattr(form, "retvar", None)
        signatures[f"{ford_type(result)} function {call}" if result else f"call {call}"] = None
        for a in arguments:
            marks = ", ".join([*a.attribs, f"intent({a.intent})"]).replace("target, ", "")
            if a.name not in ("stat", "errmsg"):  # which the module describes
                types.setdefault(f", {marks} :: {a.name}{a.dimension}", {})[ford_type(a)] = None
    declared = [" or ".join(kinds) + rest for rest, kinds in types.items()]
    return Name("fortran", name, [*signatures], ford_text(item) or ford_text(*forms), [], declared)


def specifics(item: Any) -> Iterator[Any]:
    inner = getattr(item, "bindings", None) or getattr(item, "modprocs", None)
    if not inner and hasattr(item, "procedure"):
        inner = [item.procedure]
    if not inner:
        yield item
    for form in inner or ():
        yield from specifics(form)


def fortran() -> Name:
    # FORD cannot read the length of from_c's result.
    mend = "sed s/(findloc(.*::/::/"
    folder = Path("host/fortran").resolve()
    project = Project(
        ProjectSettings(
            src_dir=[folder],
            fpp_extensions=["f90"],
            extensions=[],
            preprocessor=mend,
            quiet=True,
            display=["public", "private"],
            dbg=False,
        )
    )
    project.correlate()
    (module,) = (m for m in project.modules if m.name == "seedbank")
    items = [*module.pub_types.values(), *module.pub_vars.values(), *module.pub_procs.values()]
    found = sorted(map(fortran_name, items), key=lambda n: bool(summary_of(n.name[4:])))
    return Name("", "", [], ford_text(module), found)


def plain(signature: str) -> str:
    """Without what tells a caller nothing."""
    return re.sub(r"(?<=\()self(, )?|(^|: )Any\b| -> (Any|None)$|\b(npt|_\w+)\.", "", signature)


def python_name(item: Any, name: str) -> Name:
    text = item.docstring.value if item.docstring else ""
    is_member = not item.parent.is_module
    if item.is_attribute:
        kind = "property" if "property" in item.labels else "attribute" if is_member else "data"
        return Name(f"py:{kind}", name, [name], text, type=plain(str(item.annotation or "")))
    function = item.members.get("__init__") if item.is_class else item
    if "dataclass" in item.labels:  # which only the package makes
        function = None
    call = plain(function.signature(name=name)) if function else name
    if not item.is_class:
        return Name("py:method" if is_member else "py:function", name, [call], text)
    owners = [item, *(base for base in item.mro() if base.name == "CatalogueMethods")]
    every = {key: m for owner in owners for key, m in owner.members.items()}
    members = [python_name(m, key) for key, m in every.items() if key[0] != "_"]
    return Name("py:class", name, [call], text, members)


def python() -> dict[str, Name]:
    """Each public module by its name. The package makes a function for each row when it runs."""
    package: Any = griffe.load("seedbank", search_paths=["host/python"], allow_inspection=False)
    modules = {}
    inner = [m for m in package.members.values() if not m.is_alias and m.is_module]
    for module in (package, *(m for m in inner if m.name[0] != "_")):
        names = []
        for key, item in module.members.items():
            if item.is_alias:
                if module is not package and key not in (module.exports or ()):
                    continue
                try:
                    item = item.final_target
                except griffe.AliasResolutionError:  # another package's
                    continue
            if key[0] != "_" and not item.is_module and item.module.path not in NOT_EXPORTS:
                names.append(python_name(item, key))
        text = module.docstring.value if module.docstring else ""
        modules[module.path] = Name("", "", [], text, names)
    modules["seedbank"].members += (
        Name("py:function", name, [f"{name}({', '.join(takes)}) -> Distribution"], summary_of(name))
        for _, name, _, takes in rows()
        if name
    )
    return dict(sorted(modules.items()))
