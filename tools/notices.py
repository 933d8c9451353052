"""Prints the third-party notices for one target, from Cargo.lock and the licence files in each crate.

Usage: python3 tools/notices.py TARGET
"""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

Package = dict[str, Any]

LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|copyright|unlicense", re.IGNORECASE)
RULE = "=" * 78
INTRODUCTION = """Third-party notices

Lianliankan is built with Rust's standard library (MIT OR Apache-2.0) and with the
crates below, all unchanged. The source of each, including those under the Mozilla
Public License (https://mozilla.org/MPL/2.0/), is at the address beside it.
The font's licence is in LICENSE-FONT.
"""


def cargo(*arguments: str) -> str:
    return subprocess.run(["cargo", *arguments, "--locked"], check=True, stdout=subprocess.PIPE, text=True).stdout


def linked_packages(target: str) -> list[Package]:
    """Leaves out what only the tests and the build use."""
    tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    packages = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))["packages"]
    found = [each for each in packages if each["source"] and (each["name"], f"v{each['version']}") in linked]
    return sorted(found, key=lambda package: (package["name"], package["version"]))


def licence_texts(package: Package) -> list[str]:
    entries = [path for path in Path(package["manifest_path"]).parent.iterdir() if LICENCE_FILE.match(path.name)]
    files = sorted(file for entry in entries for file in ([entry] if entry.is_file() else entry.iterdir()))
    return [file.read_text(encoding="utf-8", errors="replace").strip() for file in files]


def summary(package: Package) -> str:
    if not package["license"] and not licence_texts(package):
        sys.exit(f"{package['name']} states no licence.")
    authors = ", ".join(author.split(" <")[0] for author in package["authors"])
    lines = [
        f"{package['name']} {package['version']}: {package['license'] or 'see below'}",
        authors,
        package["repository"],
    ]
    return "\n    ".join(filter(None, lines))


def notices(packages: list[Package]) -> str:
    # Many crates carry the same text, give or take its layout, and it is printed once.
    texts: dict[str, tuple[str, list[str]]] = {}
    for package in packages:
        for text in licence_texts(package):
            texts.setdefault(" ".join(text.split()), (text, []))[1].append(package["name"])
    sections = [f"{RULE}\n{', '.join(names)}\n{RULE}\n\n{text}\n" for text, names in texts.values()]
    return "\n".join([INTRODUCTION, *map(summary, packages), "", *sections])


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.stdout.buffer.write(notices(linked_packages(sys.argv[1])).encode())
