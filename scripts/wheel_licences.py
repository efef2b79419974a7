"""wheel_licences.py ENVIRONMENT WHEEL gives an unpacked wheel the licences of its libraries from conda-forge.

It also says where their sources are, which the LGPL requires.
"""

import json
import re
import shutil
import sys
from pathlib import Path
from typing import TypedDict

INTRODUCTION = """\
The folder konane.libs holds these shared libraries, which conda-forge built from the sources that are named below. Each
package of conda-forge holds the recipe and the patches that it was built with. You may replace a library with your own
build of it.

GCC's C++ library is linked into the module and the programs, under GPL-3.txt with RUNTIME.LIBRARY.EXCEPTION.

debian.txt has the notices of the fonts and of the other libraries that are compiled in. `apt-get source NAME` fetches
the source of each.
"""


class Package(TypedDict):
    name: str
    version: str
    build: str
    license: str
    files: list[str]
    extracted_package_dir: str


def packages_in(wheel: Path, installed: list[Package]) -> list[Package]:
    """Give the packages that the wheel's libraries come from."""
    owners = {file: package for package in installed for file in package["files"]}
    # auditwheel has put a hash into each name.
    files = [
        f"lib/{re.sub('-[0-9a-f]{8}(?=[.])', '', file.name)}" for file in sorted((wheel / "konane.libs").iterdir())
    ]
    return list({owners[file]["name"]: owners[file] for file in files}.values())


def source_of(package: Package) -> str | None:
    recipe = Path(package["extracted_package_dir"], "info/recipe")
    for name in ("rendered_recipe.yaml", "meta.yaml"):
        text = (recipe / name).read_text() if (recipe / name).exists() else ""
        if found := re.search(r"\burl:\s*(?:- )?((?:https?|ftp)://[^\s{]+)$", text, re.MULTILINE):
            return found[1]
    return None


def licences_of(package: Package, installed: list[Package]) -> Path:
    """Give the folder of its licences. Some packages leave that to another that is built from the same source."""
    for other in (package, *installed):
        folder = Path(other["extracted_package_dir"], "info/licenses")
        if folder.exists() and other["version"] == package["version"] and source_of(other) == source_of(package):
            return folder
    sys.exit(f"{package['name']} comes with no licence")


def main(environment: Path, wheel: Path) -> None:
    installed: list[Package] = [json.loads(file.read_text()) for file in sorted(environment.glob("conda-meta/*.json"))]
    folder = wheel / "konane/licences"
    lines = [INTRODUCTION]
    for package in packages_in(wheel, installed):
        source = source_of(package) or sys.exit(f"the recipe of {package['name']} names no source")
        shutil.copytree(licences_of(package, installed), folder / package["name"])
        lines.append("{name} {version} {build}: {license}\n    ".format_map(package) + source)
    (folder / "SOURCES.txt").write_text("\n".join(lines) + "\n")
    shutil.copy(environment / "share/licenses/libstdc++/RUNTIME.LIBRARY.EXCEPTION", folder)
    for licence in ("LGPL-2.1", "GPL-3"):
        shutil.copy(Path("/usr/share/common-licenses", licence), folder / f"{licence}.txt")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
