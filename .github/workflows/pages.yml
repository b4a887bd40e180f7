name: Test and deploy to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          # The tests play against the first release.
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/super-tic-tac-toe
            ~/.cargo/registry
            target
          key: build-${{ hashFiles('Cargo.lock', 'scripts/lib/*.sh') }}
          restore-keys: build-
      - name: Install Rust
        # Not the latest, whose new lints could stop a deployment.
        run: |
          rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
          rustup default 1.95
      - name: Install what needs root
        run: |
          sudo apt-get update
          sudo apt-get install --yes mosquitto libcjson-dev libssl-dev webkit2gtk-driver xvfb xauth
          # Ubuntu otherwise refuses WebKit the namespaces of its sandbox.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Test
        run: scripts/test

      - name: Build for any host
        run: |
          scripts/build
          cd dist && zip -qr "$RUNNER_TEMP/super-tic-tac-toe.zip" .
      - uses: actions/upload-artifact@v7
        with:
          path: ${{ runner.temp }}/super-tic-tac-toe.zip
          archive: false

      - id: pages
        uses: actions/configure-pages@v6
      - name: Build for Pages
        run: scripts/build "$BASE"
        env:
          BASE: ${{ steps.pages.outputs.base_path }}
          SITE_ORIGIN: ${{ steps.pages.outputs.origin }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
