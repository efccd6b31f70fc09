//! From a record, whose variations are only text, to a tree.

use super::{NodeId, Tree};
use crate::Move;
use crate::record::annotation::Remark;
use crate::record::game_record::Record;
use crate::record::tokens::{Place, Token, Tokens};
use crate::record::words::{Parts, continues_move};

/// How far a variation has come.
struct Reached {
    node: NodeId,
    /// After a word that is no legal move, the rest is kept as a note.
    is_lost: bool,
    /// What has been said so far, while the variation has had no move.
    lead_in: Option<Vec<Remark>>,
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
        let (mut at, mut outer) = (Reached { node, is_lost: false, lead_in: None }, Vec::new());
        let mut word = String::new();
        while let Some(Ok(token)) = tokens.peek().map(|next| tokens.token(next)) {
            if !matches!(token, Token::Word(next) if continues_move(&word, next)) {
                self.read_word(&mut at, &std::mem::take(&mut word));
            }
            match token {
                Token::Word(next) => word += next,
                Token::Comment(text) => self.read_remark(&mut at, Remark::comment(text)),
                Token::Glyph(text) => {
                    self.read_remark(&mut at, Some(Remark::Glyph(text.to_owned())))
                }
                Token::OpenVariation => {
                    let node = self.parent(at.node).filter(|_| !at.is_lost).unwrap_or(at.node);
                    let lead_in = (!at.is_lost).then(Vec::new);
                    let inner = Reached { node, is_lost: at.is_lost, lead_in };
                    outer.push(std::mem::replace(&mut at, inner));
                }
                Token::CloseVariation => {
                    self.keep_lead_in_as_note(&mut at);
                    at = outer.pop().unwrap_or(at);
                }
                _ => {}
            }
        }
    }

    fn read_remark(&mut self, at: &mut Reached, remark: Option<Remark>) {
        match &mut at.lead_in {
            Some(lead_in) => lead_in.extend(remark),
            None => self.remark(at.node, remark),
        }
    }

    /// For a lead-in that opens no variation of the tree.
    fn keep_lead_in_as_note(&mut self, at: &mut Reached) {
        self.nodes[at.node.0].annotation.remarks.extend(at.lead_in.take().unwrap_or_default());
    }

    fn read_word(&mut self, at: &mut Reached, word: &str) {
        let Parts { core, mark, .. } = Parts::of(word);
        if core.is_empty() {
            return;
        }
        let (position, rules) = (self.nodes[at.node.0].position, *self.head.game.rules());
        let is_legal =
            |&mv: &Move| position.decided(&rules).is_none() && position.check(&rules, mv).is_ok();
        let Some(mv) = core.parse().ok().filter(|mv| !at.is_lost && is_legal(mv)) else {
            self.keep_lead_in_as_note(at);
            self.remark(at.node, Remark::comment(word));
            at.is_lost = true;
            return;
        };
        let node = self.child(at.node, mv);
        if self.nodes[at.node.0].children[0] == node {
            self.keep_lead_in_as_note(at);
        }
        self.nodes[node.0].lead_in.remarks.extend(at.lead_in.take().unwrap_or_default());
        self.nodes[node.0].annotation.set_mark(mark);
        at.node = node;
    }
}
