//! The shape of `app`, read from its source.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app")
}

fn files_in(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_in(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// Each file of the product: the parts of its module's path within `app`, and its code.
fn sources() -> Vec<(Vec<String>, String)> {
    let sources = files_in(&root()).into_iter().map(|path| {
        let module = path.strip_prefix(root()).unwrap().with_extension("");
        let parts = module.iter().map(|part| part.to_str().unwrap().to_owned());
        let code = fs::read_to_string(&path).unwrap();
        let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned();
        (parts.filter(|part| part != "mod").collect::<Vec<_>>(), code)
    });
    let is_product =
        |parts: &[String]| !parts.is_empty() && parts.iter().all(|part| !part.starts_with("test"));
    sources.filter(|(parts, _)| is_product(parts)).collect()
}

/// The number of each module's group in `app/mod.rs`.
fn layers() -> HashMap<&'static str, usize> {
    let groups = include_str!("../mod.rs").split("\n\n").enumerate();
    let modules = groups.flat_map(|(layer, group)| {
        group
            .lines()
            .filter_map(move |line| Some((line.split_once("mod ")?.1.strip_suffix(';')?, layer)))
    });
    modules.collect()
}

/// The modules of `app` that code names, by way of `crate` or by climbing out of its own.
fn imports(depth: usize, code: &str) -> Vec<String> {
    let code = code.replace(&"super::".repeat(depth), "app::");
    let name = |text: &str| {
        text.trim()
            .split(|c: char| !c.is_alphanumeric() && !"_*".contains(c))
            .next()
            .unwrap()
            .to_owned()
    };
    let paths = code.match_indices("app::").filter(|&(at, _)| !code[..at].ends_with("bevy::"));
    let modules = paths.flat_map(|(at, _)| match code[at + 5..].strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').map(name).collect(),
        None => vec![name(&code[at + 5..])],
    });
    modules.filter(|module| !module.is_empty()).collect()
}

#[test]
fn every_way_to_name_a_module_is_seen() {
    let code = "use super::own; use super::super::hud::X; use crate::app::{menu, ui::Y}; crate::app::kiosk::f()";
    assert_eq!(imports(2, code), ["hud", "menu", "ui", "kiosk"]);
}

#[test]
fn each_module_imports_only_from_the_layers_above_its_own() {
    let (layers, mut seen) = (layers(), 0);
    for (parts, code) in sources() {
        for import in imports(parts.len(), &code).into_iter().filter(|import| *import != parts[0]) {
            let is_above =
                layers.get(import.as_str()).is_some_and(|&layer| layer < layers[parts[0].as_str()]);
            assert!(is_above, "{} imports {import}", parts.join("::"));
            seen += 1;
        }
    }
    assert!(seen > 300, "{seen}");
    let loose =
        fs::read_dir(root()).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_file());
    assert!(loose.count() <= 3);
}

/// No module but these may have any of the words in its code.
fn assert_only(modules: &[&str], words: &[&str]) {
    for (parts, code) in
        sources().into_iter().filter(|(parts, _)| !modules.contains(&parts[0].as_str()))
    {
        let found = words.iter().find(|&word| code.contains(word));
        assert!(found.is_none(), "{} has {found:?}", parts.join("::"));
    }
}

#[test]
fn only_the_platform_touches_files_threads_and_the_clock() {
    let words = [
        "std::fs",
        "fs::",
        "thread::",
        "std::thread",
        "Instant::",
        "SystemTime",
        "Zoned",
        "merels_engine::files",
        ".exists()",
        "target_os",
        "cfg(unix",
    ];
    assert_only(&["platform", "tools"], &words);
}

#[test]
fn only_the_engine_service_searches_and_solves() {
    assert_only(
        &["tools"],
        &["best_move", "accepts_draw", "Judge", "Solution::", "Job::", "Request::"],
    );
}
