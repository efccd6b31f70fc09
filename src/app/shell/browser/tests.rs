use std::time::Duration;

use crate::app::platform::{Element, ElementKind, Pace, Tab};
use crate::app::scene::Scenery;
use crate::app::settings::{Quality, Set};
use crate::app::testing::Home;

fn buttons(elements: &[Element]) -> Vec<&Element> {
    let within = elements.iter().flat_map(|element| buttons(&element.children));
    elements.iter().filter(|element| element.kind == ElementKind::Button).chain(within).collect()
}

#[test]
fn the_tab_has_every_control_the_moves_the_prompt_and_any_refusal() {
    let mut user = Home::new().visit("?light=human&utm_source=x&RULES=twelve&set=Gokstad", None);
    user.enter("d6 d2");
    user.click("d2");
    let tab = user.get::<Tab>();
    assert!(tab.is_ready && *user.get::<Set>() == Set::Gokstad);
    assert_eq!(tab.moves, ["d6", "d2"]);
    assert!(
        tab.status[0].contains("d2") && tab.status[1].contains("Light to play"),
        "{:?}",
        tab.status
    );
    assert_eq!(tab.alerts, ["That point is occupied."]);
    let names: Vec<&str> = buttons(&tab.elements).iter().map(|button| &*button.name).collect();
    assert!(
        names.len() == 24 + 4 && names.starts_with(&["Undo", "Hint", "From above", "Menu"]),
        "{names:?}"
    );
}

#[test]
fn a_mistake_in_the_address_is_named_and_costs_nothing_else() {
    let user = Home::new().visit("?set=marble&dark=perfect&lang=de#moves=d6,d6", None);
    let alerts = user.get::<Tab>().alerts.join("\n");
    for cause in ["set=marble", "gokstad", "Der Link lässt sich nicht öffnen"] {
        assert!(alerts.contains(cause), "{alerts}");
    }
    user.must_see("Dein Zug");
}

#[test]
fn a_reload_comes_back_to_the_tabs_own_game() {
    let home = Home::new();
    let [mut one, mut other] = [(); 2].map(|()| home.visit("?light=human", None));
    one.enter("a1 b2");
    other.enter("g7");
    assert_eq!(home.visit("?light=human", one.get::<Tab>().game.clone()).moves(), "a1 b2");
    assert!(home.visit("", None).try_control("Quit").is_none());
}

#[test]
fn quality_rises_while_frames_are_quick_and_falls_for_good_if_they_are_slow() {
    let mut user = Home::new().visit("?light=human", None);
    let after = |milliseconds: u64| {
        for _ in 0..5000 / milliseconds {
            user.app.world_mut().resource_mut::<Pace>().keep_awake();
            user.long_frame(Duration::from_millis(milliseconds));
        }
        user.wait_until(|user| user.get::<Scenery>().is_ready());
        *user.get::<Quality>()
    };
    let qualities = [33, 16, 33, 80, 16].map(after);
    assert_eq!(
        qualities,
        [Quality::Low, Quality::Medium, Quality::Medium, Quality::Low, Quality::Low]
    );
}
