//! Handing over an invitation, a link to watch, or the code for a second device.

use merels_live::{Code, Destination, Link, ToServer};

use super::connection::Live;
use super::table::Ask;
use super::words;
use crate::app::modes::links::OwnSite;
use crate::app::pages::prelude::*;
use crate::app::pages::{Copier, diagram};
use crate::app::platform::share_sheet;
use crate::app::ui::Drawing;

const CODE_SIZE: f32 = 200.0;

pub fn plugin(app: &mut App) {
    app.add_observer(|copy: On<CopyLink>, mut copier: Copier| {
        match share_sheet().filter(|_| copy.may_share) {
            Some(share) => share(&copy.link),
            None => copier.copy(copy.link.clone(), phrase!("copied-link")),
        }
    });
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct CopyLink {
    link: String,
    may_share: bool,
}

impl Action for CopyLink {}

#[derive(PartialEq)]
struct QrCode(String);

impl Drawing for QrCode {
    fn draw(&self) -> Image {
        diagram::qr_code(&self.0).unwrap_or_default()
    }
}

pub fn link_to(view: &View, to: Destination) -> String {
    let site = view.find::<OwnSite>().map(|own| own.0.as_str());
    view.get::<Live>().server.clone().map_or(String::new(), |server| Link { server, to }.text(site))
}

pub fn qr_code(link: String, size: f32) -> Widget {
    row(0.0, [drawn(QrCode(link)).wide(size).high(size).spoken_as(phrase!("link-code"))]).centring()
}

pub fn large_code(code: &Code) -> Widget {
    column(0.0, [display(code.spaced().into()).coloured(ACCENT).centred().breakable().announced()])
}

/// Any code, the QR code and the link; and the buttons that hand that over.
fn handing_over(view: &View, to: &Destination) -> (Vec<Widget>, Vec<Widget>) {
    let link = link_to(view, to.clone());
    let code = if let Destination::Join(code) = to { Some(large_code(code)) } else { None };
    let shown = [qr_code(link.clone(), CODE_SIZE), note(link.clone()).breakable().centred()];
    let copy = button(phrase!("share-copy"), CopyLink { link: link.clone(), may_share: false });
    let share =
        share_sheet().map(|_| primary(phrase!("play-share"), CopyLink { link, may_share: true }));
    (
        code.into_iter().chain(shown).collect(),
        [back(), copy.main_if(share.is_none())].into_iter().chain(share).collect(),
    )
}

pub fn page(view: &View, to: &Destination) -> Widget {
    let [title, about] = match to {
        Destination::Join(_) => ["live-invite-players", "live-invite-players-about"],
        _ => ["live-watch-link", "live-watch-about"],
    };
    let (shown, choices) = handing_over(view, to);
    sheet(view, phrase!(title), [body(phrase!(about))].into_iter().chain(shown), choices)
}

pub fn invitation(view: &View, code: &Code) -> Widget {
    let desk = view.get::<Live>().client.desk.as_ref();
    let Some(invitation) =
        desk.and_then(|desk| desk.invitations.iter().find(|it| it.code == *code))
    else {
        let gone = desk.map_or_else(
            || words::delay(view),
            |_| body(phrase!("live-invitation-gone")).announced(),
        );
        return sheet(view, phrase!("live-invitation"), [gone], [back()]);
    };
    let (shown, choices) = handing_over(view, &Destination::Join(code.clone()));
    let about = words::trouble(view).unwrap_or_else(|| note(phrase!("live-invitation-about")));
    let withdraw = button(phrase!("live-withdraw"), Ask(ToServer::Withdraw(code.clone())));
    let parts = [about]
        .into_iter()
        .chain(shown)
        .chain([note(words::terms(invitation.terms)).centred(), withdraw]);
    sheet(view, phrase!("live-invitation"), parts, choices)
}

/// There is no button to send it on, since it is for the player's own eyes.
pub fn second_device(view: &View) -> Widget {
    let parts = match &view.get::<Live>().profile_code {
        Some(code) => {
            let link = link_to(view, Destination::Join(code.clone()));
            vec![
                body(phrase!("live-second-device-about")),
                large_code(code),
                qr_code(link, CODE_SIZE),
            ]
        }
        None => vec![words::delay(view)],
    };
    sheet(view, phrase!("live-second-device"), parts, [done()])
}
