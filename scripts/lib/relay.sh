# shellcheck shell=bash
# Mosquitto, for `scripts/serve --relay` and the tests of live play.

# Only trying tells, as some builds, such as conda-forge's, have no WebSocket support.
try_mosquitto() {
  node --input-type=module --eval '
    import { freePort, startBroker } from "./scripts/site/broker.js";
    await (await startBroker(await freePort())).stop();'
}

# Debian's packages, unpacked for a user who can't install them.
unpack_mosquitto() {
  has apt-get || return 1
  local root=$STTT_TOOLS/mosquitto apt packages
  say "Unpacking Debian's Mosquitto"
  rm -rf "$root"
  mkdir -p "$root/lists/partial"
  # The system's package lists may be missing or stale, and only root can renew those.
  apt=(apt-get -qq -o "Dir::State::Lists=$root/lists" -o "Dir::Cache=$root/cache" -o Debug::NoLocking=1)
  "${apt[@]}" update >&2 || return 1
  packages=$("${apt[@]}" install --simulate --no-install-recommends mosquitto | awk '/^Inst/ { print $2 }')
  (cd "$root" && xargs "${apt[@]}" download <<<"$packages" && for file in *.deb; do dpkg -x "$file" .; done) >&2 || return 1
  rm -rf "$root/lists" "$root/cache"
  printf '#!/bin/sh\nLD_LIBRARY_PATH="%s" exec "%s" "$@"\n' \
    "$(find "$root" -name '*.so*' -exec dirname {} \; | sort -u | paste -sd: -)" "$root/usr/sbin/mosquitto" >"$STTT_TOOLS/bin/mosquitto"
  chmod +x "$STTT_TOOLS/bin/mosquitto"
}

need_mosquitto() {
  need_node
  if ! has mosquitto; then
    from_apt mosquitto || { has brew && brew install mosquitto >&2; } || unpack_mosquitto ||
      give_up "install Mosquitto 2 with WebSocket support."
  fi
  try_mosquitto || give_up "$(command -v mosquitto) doesn't start. It must be Mosquitto 2 with WebSocket support."
}
