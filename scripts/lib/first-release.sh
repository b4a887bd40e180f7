# shellcheck shell=bash
# The site of the first release, which the tests of live play begin games with.

FIRST_COMMIT=37d4b5a09e022a4e6e3f703480f8734bc1c8133f

has_first_release_source() { git cat-file -e "$FIRST_COMMIT" 2>/dev/null; }

need_first_release() {
  export FIRST_RELEASE=$STTT_TOOLS/first-release/site
  if [[ -d $FIRST_RELEASE ]]; then return; fi
  step "Building the first release, once"
  local source=$STTT_TOOLS/first-release/source
  rm -rf "$source"
  mkdir -p "$source"
  git archive "$FIRST_COMMIT" | tar -x -C "$source"
  # It finds our tools on PATH, and must not replace any with a version of its own.
  (cd "$source" && cargo fetch --locked && env -u CARGO_TARGET_DIR STTT_TOOLS="$source/tools" scripts/build) >&2 ||
    give_up "the first release could not be built."
  mv "$source/dist" "$FIRST_RELEASE"
  rm -rf "$source"
}
