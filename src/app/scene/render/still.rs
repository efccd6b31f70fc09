//! Keeps the table's picture while only the panels change. Without a graphics card, drawing it is
//! most of a frame, and on a phone it is most of the power.

use bevy::prelude::*;
use bevy::render::render_resource::{
    Extent3d, TextureDescriptor, TextureDimension, TextureFormat, TextureUsages, TextureView,
};
use bevy::render::renderer::{RenderContext, RenderDevice};
use wgpu::util::TextureBlitter;

/// What a frame does about the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    /// It is moving, so a copy would never be used.
    Draw,
    DrawAndKeep,
    ShowKept,
}

#[derive(Resource, Default)]
pub struct Still {
    was_moving: bool,
    is_current: bool,
    picture: Option<(Extent3d, TextureFormat, TextureView)>,
    copier: Option<(TextureFormat, TextureBlitter)>,
}

impl Still {
    pub fn plan(&mut self, has_changed: bool) -> Work {
        let work = match (has_changed, std::mem::replace(&mut self.was_moving, has_changed)) {
            (true, true) => Work::Draw,
            (false, _) if self.is_current => Work::ShowKept,
            _ => Work::DrawAndKeep,
        };
        self.is_current = work != Work::Draw;
        work
    }

    pub fn picture(
        &mut self,
        size: Extent3d,
        format: TextureFormat,
        device: &RenderDevice,
    ) -> TextureView {
        self.picture.take_if(|kept| (kept.0, kept.1) != (size, format));
        let (.., view) = self.picture.get_or_insert_with(|| {
            let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
            let texture = device.create_texture(&attachment(size, format, 1, usage));
            (size, format, texture.create_view(&default()))
        });
        view.clone()
    }

    pub fn show(&mut self, output: &wgpu::TextureView, context: &mut RenderContext) {
        let Some((_, format, picture)) = &self.picture else { return };
        let device = context.render_device().wgpu_device().clone();
        self.copier.take_if(|(copied, _)| copied != format);
        let (_, copier) =
            self.copier.get_or_insert_with(|| (*format, TextureBlitter::new(&device, *format)));
        copier.copy(&device, context.command_encoder(), picture, output);
    }
}

pub fn attachment(
    size: Extent3d,
    format: TextureFormat,
    sample_count: u32,
    usage: TextureUsages,
) -> TextureDescriptor<'static> {
    TextureDescriptor {
        label: Some("table"),
        size,
        mip_level_count: 1,
        sample_count,
        dimension: TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
    }
}

#[cfg(test)]
mod tests {
    use super::Work::*;
    use super::*;

    #[test]
    fn a_kept_picture_is_shown_only_if_nothing_has_changed_since_it_was_drawn() {
        let mut still = Still::default();
        let changes = [true, false, false, true, true, true, false, false];
        let planned =
            [DrawAndKeep, ShowKept, ShowKept, DrawAndKeep, Draw, Draw, DrawAndKeep, ShowKept];
        assert_eq!(changes.map(|has_changed| still.plan(has_changed)), planned);
    }
}
