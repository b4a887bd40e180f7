# shellcheck shell=bash
# The ways to get a tool. All but apt put it in $STTT_TOOLS/bin, and need no root.

STTT_TOOLS=${STTT_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/super-tic-tac-toe}
mkdir -p "$STTT_TOOLS/bin" || give_up "the tools folder can't be made. Set STTT_TOOLS to one that you may write in."
STTT_TOOLS=$(cd "$STTT_TOOLS" && pwd)
export STTT_TOOLS
PATH=$STTT_TOOLS/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin:/usr/sbin:/opt/homebrew/sbin:/usr/local/sbin

has() { command -v "$1" >/dev/null 2>&1; }

# version_of COMMAND: the first version that it prints. Nothing if it is missing or doesn't run.
version_of() {
  hash -r
  { "$1" --version 2>/dev/null || true; } | { grep -oE '[0-9]+(\.[0-9]+)*' || true; } | sed -n 1p
}

# at_least VERSION COMMAND
at_least() {
  local found
  found=$(version_of "$2")
  [[ -n $found && $(printf '%s\n' "$1" "$found" | sort -V | sed -n 1p) == "$1" ]]
}

# link_programs FOLDER PROGRAM…
link_programs() {
  local folder=$1 program
  shift
  for program in "$@"; do ln -sf "$folder/$program" "$STTT_TOOLS/bin/$program"; done
  hash -r
}

# from_conda NAME "PROGRAM…" PACKAGE…
from_conda() {
  has micromamba || return 1
  local prefix=$STTT_TOOLS/$1 programs
  read -ra programs <<<"$2"
  shift 2
  say "Installing $* from conda-forge"
  rm -rf "$prefix"
  micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 || return 1
  link_programs "$prefix/bin" "${programs[@]}"
}

# for_this_machine LINUX_INTEL LINUX_ARM MAC_INTEL MAC_ARM: picks one of a release's names for its builds.
for_this_machine() {
  case $(uname -sm) in
    "Linux x86_64") echo "$1" ;;
    "Linux aarch64") echo "$2" ;;
    "Darwin x86_64") echo "$3" ;;
    "Darwin arm64") echo "$4" ;;
  esac
}

# from_github PROGRAM OWNER/REPOSITORY TAG ARCHIVE: the makers' own build, if it can be had and runs here.
from_github() {
  has curl || return 1
  local folder=$STTT_TOOLS/downloads/$1 address=${STTT_GITHUB:-https://github.com}/$2/releases/download/$3/$4 program
  say "Downloading $address"
  rm -rf "$folder"
  mkdir -p "$folder"
  curl --fail --silent --show-error --location --connect-timeout 10 --speed-limit 1000 --speed-time 30 \
    --output "$folder/$4" "$address" || return 1
  tar -xzf "$folder/$4" -C "$folder" || return 1
  program=$(find "$folder" -type f -name "$1")
  "$program" --version >&2 || return 1
  link_programs "$(dirname "$program")" "$1"
}

# from_cargo CRATE VERSION [OPTION…]. Tools run for a moment a build, so full optimisation isn't worth the wait.
from_cargo() {
  local crate=$1@$2
  shift 2
  say "Compiling $crate, once"
  env -u CARGO_TARGET_DIR cargo install --force --root "$STTT_TOOLS" "$crate" --config profile.release.opt-level=1 \
    --config 'profile.release.lto="off"' --config profile.release.codegen-units=16 "$@" >&2 || return 1
  hash -r
}

from_apt() {
  has apt-get && [[ $(id -u) == 0 ]] || return 1
  say "Installing $* with apt"
  apt-get update -qq >&2 || return 1
  # dpkg's progress goes to standard output, and errors to standard error.
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null || return 1
  hash -r
}
