use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

/// Lets a background task bring about a frame.
#[derive(SystemParam)]
pub struct Waker<'w>(Option<Res<'w, EventLoopProxyWrapper>>);

impl Waker<'_> {
    pub fn alarm(&self) -> impl Fn() + Send + Sync + use<> {
        let proxy = self.0.as_ref().map(|wrapper| (***wrapper).clone());
        // This fails only if the window has gone, and then nobody is waiting.
        move || _ = proxy.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp))
    }
}
