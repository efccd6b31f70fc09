//! Hands the [`Tab`] to the page, and a screen reader's requests back.

use accesskit::{Action, ActionData, NodeId, TreeId};
use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::app::platform::{Address, Pace, RendererLost, Tab};

#[wasm_bindgen(raw_module = "./tab.js")]
extern "C" {
    fn address() -> JsValue;
    #[wasm_bindgen(js_name = showTab)]
    fn show_tab(tab: JsValue);
    #[wasm_bindgen(js_name = loseGraphics)]
    fn lose_graphics();
}

#[wasm_bindgen(raw_module = "./mirror.js")]
extern "C" {
    #[wasm_bindgen(js_name = takeRequests)]
    fn take_requests() -> JsValue;
}

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<RendererLost>| lose_graphics())
        .add_systems(First, pass_requests_on)
        .add_systems(Last, show.run_if(resource_exists_and_changed::<Tab>));
}

pub fn own_address() -> Address {
    serde_wasm_bindgen::from_value(address()).unwrap_or_default()
}

fn show(tab: Res<Tab>) {
    serde_wasm_bindgen::to_value(&*tab).into_iter().for_each(show_tab);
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
