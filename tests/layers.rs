//! Reads the sources, and fails on an import that points upwards or closes a circle. Test code may import anything.

#![allow(clippy::disallowed_methods, reason = "tests run on a desktop")]

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// A module or an item, as its path from the crate's root.
type Name = Vec<String>;

struct Import {
    from: Name,
    to: Name,
}

/// Names, `::`, and single marks of punctuation, up to the file's own tests. Comments are left out.
fn tokens(source: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    let code = source.split("\n#[test]").next().unwrap().split("\n#[cfg(test)]\nmod tests {").next().unwrap();
    for line in code.lines() {
        let mut rest = line.trim_start();
        while let Some(first) = rest.chars().next()
            && !rest.starts_with("//")
        {
            let length = match rest.find(|letter: char| !letter.is_alphanumeric() && letter != '_') {
                Some(0) if rest.starts_with("::") => 2,
                Some(0) => first.len_utf8(),
                Some(length) => length,
                None => rest.len(),
            };
            tokens.push(rest[..length].to_owned());
            rest = rest[length..].trim_start();
        }
    }
    tokens
}

/// Reads a path or a tree of them, and returns the tokens after it.
fn read_tree<'a>(mut tokens: &'a [String], mut name: Name, found: &mut Vec<Name>) -> &'a [String] {
    while let [first, rest @ ..] = tokens {
        tokens = rest;
        match first.as_str() {
            "{" => {
                while tokens[0] != "}" {
                    tokens = read_tree(tokens, name.clone(), found);
                    let end = tokens.iter().position(|token| token == "," || token == "}").unwrap();
                    tokens = &tokens[end + usize::from(tokens[end] == ",")..];
                }
                return &tokens[1..];
            }
            "crate" => name.clear(),
            "super" => drop(name.pop()),
            "self" => {}
            _ => name.push(first.clone()),
        }
        match tokens {
            [next, rest @ ..] if next == "::" => tokens = rest,
            _ => break,
        }
    }
    found.push(name);
    tokens
}

/// Every path that starts with `crate` or `super`, in a `use` or in the code.
fn imports_in(module: &Name, source: &str) -> Vec<Import> {
    let (tokens, mut found) = (tokens(source), Vec::new());
    let mut rest = tokens.as_slice();
    while let [first, second, ..] = rest {
        if (first == "crate" || first == "super") && second == "::" {
            rest = read_tree(rest, module.clone(), &mut found);
        } else {
            rest = &rest[1..];
        }
    }
    found.into_iter().map(|to| Import { from: module.clone(), to }).collect()
}

/// The modules that `source` declares, except those that only tests have.
fn children(source: &str) -> Vec<&str> {
    let (mut children, mut is_for_tests) = (Vec::new(), false);
    for line in source.lines() {
        if line.starts_with("#[") {
            is_for_tests |= line == "#[cfg(test)]";
            continue;
        }
        if let Some((before, name)) = line.strip_suffix(';').and_then(|line| line.split_once("mod "))
            && (before.is_empty() || before.starts_with("pub"))
            && !is_for_tests
        {
            children.push(name);
        }
        is_for_tests = false;
    }
    children
}

fn source_of(module: &[String]) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module.join("/"));
    let files = [path.join("lib.rs"), path.join("mod.rs"), path.with_extension("rs")];
    files.iter().find_map(|file| fs::read_to_string(file).ok()).unwrap_or_else(|| panic!("no file for {module:?}"))
}

fn modules_under(module: Name) -> Vec<Name> {
    let mut modules = Vec::new();
    for child in children(&source_of(&module)) {
        modules.extend(modules_under([module.clone(), vec![child.into()]].concat()));
    }
    modules.push(module);
    modules
}

fn all_imports() -> Vec<Import> {
    modules_under(Name::new()).iter().flat_map(|module| imports_in(module, &source_of(module))).collect()
}

fn name(text: &str) -> Name {
    text.split("::").map(String::from).collect()
}

/// Which children of `parent` import which others.
fn between_children(imports: &[Import], parent: &[String]) -> BTreeSet<(String, String)> {
    let mut edges = BTreeSet::new();
    for import in imports {
        if let (Some([from, ..]), Some([to, ..])) = (import.from.strip_prefix(parent), import.to.strip_prefix(parent))
            && from != to
        {
            edges.insert((from.clone(), to.clone()));
        }
    }
    edges
}

#[track_caller]
fn expect_only_downwards(parent: &[String], order: &[&str]) {
    let source = source_of(parent);
    assert_eq!(BTreeSet::from_iter(children(&source)), order.iter().copied().collect(), "each module needs a place");
    let place = |module: &str| order.iter().position(|other| *other == module);
    for (from, to) in between_children(&all_imports(), parent) {
        assert!(place(&to) < place(&from), "{from} imports {to}, which is above it");
    }
}

/// The modules that are in a circle, or that lead to one.
fn tangled(edges: BTreeSet<(String, String)>) -> Vec<String> {
    let mut needs: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (from, to) in edges {
        needs.entry(from).or_default().push(to);
    }
    while let Some((free, _)) = needs.iter().find(|(_, needed)| needed.iter().all(|to| !needs.contains_key(to))) {
        needs.remove(&free.clone());
    }
    needs.into_keys().collect()
}

#[test]
fn each_module_uses_only_those_listed_before_it() {
    let root = source_of(&[]);
    let (_, list) = root.split_once("listed before it here:").unwrap();
    let order = list.split_once('.').unwrap().0.split(|letter: char| !letter.is_alphabetic());
    expect_only_downwards(&[], &order.filter(|word| !word.is_empty()).collect::<Vec<_>>());
}

#[test]
fn the_app_uses_screens_and_screens_use_widgets() {
    expect_only_downwards(&name("ui"), &["widgets", "screens", "app"]);
}

#[test]
fn no_screen_imports_another() {
    assert_eq!(between_children(&all_imports(), &name("ui::screens")), BTreeSet::new());
}

#[test]
fn the_window_has_no_circle_of_imports() {
    let imports = all_imports();
    for parent in modules_under(name("ui")) {
        assert_eq!(tangled(between_children(&imports, &parent)), [""; 0], "a circle in {}", parent.join("::"));
    }
}

#[test]
fn the_window_knows_locations_and_no_paths_and_only_its_launch_knows_the_desktop() {
    for module in modules_under(name("ui")) {
        let source = source_of(&module);
        assert!(!tokens(&source).contains(&"PathBuf".into()) && !source.contains("path::Path"), "a path in {module:?}");
        let may_know = [name("ui::app::launch"), name("ui::app::frame_bench")].contains(&module);
        let knows = imports_in(&module, &source).iter().any(|import| import.to.starts_with(&name("platform::desktop")));
        assert!(may_know || !knows, "{module:?} imports the desktop");
    }
}

#[test]
fn a_circle_is_found_however_its_imports_are_written() {
    let mut imports = imports_in(&name("ui::a"), "use crate::{game::Pile, ui::{b::{self, B as C}}}; // super::d::D");
    imports.extend(imports_in(&name("ui::b::inner"), "use super::super::c::*;"));
    imports.extend(imports_in(&name("ui::d"), "pub(super) use super::e::E;"));
    assert_eq!(tangled(between_children(&imports, &name("ui"))), [""; 0]);
    imports.extend(imports_in(&name("ui::c"), "fn f() { super::a::g() }"));
    assert_eq!(tangled(between_children(&imports, &name("ui"))), ["a", "b", "c"]);
}
