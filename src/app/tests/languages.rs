use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::app::settings::SystemLanguage;
use crate::app::testing::{Home, User};
use crate::app::text::{Language, messages};

/// Each message's key, and the variables that it uses.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    assert!(fluent_bundle::FluentResource::try_new(messages::of(language).to_owned()).is_ok());
    let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in messages::of(language).lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            key = line.split(' ').next().unwrap();
        }
        let variables = line.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next());
        messages.entry(key).or_default().extend(variables.filter(|&name| name != "who"));
    }
    messages.remove("");
    messages
}

#[test]
fn each_language_has_every_message_and_no_variable_that_is_not_passed() {
    let english = messages(Language::English);
    for language in Language::ALL {
        let own = messages(language);
        assert!(own.keys().eq(english.keys()), "{language}");
        for (key, variables) in own {
            assert!(variables.is_subset(&english[key]), "{language}: {key}");
        }
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    fn keys_in(path: &Path) -> Vec<String> {
        if path.is_dir() {
            return fs::read_dir(path)
                .unwrap()
                .flat_map(|entry| keys_in(&entry.unwrap().path()))
                .collect();
        }
        let code = fs::read_to_string(path).unwrap();
        let calls = code.split(concat!("phrase", "!(")).skip(1);
        calls
            .filter_map(|call| {
                Some(call.trim_start().strip_prefix('"')?.split_once('"')?.0.to_owned())
            })
            .collect()
    }
    let (keys, english) = (
        keys_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app")),
        messages(Language::English),
    );
    assert!(keys.len() > 100);
    keys.iter().for_each(|key| assert!(english.contains_key(key.as_str()), "{key}"));
}

#[test]
fn the_system_is_followed_until_a_language_is_chosen() {
    let home = Home::new();
    let mut user = home.launch("");
    user.app.world_mut().resource_mut::<SystemLanguage>().0 = "fr_CA.UTF-8".parse().unwrap();
    user.frames(2);
    user.must_see("moulin");
    user.app.world_mut().resource_mut::<SystemLanguage>().0 = Language::English;
    user.frames(2);
    user.press_all(&["Settings", "Language/Next", "Language/Next"]);
    user.must_see("Sprache");
    home.launch("").must_see("Mühle");
    home.launch("--lang IT").must_see("iletto");
    User::launch("--lang es").must_see("molino");
}
