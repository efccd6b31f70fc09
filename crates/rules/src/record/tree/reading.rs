//! From a record, whose variations are only text, to a tree.

use super::{NodeId, Tree};
use crate::Move;
use crate::record::annotation::Remark;
use crate::record::game_record::Record;
use crate::record::tokens::{Place, Token, Tokens};
use crate::record::words::{Parts, continues_move};

/// How far a variation has come.
#[derive(Clone, Copy)]
struct Reached {
    node: NodeId,
    /// After a word that is no legal move, the rest is kept as a note.
    is_lost: bool,
}

impl Tree {
    /// The tree of a record, without its tags.
    pub fn of(record: &Record) -> Tree {
        let (game, mut tree) = (record.game(), Tree::bare(record.game()));
        let mut line = vec![Tree::ROOT];
        game.moves().for_each(|mv| line.push(tree.child(line[line.len() - 1], mv)));
        for (ply, annotation) in record.commentary.iter().flat_map(|all| all.annotations_for(game))
        {
            tree.nodes[line[ply].0].annotation.set_mark(&annotation.mark);
            for remark in &annotation.remarks {
                match remark {
                    Remark::Variation(text) => tree.read_variation(line[ply], text),
                    other => tree.remark(line[ply], Some(other.clone())),
                }
            }
        }
        tree
    }

    fn remark(&mut self, node: NodeId, remark: Option<Remark>) {
        self.nodes[node.0].annotation.remarks.extend(remark);
    }

    /// `text` is in parentheses, and takes the place of the move that led to `node`.
    fn read_variation(&mut self, node: NodeId, text: &str) {
        let mut tokens = Tokens { text, place: Place::START };
        let (mut at, mut outer) = (Reached { node, is_lost: false }, Vec::new());
        let mut word = String::new();
        while let Some(Ok(token)) = tokens.peek().map(|next| tokens.token(next)) {
            if !matches!(token, Token::Word(next) if continues_move(&word, next)) {
                at = self.read_word(at, &std::mem::take(&mut word));
            }
            match token {
                Token::Word(next) => word += next,
                Token::Comment(text) => self.remark(at.node, Remark::comment(text)),
                Token::Glyph(text) => self.remark(at.node, Some(Remark::Glyph(text.to_owned()))),
                Token::OpenVariation => {
                    outer.push(at);
                    at.node = self.parent(at.node).filter(|_| !at.is_lost).unwrap_or(at.node);
                }
                Token::CloseVariation => at = outer.pop().unwrap_or(at),
                _ => {}
            }
        }
    }

    fn read_word(&mut self, at: Reached, word: &str) -> Reached {
        let Parts { core, mark, .. } = Parts::of(word);
        if core.is_empty() {
            return at;
        }
        let (position, rules) = (self.nodes[at.node.0].position, *self.head.game.rules());
        let is_legal =
            |&mv: &Move| position.decided(&rules).is_none() && position.check(&rules, mv).is_ok();
        let Some(mv) = core.parse().ok().filter(|mv| !at.is_lost && is_legal(mv)) else {
            self.remark(at.node, Remark::comment(word));
            return Reached { is_lost: true, ..at };
        };
        let node = self.child(at.node, mv);
        self.nodes[node.0].annotation.set_mark(mark);
        Reached { node, ..at }
    }
}
