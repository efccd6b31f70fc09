//! The shape of `app`, read from its source.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

/// A room imports only from the layers before its own. A feature's room is named with its group.
const LAYERS: &[&[&str]] = &[
    &["step"],
    &["platform"],
    &["text"],
    &["notices"],
    &["stored"],
    &["settings"],
    &["engine", "roster", "viewport"],
    &["play"],
    &["navigation"],
    &["audio"],
    &["scene", "ui"],
    &["input"],
    &["pages"],
    &["hud"],
    &["shell::menu"],
    &["shell::preferences"],
    &["shell::about", "shell::backup", "shell::desktop", "shell::solver"],
    &["shell::browser"],
    &["coaching::demonstration"],
    &["coaching::exercises"],
    &["coaching::hints"],
    &["players::head_to_head", "players::profiles", "players::voice"],
    &["players::ratings"],
    &["modes::journey", "modes::versus"],
    &["modes::links", "modes::tournament"],
    &["modes::live"],
    &["study::analysis", "study::look_back"],
    &["study::review"],
    &["study::records"],
    &["learn::history", "learn::make_a_set", "learn::overview"],
    &["learn::drills", "learn::lessons", "learn::mistakes", "learn::puzzles"],
    &["learn::profile"],
    &["kiosk"],
    &["launch"],
    &["tools"],
];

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

/// The rooms of `app` that code names, by way of `crate` or by climbing out of its own.
fn imports(depth: usize, code: &str) -> Vec<String> {
    let code = code.replace(&"super::".repeat(depth), "app::");
    let paths = code.match_indices("app::").filter(|&(at, _)| !code[..at].ends_with("bevy::"));
    let rooms = paths.flat_map(|(at, _)| {
        let path = &code[at + "app::".len()..];
        names_in(path).into_iter().flat_map(move |name| match is_group(&name) {
            true => {
                let inside = &path[path.find(&name).unwrap() + name.len()..];
                let features = names_in(inside.trim_start_matches("::")).into_iter();
                features.map(|feature| format!("{name}::{feature}")).collect()
            }
            false => vec![name],
        })
    });
    rooms.collect()
}

/// The first name of a path, or of each path in its braces.
fn names_in(path: &str) -> Vec<String> {
    let first = |path: &str| {
        let is_end = |sign: char| !sign.is_alphanumeric() && !"_*".contains(sign);
        path.trim().split(is_end).next().unwrap().to_owned()
    };
    let names = match path.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').map(first).collect(),
        None => vec![first(path)],
    };
    names.into_iter().filter(|name| !name.is_empty()).collect()
}

fn rooms() -> impl Iterator<Item = &'static str> {
    LAYERS.iter().flat_map(|layer| layer.iter().copied())
}

fn is_group(name: &str) -> bool {
    rooms().any(|room| room.split_once("::").is_some_and(|(group, _)| group == name))
}

fn room_of(parts: &[String]) -> String {
    parts[..parts.len().min(1 + usize::from(is_group(&parts[0])))].join("::")
}

#[test]
fn every_way_to_name_a_module_is_seen() {
    let code = "use super::own; use super::super::hud::X; use crate::app::{scene, ui::Y}; \
        crate::app::kiosk::f(); use crate::app::shell::{about, menu::Z};";
    assert_eq!(imports(2, code), ["hud", "scene", "ui", "kiosk", "shell::about", "shell::menu"]);
}

#[test]
fn each_module_imports_only_from_the_layers_above_its_own() {
    let layer = |room: &str| LAYERS.iter().position(|layer| layer.contains(&room));
    let mut seen = 0;
    for (parts, code) in sources().into_iter().filter(|(parts, _)| !is_group(&parts.join("::"))) {
        let room = room_of(&parts);
        let own = layer(&room).unwrap_or_else(|| panic!("{room} has no layer"));
        for import in imports(parts.len(), &code).into_iter().filter(|import| *import != room) {
            let is_above = layer(&import).is_some_and(|layer| layer < own);
            assert!(is_above, "{} imports {import}", parts.join("::"));
            seen += 1;
        }
    }
    assert!(seen > 300, "{seen}");
    let loose =
        fs::read_dir(root()).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_file());
    assert!(loose.count() <= 3);
}

/// The files that this one names by way of `super` or of its own room, or declares.
fn files_named(parts: &[String], code: &str, files: &[String]) -> Vec<String> {
    let mut code = code.to_owned();
    for up in (1..parts.len()).rev() {
        let base = parts[..parts.len() - up].join("::");
        code = code.replace(&"super::".repeat(up), &format!("app::{base}::"));
    }
    let (own, room) = (parts.join("::"), format!("app::{}::", parts[0]));
    let paths = code.match_indices(&room).flat_map(|(at, _)| {
        let path = &code[at + "app::".len()..];
        let stem = path.split(|sign: char| !sign.is_alphanumeric() && !"_:".contains(sign)).next();
        let (stem, rest) = path.split_at(stem.unwrap().len());
        match rest.starts_with('{') {
            true => names_in(rest).into_iter().map(|name| format!("{stem}{name}::")).collect(),
            false => vec![format!("{stem}::")],
        }
    });
    let file_of = |path: String| {
        let holders = files.iter().filter(|file| path.starts_with(&format!("{file}::")));
        holders.max_by_key(|file| file.len()).cloned()
    };
    let is_child = |file: &&String| file.rsplit_once("::").is_some_and(|(parent, _)| parent == own);
    let children = files.iter().filter(is_child).cloned();
    paths.filter_map(file_of).chain(children).filter(|file| *file != own).collect()
}

#[test]
fn the_files_of_the_larger_rooms_import_one_another_in_no_circle() {
    let mut sources = sources();
    sources.retain(|(parts, _)| ["pages", "hud", "kiosk"].contains(&parts[0].as_str()));
    let files = Vec::from_iter(sources.iter().map(|(parts, _)| parts.join("::")));
    let named = sources.iter().map(|(parts, code)| files_named(parts, code, &files));
    let mut left: HashMap<&String, Vec<String>> = files.iter().zip(named).collect();
    assert!(left[&"hud::screen".to_owned()].contains(&"hud::drawer".to_owned()));
    while let Some(&leaf) =
        left.keys().find(|file| left[*file].iter().all(|named| !left.contains_key(named)))
    {
        left.remove(leaf);
    }
    assert!(left.is_empty(), "a circle is among {:#?}", left.keys());
}

#[test]
fn every_feature_but_the_foundations_is_in_a_list_that_can_be_left_out() {
    let composition = include_str!("../launch/composition.rs");
    let lists = composition.split(": &[Feature] = &[").skip(1);
    let listed =
        String::from_iter(lists.map(|list| format!(" {}", list.split(']').next().unwrap())));
    let features = rooms().filter_map(|room| Some(room.split_once("::")?.1));
    let fixed = features.filter(|feature| !listed.contains(&format!(" {feature}::plugin")));
    assert_eq!(Vec::from_iter(fixed), ["menu", "demonstration", "exercises"]);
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
