//! Pictures that a page describes as data. Each is drawn when it appears or changes.

use std::sync::Arc;

use bevy::prelude::*;

use crate::app::navigation::Comparable;

pub trait Drawing: Comparable + Send + Sync {
    fn draw(&self) -> Image;
}

#[derive(Clone)]
pub enum Picture {
    Ready(Handle<Image>),
    Drawn(Arc<dyn Drawing>),
}

impl Picture {
    pub(super) fn image(&self, images: &mut Assets<Image>) -> Handle<Image> {
        match self {
            Picture::Ready(image) => image.clone(),
            Picture::Drawn(drawing) => images.add(drawing.draw()),
        }
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Picture) -> bool {
        match (self, other) {
            (Picture::Ready(one), Picture::Ready(other)) => one == other,
            (Picture::Drawn(one), Picture::Drawn(other)) => (**one).equals(&**other),
            _ => false,
        }
    }
}
