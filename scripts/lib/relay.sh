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

# Debian 12 and 13 have only 2.0. Debian keeps a copy of the makers' source.
compile_mosquitto() {
  local version=2.1.2 sum=a8e37cc4c1d4141e56c5a8729c5fa36b1f0b1ca95378a12131d68f0509de122a root=$1 address
  { has make && echo "#include <cjson/cJSON.h>" | cc -E - && echo "#include <openssl/ssl.h>" | cc -E -; } >/dev/null 2>&1 ||
    from_apt make libcjson-dev libssl-dev || return 1
  say "Compiling Mosquitto $version, once"
  rm -rf "$root"
  mkdir -p "$root/source"
  for address in "http://deb.debian.org/debian/pool/main/m/mosquitto/mosquitto_$version.orig.tar.gz" \
    "https://snapshot.debian.org/file/64f49272e29ff7fa55ebae2db2d7191c5b672587"; do
    if curl --fail --silent --show-error --location --connect-timeout 10 --output "$root/source.tar.gz" "$address"; then break; fi
  done
  [[ $(openssl dgst -sha256 -r "$root/source.tar.gz") == "$sum "* ]] || return 1
  tar -xzf "$root/source.tar.gz" -C "$root/source" --strip-components 1 || return 1
  local part
  for part in libcommon src plugins/dynamic-security; do
    make --silent --jobs 4 -C "$root/source/$part" WITH_HTTP_API=no WITH_EDITLINE=no WITH_SQLITE=no >&2 || return 1
  done
  mkdir "$root/sbin" "$root/lib"
  mv "$root/source/plugins/dynamic-security/mosquitto_dynamic_security.so" "$root/lib/"
  mv "$root/source/src/mosquitto" "$root/sbin/"
  rm -rf "$root/source" "$root/source.tar.gz"
}

# The version that docs/relay/mosquitto.conf needs, for its tests and its benchmark.
find_production_mosquitto() {
  local own=$STTT_TOOLS/mosquitto-2.1
  if at_least 2.1.1 mosquitto; then
    PRODUCTION_MOSQUITTO=$(command -v mosquitto)
  else
    at_least 2.1.1 "$own/sbin/mosquitto" || compile_mosquitto "$own" || return 1
    PRODUCTION_MOSQUITTO=$own/sbin/mosquitto
  fi
  export PRODUCTION_MOSQUITTO
}
