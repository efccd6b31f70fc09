//! Hands the [`Tab`], the [`Trail`] and errands to the page, and takes its news and requests.

use accesskit::{Action, ActionData, NodeId, TreeId};
use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::app::platform::{Address, BackPressed, Browser, Errand, Pace, RendererLost, Tab, Trail};

#[wasm_bindgen(raw_module = "./tab.js")]
extern "C" {
    fn address() -> JsValue;
    #[wasm_bindgen(js_name = showTab)]
    fn show_tab(tab: JsValue);
}

#[wasm_bindgen(raw_module = "./breakdown.js")]
extern "C" {
    #[wasm_bindgen(js_name = loseGraphics)]
    fn lose_graphics();
}

#[wasm_bindgen(raw_module = "./history.js")]
extern "C" {
    #[wasm_bindgen(js_name = showTrail)]
    fn show_trail(trail: JsValue);
    #[wasm_bindgen(js_name = takeBack)]
    fn take_back() -> bool;
}

#[wasm_bindgen(raw_module = "./browser.js")]
extern "C" {
    #[wasm_bindgen(js_name = takeFindings)]
    fn take_findings() -> JsValue;
    #[wasm_bindgen(js_name = runErrand)]
    fn run_errand(errand: JsValue);
}

#[wasm_bindgen(raw_module = "./mirror.js")]
extern "C" {
    #[wasm_bindgen(js_name = takeRequests)]
    fn take_requests() -> JsValue;
}

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<RendererLost>| lose_graphics())
        .add_systems(First, (pass_requests_on, hear))
        .add_systems(Last, show);
}

pub fn own_address() -> Address {
    serde_wasm_bindgen::from_value(address()).unwrap_or_default()
}

fn show(tab: Res<Tab>, trail: Res<Trail>, mut errands: MessageReader<Errand>) {
    if tab.is_changed() {
        serde_wasm_bindgen::to_value(&*tab).into_iter().for_each(show_tab);
    }
    if trail.is_changed() {
        serde_wasm_bindgen::to_value(&*trail).into_iter().for_each(show_trail);
    }
    errands.read().flat_map(serde_wasm_bindgen::to_value).for_each(run_errand);
}

fn hear(
    mut browser: ResMut<Browser>,
    mut back: MessageWriter<BackPressed>,
    mut pace: ResMut<Pace>,
) {
    if let Ok(Some(findings)) = serde_wasm_bindgen::from_value(take_findings()) {
        *browser = findings;
    }
    if take_back() {
        back.write(BackPressed);
        pace.keep_awake();
    }
}

#[derive(Deserialize)]
struct Request {
    id: String,
    wish: Wish,
    text: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Wish {
    Click,
    Focus,
    Fill,
}

fn pass_requests_on(mut requests: MessageWriter<ActionRequest>, mut pace: ResMut<Pace>) {
    let taken: Vec<Request> = serde_wasm_bindgen::from_value(take_requests()).unwrap_or_default();
    for Request { id, wish, text } in taken {
        requests.write(ActionRequest(accesskit::ActionRequest {
            action: match wish {
                Wish::Click => Action::Click,
                Wish::Focus => Action::Focus,
                Wish::Fill => Action::SetValue,
            },
            target_tree: TreeId::ROOT,
            target_node: NodeId(id.parse().unwrap_or_default()),
            data: text.map(|text| ActionData::Value(text.into())),
        }));
        pace.keep_awake();
    }
}
