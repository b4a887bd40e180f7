# shellcheck shell=bash
# What a build needs. Each `need_…` is quick when its tool is already there.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
source scripts/lib/steps.sh
source scripts/lib/install.sh
export TRUNK_SKIP_VERSION_CHECK=true

has_rust() {
  at_least 1.95 rustc && has cargo && [[ -d $(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown ]]
}

need_rust() {
  has cc || give_up "install a C compiler, such as Debian's build-essential or Apple's command line tools."
  if has_rust; then return; fi
  if at_least 1.95 rustc && has rustup && rustup target add wasm32-unknown-unknown >&2 && has_rust; then return; fi
  from_conda rust "cargo cargo-clippy cargo-fmt clippy-driver rustc rustdoc rustfmt" \
    rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 ||
    give_up "install Rust 1.95 or later and its wasm32-unknown-unknown target (https://rustup.rs), or micromamba."
}

need_node() {
  if at_least 20.9 node && has npm; then return; fi
  from_conda node "node npm npx" nodejs=22 || give_up "install Node.js 20.9 or later with npm, or micromamba."
}

need_packages() {
  if cmp -s package-lock.json node_modules/.installed; then return; fi
  say "Installing the npm packages"
  npm ci --include=dev --no-audit --no-fund --loglevel=error >&2
  cp package-lock.json node_modules/.installed
}

need_trunk() {
  local version=0.21.14 machine
  if at_least "$version" trunk && ! at_least 0.22 trunk; then return; fi
  machine=$(for_this_machine x86_64-unknown-linux-musl aarch64-unknown-linux-gnu x86_64-apple-darwin aarch64-apple-darwin)
  from_conda trunk trunk "trunk=$version" ||
    from_github trunk trunk-rs/trunk "v$version" "trunk-$machine.tar.gz" ||
    from_cargo trunk "$version" --locked --no-default-features --config profile.release.opt-level=0
}

# It must be the very version of the library.
need_wasm_bindgen() {
  local version machine
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | grep -oE '[0-9]+\.[0-9]+\.[0-9]+')
  if [[ $(version_of wasm-bindgen) == "$version" ]]; then return; fi
  machine=$(for_this_machine x86_64-unknown-linux-musl aarch64-unknown-linux-gnu x86_64-apple-darwin aarch64-apple-darwin)
  from_github wasm-bindgen wasm-bindgen/wasm-bindgen "$version" "wasm-bindgen-$version-$machine.tar.gz" ||
    compile_wasm_bindgen "$version"
}

# Most of its crates serve a test runner that we never start. Only those that handle wasm are optimised.
compile_wasm_bindgen() {
  local crate options=(--config profile.release.opt-level=0)
  for crate in walrus wasmparser wasm-encoder wasm-bindgen-cli-support; do
    options+=(--config "profile.release.package.$crate.opt-level=1")
  done
  from_cargo wasm-bindgen-cli "$1" --bin wasm-bindgen --no-default-features "${options[@]}"
}

need_wasm_opt() {
  local machine
  if at_least 116 wasm-opt; then return; fi
  machine=$(for_this_machine x86_64-linux aarch64-linux x86_64-macos arm64-macos)
  from_conda binaryen wasm-opt binaryen=121 ||
    from_github wasm-opt WebAssembly/binaryen version_121 "binaryen-version_121-$machine.tar.gz" ||
    from_cargo wasm-opt 0.116.1
}

# It can't tell its version, so only a copy that was installed here counts.
need_wasm_split() {
  local version=0.2.4
  if [[ -x $STTT_TOOLS/bin/wasm-split-cli ]] && grep -qs "^\"wasm_split_cli_support $version " "$STTT_TOOLS/.crates.toml"; then return; fi
  from_cargo wasm_split_cli_support "$version" --features build-binary
}

# compile PROGRAM PROFILE: as index.html has Trunk do it, so that Trunk finds the work done.
compile() {
  cargo build --locked --target wasm32-unknown-unknown --profile "$2" --bin "$1" --features "$1"
}

# prepare debug|release: gets the tools and compiles the Rust, side by side.
prepare() {
  step "Looking for Rust and Node.js"
  need_rust
  need_node
  step "Getting the tools and compiling the game. The first time takes some minutes"
  start_task "npm packages" need_packages
  start_task Trunk need_trunk
  start_task wasm-bindgen need_wasm_bindgen
  start_task "the computer player" compile worker worker
  if [[ $1 == release ]]; then
    start_task "the app" compile app app
    start_task wasm-opt need_wasm_opt
    start_task wasm-split need_wasm_split
  else
    start_task "the app" compile app app-dev
  fi
  finish_tasks
}
