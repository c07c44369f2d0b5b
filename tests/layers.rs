//! Each top-level module of the crate uses only the modules listed before it, so there are no cycles.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 13] = [
    "board", "rules", "winning", "game", "tree", "notation", "level", "matches", "engine",
    "review", "puzzles", "gomocup", "wasm",
];

fn layer_of(module: &str) -> Option<usize> {
    LAYERS.iter().position(|&layer| layer == module)
}

fn rust_files(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries
            .flat_map(|entry| rust_files(&entry.unwrap().path()))
            .collect();
    }
    let is_rust = path.extension().is_some_and(|extension| extension == "rs");
    is_rust.then(|| path.to_owned()).into_iter().collect()
}

/// The words and punctuation of some code, without colons or lines of comment.
fn tokens(code: &str) -> Vec<String> {
    let lines = code.lines().filter(|line| !line.trim().starts_with("//"));
    let spaced = lines
        .flat_map(|line| line.chars().chain([' ']))
        .map(|next| match next {
            ':' => " ".into(),
            _ if next.is_alphanumeric() || next == '_' => next.to_string(),
            _ => format!(" {next} "),
        });
    let spaced: String = spaced.collect();
    spaced.split_whitespace().map(String::from).collect()
}

/// The first name of a path, or of each path in a group such as `{a::B, c::{D, E}}`.
fn first_names(path: &[String]) -> Vec<String> {
    if path[0] != "{" {
        return vec![path[0].clone()];
    }
    let (mut names, mut depth) = (Vec::new(), 0);
    for pair in path.windows(2) {
        match pair[0].as_str() {
            "{" => depth += 1,
            "}" if depth == 1 => break,
            "}" => depth -= 1,
            _ => {}
        }
        if depth == 1 && matches!(pair[0].as_str(), "{" | ",") && pair[1] != "}" {
            names.push(pair[1].clone());
        }
    }
    names
}

/// The names that code takes from the crate's root, through `crate::` or by `super::` from a module
/// `depth` levels down. A `super` is taken to start at the file's own module.
fn root_names(code: &str, depth: usize) -> Vec<String> {
    let tokens = tokens(code);
    let mut names = Vec::new();
    for end in 1..tokens.len() {
        let supers = tokens[..end]
            .iter()
            .rev()
            .take_while(|&token| token == "super");
        let is_root = tokens[end - 1] == "crate" || supers.count() == depth;
        // `pub(crate)` and `pub(super)` are not paths.
        if is_root && tokens[end] != ")" {
            names.extend(first_names(&tokens[end..]));
        }
    }
    names
}

/// The layer of each module, and of each name that `lib.rs` re-exports from one.
fn layers_by_name(lib: &str) -> HashMap<String, usize> {
    let mut layers: HashMap<_, _> = LAYERS.map(String::from).into_iter().zip(0..).collect();
    for export in lib.split("\npub use ").skip(1) {
        let path = tokens(export.split(';').next().unwrap());
        let layer = path.iter().find_map(|name| layer_of(name)).unwrap();
        for name in path
            .into_iter()
            .filter(|name| name.starts_with(char::is_alphabetic))
        {
            layers.entry(name).or_insert(layer);
        }
    }
    layers
}

#[test]
fn no_module_uses_a_later_one() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let layers = layers_by_name(&fs::read_to_string(src.join("lib.rs")).unwrap());
    let mut faults = Vec::new();
    for file in rust_files(&src) {
        let relative = file.strip_prefix(&src).unwrap().with_extension("");
        let modules: Vec<_> = relative.iter().filter(|&name| name != "mod").collect();
        let module = modules[0].to_str().unwrap();
        if matches!(module, "lib" | "bin") {
            continue;
        }
        let layer = layer_of(module).unwrap_or_else(|| panic!("add {module} to LAYERS"));
        for name in root_names(&fs::read_to_string(&file).unwrap(), modules.len()) {
            if let Some(&used) = layers.get(&name).filter(|&&used| used > layer) {
                faults.push(format!(
                    "{} uses {name}, of {}",
                    file.display(),
                    LAYERS[used]
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_form_of_path_is_read() {
    let code = "
        //! [crate::InComment]
        use crate::engine::Level;
        use crate::{Cell, review::{Hint, Remark}, Game,};
        use super::Sibling;
        use super::super::wasm;
        pub(crate) fn rules() -> crate::Rules {}";
    let expected = ["engine", "Cell", "review", "Game", "wasm", "Rules"];
    assert_eq!(root_names(code, 2), expected);

    let layers = layers_by_name("mod game;\npub use game::{\n    Game,\n    Refusal,\n};");
    assert_eq!(layers.get("Refusal").copied(), layer_of("game"));
}
