use bevy::prelude::*;

/// The steps of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Pointers and keys become actions and intents, and the engine's answers arrive.
    Input,
    /// Actions are carried out, and the computer moves.
    Act,
    /// A page whose game follows from other state brings it up to date.
    Preview,
    /// Intents change the game.
    Referee,
    /// The half-made turn and the player's attention follow the game.
    Settle,
    /// What happened is explained, counted and queued for the scene.
    React,
    Save,
    Animate,
    /// Panels, marks and sound follow the new state.
    Present,
}

pub fn plugin(app: &mut App) {
    use Step::*;
    let steps = (Input, Act, Preview, Referee, Settle, React, Save, Animate, Present);
    app.configure_sets(Update, steps.chain());
}
