# shellcheck shell=bash disable=SC2034
# Shared by ./run and the other scripts, which source it. It prints to stderr only.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

program_packages=(g++ cmake make pkg-config libboost-dev libyaml-cpp-dev libpango1.0-dev libcli11-dev libfmt-dev
  nlohmann-json3-dev robin-map-dev libutfcpp-dev libpugixml-dev fonts-lmodern fonts-dejavu-core)
test_packages=(libgtest-dev libexpat1-dev jq python3-yaml python3-jsonschema librsvg2-bin)
wheel_pythons=(3.10 3.11 3.12 3.13 3.14)

cores=$(getconf _NPROCESSORS_ONLN)

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

# Runs a command, and then says how long it took.
timed() {
  local start=$SECONDS
  "$@"
  echo "== $((SECONDS - start)) s: $*" >&2
}

# Installs those of the named Debian packages that are missing.
install_missing() {
  has_apt || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing the missing packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    command -v sudo >/dev/null || { echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2; return 2; }
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2 </dev/null
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Installs Node, and the tools in package-lock.json, which lint and test the playable page.
install_page_tools() {
  command -v npm >/dev/null || install_missing nodejs npm
  [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
    (cd "$root" && npm ci --ignore-scripts --no-audit --no-fund >&2)
}

# A script that needs these calls them first, so that it stops before it has spent any time.
require_micromamba() {
  command -v micromamba >/dev/null && return 0
  echo "$0 needs micromamba, which installs tools from conda-forge. It is one file, and this page says how to get it:" >&2
  echo "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html" >&2
  exit 2
}
require_debian() {
  grep -qx ID=debian /etc/os-release 2>/dev/null && return 0
  echo "$0 takes fonts and libraries from Debian's packages, so run it on Debian, or in a container of Debian 12." >&2
  exit 2
}

# install_tools NAME ARGUMENT... sets $tools to the environment build-NAME-tools, and has micromamba make it from the
# arguments, unless it was made from the same ones.
install_tools() {
  tools=$root/build-$1-tools
  shift
  [[ $(cat "$tools/made-from" 2>/dev/null) == "$*" ]] && return 0
  install_missing ca-certificates
  rm -rf "$tools"
  micromamba create --yes --quiet --prefix "$tools" --channel conda-forge "$@" >&2
  echo "$*" >"$tools/made-from"
}

# These check and package the Python module. They run on the oldest Python that gets a wheel, so that every later one can
# import them too.
install_python_tools() {
  install_tools python python=3.10 pip wheel scikit-build-core pybind11 ruff mypy auditwheel patchelf
}
install_web_tools() { install_tools web emscripten=3.1.58; }
install_lean_tools() { install_tools lean lean4=4.33 gperftools; }

# install_python VERSION sets $tools to an environment that has only that Python.
install_python() { install_tools "python$1" "python=$1" "python_abi=$1=*_cp${1/./}"; }

# Sets $libraries to the folder that cmake/library_sources.cmake describes, with Debian's versions.
fetch_library_sources() {
  libraries=$root/build-library-sources
  install_missing "${program_packages[@]}" xz-utils
  [[ -d $libraries ]] && return 0
  local draft=$libraries-draft name
  rm -rf "$draft"
  # apt gets lists of its own, with the sources of what the system's lists have.
  mkdir -p "$draft"/{parts,lists/partial,libraries/include}
  # shellcheck disable=SC2016
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Label: Debian' | sort -u >"$draft/sources.list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$draft/sources.list" -o "Dir::Etc::SourceParts=$draft/parts"
    -o "Dir::State::Lists=$draft/lists" -o "Dir::Cache=$draft" -o APT::Sandbox::User="$(id -un)")
  "${apt[@]}" update >&2
  for name in fmtlib yaml-cpp pugixml harfbuzz; do
    (cd "$draft" && "${apt[@]}" source --download-only "$name" >/dev/null)
    mkdir "$draft/libraries/$name"
    tar --extract --file "$draft/$name"_*.orig.tar.?z --strip-components 1 --directory "$draft/libraries/$name"
  done
  # The rest of /usr/include would hide the C library of the other compiler.
  ln -s /usr/include/{boost,CLI,nlohmann,tsl,utf8cpp} "$draft/libraries/include"
  mv "$draft/libraries" "$libraries"
  rm -rf "$draft"
}

# copy_fonts FOLDER copies the four fonts that pictures are set in.
copy_fonts() {
  cp -u /usr/share/texmf/fonts/opentype/public/{lm/lmroman10-regular,lm-math/latinmodern-math}.otf \
    /usr/share/fonts/truetype/dejavu/DejaVu{Serif,Sans}.ttf "$1"
}

# print_notice TITLE FILE prints a licence under a heading.
print_notice() {
  printf '======== %s ========\n\n' "$1"
  cat "$2"
  echo
}

source_package() { dpkg-query -W -f '${source:Package} ${source:Version}' "$1"; }

# debian_notices [PACKAGE...] prints the notices of the fonts and libraries that both the site and the wheels take from
# Debian, and of these packages. Then it prints the licences that those notices only refer to.
debian_notices() {
  local boost package licence files=()
  # libboost-dev is empty. The package that has the headers lists every file of Boost, in megabytes, before the licence.
  boost=$(dpkg-query --search /usr/include/boost/version.hpp | cut -d: -f1)
  print_notice "$(source_package "$boost"), from Debian" \
    <(awk -v RS= '/^License: BSL-1.0\n/' "/usr/share/doc/$boost/copyright")
  for package in fonts-lmodern fonts-dejavu-core libfmt-dev libpugixml-dev libutfcpp-dev libyaml-cpp-dev \
    nlohmann-json3-dev robin-map-dev "$@"; do
    files+=("/usr/share/doc/$package/copyright")
    print_notice "$(source_package "$package"), from Debian" "${files[-1]}"
  done
  grep -ohE 'common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "${files[@]}" | sort -u | while read -r licence; do
    print_notice "${licence#*/}" "/usr/share/$licence"
  done
}

# copy_sources FOLDER makes a git repository of the sources as they stand, committed or not.
copy_sources() {
  git init --quiet --initial-branch=main "$1"
  cp -r "$root"/{CMakeLists.txt,pyproject.toml,README.md,LICENSE,.gitignore,cmake,base,compiler,layout,render} "$1"
  # FetchContent needs the folder in which it builds to survive the cloning.
  mkdir "$1/build" && touch "$1/build/.keep"
  git -C "$1" add --force build/.keep
  git -C "$1" add .
  git -C "$1" -c user.name=konane -c user.email= commit --quiet --message=Sources
}

# build FOLDER TARGET [CMAKE_OPTION...] is silent when there is nothing to do, and shows the log on failure.
build() {
  local folder=$root/$1 target=$2
  shift 2
  mkdir -p "$folder"
  [[ -f $folder/build.log ]] || echo "Building in $folder; the first time takes some minutes." >&2
  if {
    # Configuring again takes a second, so ./run skips it once there is a program.
    if [[ ! -x $folder/konane || $# -gt 0 ]]; then cmake -S "$root" -B "$folder" "$@"; fi &&
      cmake --build "$folder" --target "$target" --parallel "$cores"
  } >"$folder/build.log" 2>&1 </dev/null; then
    return 0
  fi
  tail -n 40 "$folder/build.log" >&2
  has_apt || echo "There is no apt here. Install your system's equivalents of: ${program_packages[*]}; and for the tests: ${test_packages[*]}" >&2
  return 2
}
