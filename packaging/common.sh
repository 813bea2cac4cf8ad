# shellcheck shell=bash
# Sourced by the scripts that build downloads. Sets $project, $target, $version and $scratch, a temporary folder.

set -euo pipefail
umask 022
project=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
target=$(cd "$project" && mkdir -p "${CARGO_TARGET_DIR:-target}" && cd "${CARGO_TARGET_DIR:-target}" && pwd -P)
version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$project/Cargo.toml" | head -n 1)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
  echo "$0: $*" >&2
  exit 2
}

# need COMMAND:PACKAGE...: names every missing package at once, before a long build.
need() {
  local tool missing=''
  for tool in "$@"; do
    command -v "${tool%%:*}" >/dev/null || missing+=" ${tool#*:}"
  done
  [[ -z $missing ]] || fail "install these packages first:$missing"
  command -v cargo >/dev/null || fail "install Rust first, from https://rustup.rs"
}

# put FILE: writes the standard input there.
put() {
  mkdir -p "$(dirname "$1")"
  cat >"$1"
}

# absolute_folder FOLDER: makes it, and prints its full path.
absolute_folder() {
  mkdir -p "$1" && (cd "$1" && pwd)
}

# has_target TRIPLE: whether its standard library is there, once rustup has been asked for it.
has_target() {
  [[ -d $(rustc --print target-libdir --target "$1") ]] || rustup target add "$1" >&2
}

# draw_icon PIXELS FILE.png
draw_icon() {
  rsvg-convert --width "$1" --height "$1" --output "$2" "$project/assets/icon.svg"
}

# fill TEMPLATE [NAME VALUE]: prints it with {{version}}, and {{NAME}}, filled in.
fill() {
  sed -e "s/{{version}}/$version/g" -e "s/{{${2:-version}}}/${3:-}/g" "$project/packaging/$1"
}

# put_papers FOLDER TRIPLES: the licences and the manual, which every archive carries.
put_papers() {
  "$project/packaging/notices" "$2" | put "$1/LICENCES.txt"
  mkdir -p "$1/docs"
  cp "$project"/docs/*.md "$1/docs"
}

# linux_binary [BINARY]: prints its full path. With no BINARY, builds the release one.
linux_binary() {
  [[ -n ${1:-} ]] || (cd "$project" && cargo build --release --locked >&2) || return
  realpath -e "${1:-$target/release/nimlab}"
}

# put_linux_share FOLDER BINARY ZSH_FOLDER: the menu entry, icon, file type, man page and completions.
put_linux_share() {
  local share=$1 binary=$2
  put "$share/applications/nimlab.desktop" <"$project/packaging/linux/nimlab.desktop"
  put "$share/mime/packages/nimlab.xml" <"$project/packaging/linux/nimlab.xml"
  put "$share/icons/hicolor/scalable/apps/nimlab.svg" <"$project/assets/icon.svg"
  "$project/packaging/linux/man-page" "$binary" | gzip -9n | put "$share/man/man1/nimlab.1.gz"
  "$binary" completions bash | put "$share/bash-completion/completions/nimlab"
  "$binary" completions zsh | put "$share/zsh/$3/_nimlab"
  "$binary" completions fish | put "$share/fish/vendor_completions.d/nimlab.fish"
}
