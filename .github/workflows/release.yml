# On a version tag, attaches the downloads to a release and publishes the site.
# By hand on a branch, keeps the downloads with the run, and publishes the site only if asked.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:
    inputs:
      site:
        description: Publish the site
        type: boolean
        default: false

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: Check the tag against Cargo.toml
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml

  linux:
    needs: version
    runs-on: ubuntu-24.04
    # The program needs the glibc that it was built with, and this image keeps 2.35 whatever the runner has.
    container: ubuntu:22.04
    steps:
      - name: Install the tools
        shell: bash
        run: |
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install -y build-essential ca-certificates curl git python3
          curl --proto '=https' -sSf https://sh.rustup.rs |
            sh -s -- -y --profile minimal --default-toolchain "$RUSTUP_TOOLCHAIN"
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v5
      - run: packaging/build-linux
      - run: packaging/build-deb target/release/nimlab target/downloads
      - run: apt-get install -y --no-install-recommends ./target/downloads/*.deb && nimlab lessons check
        env: { DEBIAN_FRONTEND: noninteractive }
      - uses: actions/upload-artifact@v6
        with: { name: download-linux, path: target/downloads, if-no-files-found: error }

  windows:
    needs: version
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64 icoutils librsvg2-bin zip
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: packaging/build-windows
      - uses: actions/upload-artifact@v6
        with: { name: download-windows, path: target/downloads, if-no-files-found: error }

  try-windows:
    needs: windows
    runs-on: windows-latest
    permissions: {}
    steps:
      - uses: actions/download-artifact@v7
        with: { name: download-windows }
      - name: Check the command line's input, output and exit status
        shell: bash
        run: |
          unzip -q ./*.zip
          echo 'nim(3,4,5)' | ./nimlab.exe solve - --json | grep '"grundy":2'
          ./nimlab.exe solve 'nim(' || status=$?
          test "${status:-0}" = 2

  macos:
    needs: version
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - run: brew install librsvg
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: packaging/build-macos
      - run: ditto -x -k target/downloads/*.zip tried && "tried/Nim Lab.app/Contents/MacOS/nimlab" lessons check
      - uses: actions/upload-artifact@v6
        with: { name: download-macos, path: target/downloads, if-no-files-found: error }

  release:
    if: github.ref_type == 'tag'
    needs: [linux, try-windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with: { pattern: download-*, merge-multiple: true }
      - run: sha256sum nimlab* >SHA256SUMS
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" --clobber nimlab* SHA256SUMS
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes nimlab* SHA256SUMS
          fi

  site:
    needs: version
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/build-web
      - uses: actions/upload-pages-artifact@v4
        with: { path: target/web }

  publish-site:
    if: github.ref_type == 'tag' || inputs.site
    needs: site
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
