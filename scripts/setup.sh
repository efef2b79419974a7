# Shared by ./run, ./run-tests and .ci/run, which source it. It prints to stderr only.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

program_packages=(g++ cmake make pkg-config libboost-dev libyaml-cpp-dev libpango1.0-dev libcli11-dev libfmt-dev
  nlohmann-json3-dev robin-map-dev libutfcpp-dev libpugixml-dev fonts-lmodern fonts-dejavu-core)
test_packages=(libgtest-dev libexpat1-dev jq yq python3-jsonschema librsvg2-bin)

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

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

# Sets $tools to an environment with the tools that check and package the Python module.
install_python_tools() {
  tools=$root/build-python-tools
  [[ -x $tools/bin/auditwheel ]] || micromamba create --yes --quiet --prefix "$tools" --channel conda-forge \
    python=3.11 pip wheel scikit-build-core pybind11 ruff mypy auditwheel patchelf >&2
}

# Sets $tools to an environment with the compiler for WebAssembly, and the linter for GitHub's workflows.
install_web_tools() {
  tools=$root/build-web-tools
  [[ -x $tools/bin/actionlint ]] ||
    micromamba create --yes --quiet --prefix "$tools" --channel conda-forge emscripten=3.1.58 actionlint >&2
}

# Sets $tools to an environment with Lean.
install_lean_tools() {
  tools=$root/build-lean-tools
  [[ -x $tools/bin/lake ]] || micromamba create --yes --quiet --prefix "$tools" --channel conda-forge lean4=4.33 gperftools >&2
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

# Runs a pip command that builds the module. It builds as ./run-tests --werror does, in a folder of the same name, so
# that ccache already has the objects.
pip_building() {
  CXX=c++ CMAKE_GENERATOR='Unix Makefiles' CMAKE_BUILD_PARALLEL_LEVEL=$(nproc) "$tools/bin/python" -m pip "$@" --quiet \
    --no-index --no-build-isolation --config-settings build-dir=build --config-settings cmake.define.KONANE_WERROR=ON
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
      cmake --build "$folder" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)"
  } >"$folder/build.log" 2>&1 </dev/null; then
    return 0
  fi
  tail -n 40 "$folder/build.log" >&2
  has_apt || echo "There is no apt here. Install your system's equivalents of: ${program_packages[*]}; and for the tests: ${test_packages[*]}" >&2
  return 2
}
