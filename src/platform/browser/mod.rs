//! The platform in a browser. `host` is the half that calls the scripts in `web/`; the rest runs in tests too.

#[cfg(target_family = "wasm")]
pub mod host;
mod keeper;
mod shelf;
#[cfg(test)]
pub mod tests;
mod worker;
