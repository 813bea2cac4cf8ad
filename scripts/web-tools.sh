# shellcheck shell=bash
# Gets the tools that a build for the browser needs, and puts them on PATH. Source it from the project's root.

wasm=wasm32-unknown-unknown
target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
tools=$target/tools
# conda-forge has no wasm32 library for the project's oldest Rust.
conda_rust=1.96.0

get_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  PATH=$tools/wasm-bindgen-$version/bin:$PATH
  # It reads only programs built with its very own version.
  if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $version" ]]; then
    echo "Building wasm-bindgen $version, once" >&2
    env -u CARGO_TARGET_DIR cargo install --quiet --debug wasm-bindgen-cli --version "=$version" --bin wasm-bindgen \
      --root "$tools/wasm-bindgen-$version"
  fi
}

get_wasm_library() {
  [[ ! -d $(rustc --print target-libdir --target $wasm) ]] || return 0
  if [[ ! -d $tools/rust/lib/rustlib/$wasm ]]; then
    if command -v rustup >/dev/null && rustup target add $wasm; then
      return 0
    fi
    if ! command -v micromamba >/dev/null; then
      echo "$0: Rust's $wasm library is missing. Install it, or rustup or micromamba to fetch it." >&2
      return 1
    fi
    echo "Fetching Rust $conda_rust from conda-forge, once" >&2
    rm -rf "$tools/rust"
    micromamba create -q -y -p "$tools/rust" -c conda-forge "rust=$conda_rust" "rust-std-$wasm=$conda_rust"
  fi
  PATH=$tools/rust/bin:$PATH
}

# Cargo for the browser. Its compiler may not be the desktop's, so it builds in a folder of its own.
web_cargo() {
  cargo "$1" --locked --target $wasm --target-dir "$target/wasm" --no-default-features "${@:2}"
}

get_wasm_bindgen
get_wasm_library
