use std::collections::HashSet;
use std::process::Command;

use crate::app::testing::User;

#[test]
fn the_page_gives_the_version_and_the_licences() {
    let mut user = User::launch("");
    user.press_all(&["Settings", "Version and licences"]);
    for text in
        [env!("CARGO_PKG_VERSION"), "SIL Open Font License", "Lucide", "MIT License", "bevy_pbr"]
    {
        user.must_see(text);
    }
}

#[test]
fn every_crate_of_this_build_has_its_licence_listed() {
    let tree = Command::new(env!("CARGO"))
        .args(["tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none"])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    let tree = String::from_utf8(tree.stdout).unwrap();
    let built: HashSet<_> = tree.lines().filter_map(|line| line.split(' ').next()).collect();
    let listed: HashSet<_> = super::licences().flat_map(|(_, crates)| crates.split(", ")).collect();
    let (own, missing): (Vec<&str>, Vec<&str>) =
        built.difference(&listed).partition(|name| name.starts_with("merels"));
    assert!(own.contains(&"merels") && missing.is_empty(), "run scripts/notices for {missing:?}");
}
