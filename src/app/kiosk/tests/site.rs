use bevy::input::keyboard::Key;
use merels_venue::Pin;

use crate::app::kiosk::presence::{AttractPage, StaffPage};
use crate::app::testing::{Home, User};

/// A desktop's folders stand in for the site's.
fn visit(home: &Home, name: &str, lines: &str) -> User {
    home.visit(&format!("?lang=en&kiosk={}", home.write(name, lines).display()), None)
}

#[test]
fn a_site_has_the_venues_file_and_a_staff_menu_behind_a_hashed_pin() {
    let (home, hash) = (Home::new(), Pin::of_digits("2468").unwrap().line());
    let mut user = visit(&home, "venue/kiosk.toml", &format!("title = 'Hall Five'\n{hash}"));
    user.must_see("Hall Five");
    user.keys(&[Key::F12]);
    user.enter("2468");
    assert!(user.is_at::<StaffPage>() && user.sees("Restart") && !user.sees("Quit"));

    let mut user = visit(&home, "venue/kiosk.toml", "title = 'Hall Six'\npin = 2468");
    assert!(user.sees("Hall Six") && user.sees("pin-hash = ") && !user.sees("2468"));
    user.keys(&[Key::F12]);
    assert!(user.is_at::<AttractPage>());
}

#[test]
fn one_venue_never_falls_back_on_anothers_file() {
    let home = Home::new();
    image::RgbImage::new(9, 9).save(home.path("logo.png")).unwrap();
    visit(&home, "one/kiosk.toml", "title = 'Hall Five'\nlogo = '../logo.png'");
    std::fs::remove_file(home.path("logo.png")).unwrap();
    assert!(!visit(&home, "other/kiosk.toml", "volume = 900").sees("Hall Five"));
    visit(&home, "one/kiosk.toml", "volume = 900").must_see("Hall Five");
}

#[test]
fn a_file_on_another_site_is_refused() {
    let home = Home::new();
    for value in [
        "https://example.net/k.toml",
        "//example.net/k.toml",
        "https://example.org.net/k.toml",
        "%5C/x/k.toml",
        "data:,k.toml",
    ] {
        let user = home.visit(&format!("?lang=en&kiosk={value}"), None);
        assert!(user.is_at::<AttractPage>() && user.sees("must be on this site"), "{value}");
    }
    let own = home.write("k.toml", "title = 'Hall Five'");
    home.visit(&format!("?kiosk=https://example.org{}", own.display()), None).must_see("Hall Five");
    assert!(!home.visit("?lang=en&kiosk=1", None).sees("mistake"));
}
