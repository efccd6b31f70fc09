//! What can be told of a record's variations without playing them.

use super::annotation::{Annotation, Remark};
use super::game_record::Record;
use super::tokens::{Place, Token, Tokens};
use super::words::is_move;

impl Record {
    /// How many variations the game has, with those within others. Their moves are not checked.
    pub fn variation_count(&self) -> usize {
        let annotations = self.commentary.iter().flat_map(|all| all.annotations_for(&self.game));
        annotations.map(|(_, annotation)| variations_in(annotation)).sum()
    }

    /// Whether a variation takes the place of the move that was played after `ply` others.
    pub fn has_alternatives(&self, ply: usize) -> bool {
        let has_variations = |moves_played| {
            let annotation = self.commentary.as_ref()?.annotation_for(&self.game, moves_played);
            annotation.map(|annotation| variations_in(annotation) > 0)
        };
        // A variation before the first move can only stand for that move.
        ply < self.game.ply()
            && (has_variations(ply + 1) == Some(true)
                || ply == 0 && has_variations(0) == Some(true))
    }
}

fn variations_in(annotation: &Annotation) -> usize {
    let count = |remark: &Remark| match remark {
        Remark::Variation(text) => variations_with_moves(text),
        _ => 0,
    };
    annotation.remarks.iter().map(count).sum()
}

fn variations_with_moves(text: &str) -> usize {
    let mut tokens = Tokens { text, place: Place::START };
    let (mut count, mut has_move, mut outer) = (0, false, Vec::new());
    while let Some(Ok(token)) = tokens.peek().map(|next| tokens.token(next)) {
        match token {
            Token::OpenVariation => outer.push(std::mem::take(&mut has_move)),
            Token::Word(word) => has_move = has_move || is_move(word),
            Token::CloseVariation => {
                count += usize::from(has_move);
                has_move = outer.pop().unwrap_or_default();
            }
            _ => {}
        }
    }
    count
}
