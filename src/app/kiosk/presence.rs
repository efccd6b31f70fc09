//! Who is at the kiosk, as the open pages tell: nobody, the staff, or else a visitor.

use crate::app::pages::prelude::*;

#[derive(Debug, PartialEq)]
pub struct AttractPage;

impl Page for AttractPage {
    fn allows(&self) -> Allows {
        Allows { board: BoardUse::Watch, any_key: true, ..default() }
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop { drift: Drift::Wander, cast: Cast::Pair, ..default() }
    }
}

#[derive(Debug, PartialEq)]
pub struct ClosedPage;

impl Page for ClosedPage {
    fn allows(&self) -> Allows {
        Allows { any_key: true, ..default() }
    }
}

/// Whether this page means that nobody is at the kiosk.
pub fn is_unattended(page: &AnyPage) -> bool {
    page.is::<AttractPage>() || page.is::<ClosedPage>()
}

#[derive(Debug, PartialEq)]
pub struct PinPage;

impl Page for PinPage {
    fn allows(&self) -> Allows {
        Allows { typing: Typing::Digits, ..default() }
    }
}

#[derive(Debug, PartialEq)]
pub struct StaffPage;

impl Page for StaffPage {}

pub fn is_with_the_staff(navigation: &Navigation) -> bool {
    navigation.find::<PinPage>().is_some() || navigation.find::<StaffPage>().is_some()
}
