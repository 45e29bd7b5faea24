# Sourced by the run scripts. `need PACKAGE...` installs the Debian or Ubuntu packages that are missing;
# on any other system it only names those whose program or header it cannot find.

is_present() {
  case $1 in
    g++) command -v "${CXX:-c++}" ;;
    ninja-build) command -v ninja ;;
    nodejs) command -v node ;;
    time) type -P time ;;
    libboost-dev) has_header boost/hana.hpp ;;
    libboost-test-dev) has_header boost/test/unit_test.hpp && { ! command -v dpkg || has_package "$1"; } ;;
    libcli11-dev) has_header CLI/CLI.hpp ;;
    nlohmann-json3-dev) has_header nlohmann/json.hpp ;;
    zlib1g-dev) has_header zlib.h ;;
    clang-[0-9]*) command -v "clang++-${1#clang-}" ;;
    lib*) has_package "$1" ;;
    *) command -v "$1" ;;
  esac >/dev/null 2>&1
}

has_header() { printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" | "${CXX:-c++}" -E -xc++ -; }

has_package() { [ "$(dpkg-query -W -f '${db:Status-Status}' "$1")" = installed ]; }

need() {
  local package missing=() as_root=()
  for package in "$@"; do is_present "$package" || missing+=("$package"); done
  [ ${#missing[@]} -eq 0 ] && return
  if ! command -v apt-get >/dev/null; then
    echo "Please install what these Debian packages provide, then run this again: ${missing[*]}" >&2
    exit 1
  fi
  echo "Installing ${missing[*]}" >&2
  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2
}

build_packages=(g++ cmake ninja-build libboost-dev libcli11-dev nlohmann-json3-dev zlib1g-dev)
