#!/usr/bin/env bash
# Trunk's post-build hook: turns what Trunk has staged into the site.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/setup.sh"

# Trunk has no step between the compiler and wasm-bindgen, which is where the app must be cut into
# the parts that load on demand. So this starts again from the compiler's output.
split_app() {
  local target
  target=$(cargo metadata --no-deps --format-version 1 | node -p 'JSON.parse(fs.readFileSync(0)).target_directory')
  node scripts/site/drop-exports.js "$target/wasm32-unknown-unknown/app/app.wasm" "$built/whole.wasm"
  wasm-split-cli "$built/whole.wasm" "$built/parts" --out-name app
  wasm-bindgen "$built/parts/app.wasm" --out-dir "$built" --target web --no-typescript --keep-lld-exports --no-demangle
  mv "$built/parts/__wasm_split.js" "$built"
  rm "$built/whole.wasm" "$built/parts/app.wasm"
  node scripts/site/shorten-names.js "$built/app.js" "$built/app_bg.wasm"
}

built=target/trunk/$TRUNK_PROFILE
rm -rf "$built"
mkdir -p target/trunk
mv "$TRUNK_STAGING_DIR" "$built"

need_node
need_packages
if [[ $TRUNK_PROFILE == release ]]; then
  need_wasm_bindgen
  need_wasm_opt
  need_wasm_split
  split_app
fi
node scripts/site/assemble.js "$built" "$TRUNK_STAGING_DIR" "$TRUNK_PUBLIC_URL"
