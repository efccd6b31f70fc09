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
    /// So much of it, in its pixels.
    Part(Handle<Image>, Rect),
    Drawn(Arc<dyn Drawing>),
}

impl Picture {
    pub(super) fn node(&self, images: &mut Assets<Image>) -> ImageNode {
        let (image, rect) = match self {
            Picture::Ready(image) => (image.clone(), None),
            Picture::Part(image, part) => (image.clone(), Some(*part)),
            Picture::Drawn(drawing) => (images.add(drawing.draw()), None),
        };
        ImageNode { image, rect, image_mode: NodeImageMode::Stretch, ..default() }
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Picture) -> bool {
        match (self, other) {
            (Picture::Ready(one), Picture::Ready(other)) => one == other,
            (Picture::Part(one, part), Picture::Part(other, its)) => (one, part) == (other, its),
            (Picture::Drawn(one), Picture::Drawn(other)) => (**one).equals(&**other),
            _ => false,
        }
    }
}
