//! A game with its variations, as a tree that can be changed.

mod reading;
mod writing;

use super::annotation::Annotation;
use super::game_record::Record;
use crate::{Game, Move, Position, Side};

/// A position of a tree, and the move that led to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

/// The moves of a tree, in the order in which they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeStep {
    /// The move that leads to this node.
    Move(NodeId),
    /// An alternative to the last move begins.
    OpenVariation,
    /// The innermost variation ends.
    CloseVariation,
}

#[derive(Clone)]
struct Node {
    /// The root has none.
    arrival: Option<(NodeId, Move)>,
    /// The first is the main line.
    children: Vec<NodeId>,
    position: Position,
    ply: usize,
    /// Without its variations.
    annotation: Annotation,
    /// What is said before the move, where that opens a variation.
    lead_in: Annotation,
}

impl Node {
    fn new(arrival: Option<(NodeId, Move)>, position: Position, ply: usize) -> Node {
        let (annotation, lead_in) = Default::default();
        Node { arrival, children: Vec::new(), position, ply, annotation, lead_in }
    }
}

/// A game with its variations and notes, which can be changed and written as a [`Record`].
#[derive(Clone)]
pub struct Tree {
    /// The tags, and the game before its first move.
    pub head: Record,
    /// The root comes first. Those that were removed stay, with no way to them.
    nodes: Vec<Node>,
}

impl Tree {
    /// The position before the first move.
    pub const ROOT: NodeId = NodeId(0);

    fn bare(game: &Game) -> Tree {
        let root = Node::new(None, *game.start(), 0);
        Tree { head: Record::new(game.up_to(0)), nodes: vec![root] }
    }

    /// How many nodes it has ever had, so a change tells that a move was added.
    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    /// The node after these legal moves, which are added if they are new.
    pub fn reach(&mut self, moves: impl Iterator<Item = Move>) -> NodeId {
        moves.fold(Tree::ROOT, |node, mv| self.child(node, mv))
    }

    fn child(&mut self, parent: NodeId, mv: Move) -> NodeId {
        let Node { children, position, ply, .. } = &self.nodes[parent.0];
        if let Some(&known) = children.iter().find(|&&child| self.mv(child) == Some(mv)) {
            return known;
        }
        let (position, ply) = (position.after(self.head.game.rules(), mv), ply + 1);
        let new = NodeId(self.nodes.len());
        self.nodes.push(Node::new(Some((parent, mv)), position, ply));
        self.nodes[parent.0].children.push(new);
        new
    }

    /// The move that leads to `node`. The root has none.
    pub fn mv(&self, node: NodeId) -> Option<Move> {
        self.nodes[node.0].arrival.map(|(_, mv)| mv)
    }

    /// The node one move earlier.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.0].arrival.map(|(parent, _)| parent)
    }

    /// How many moves lead from the root to `node`.
    pub fn ply(&self, node: NodeId) -> usize {
        self.nodes[node.0].ply
    }

    /// The nodes from `node` back to the root.
    pub fn way_back(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self.parent(node))
    }

    /// Where the main line from `node` ends.
    pub fn end_of(&self, node: NodeId) -> NodeId {
        let next = |node: &NodeId| self.nodes[node.0].children.first().copied();
        std::iter::successors(Some(node), next).last().unwrap_or(node)
    }

    /// The game up to `node`. It stops short where a draw rule ends it.
    pub fn game_to(&self, node: NodeId) -> Game {
        let mut moves: Vec<Move> = self.way_back(node).filter_map(|node| self.mv(node)).collect();
        let mut game = self.head.game.clone();
        while moves.pop().is_some_and(|mv| game.play(mv).is_ok()) {}
        game
    }

    /// Whether no variation is taken on the way to `node`.
    pub fn is_in_main_line(&self, node: NodeId) -> bool {
        self.way_back(node).all(|node| {
            self.parent(node).is_none_or(|parent| self.nodes[parent.0].children[0] == node)
        })
    }

    /// Makes the way to `node` the main line.
    pub fn promote(&mut self, mut node: NodeId) {
        while let Some(parent) = self.parent(node) {
            self.nodes[parent.0].children.sort_by_key(|&child| child != node);
            node = parent;
        }
    }

    /// Removes a move, with all that follows it.
    pub fn remove(&mut self, node: NodeId) {
        if let Some(parent) = self.parent(node) {
            self.nodes[parent.0].children.retain(|&child| child != node);
        }
    }

    /// The comments on `node`, as one paragraph.
    pub fn note(&self, node: NodeId) -> Option<String> {
        self.nodes[node.0].annotation.prose()
    }

    /// Replaces the note on `node`. Its glyphs, and commands such as `[%eval 0.3]`, stay.
    pub fn set_note(&mut self, node: NodeId, text: &str) {
        self.nodes[node.0].annotation.set_prose(text);
    }

    /// The comments before the move of `node`, as in `({Calmer is} 1... f4)`, as one paragraph.
    pub fn lead_in(&self, node: NodeId) -> Option<String> {
        self.nodes[node.0].lead_in.prose()
    }

    /// Its move with its mark, and with its number if it is light's or `starts_anew`.
    pub fn label(&self, node: NodeId, starts_anew: bool) -> String {
        let Node { arrival, position, ply, annotation, .. } = &self.nodes[node.0];
        let Some((_, mv)) = arrival else { return String::new() };
        let (number, mark) = (self.head.game.move_number(ply - 1), &annotation.mark);
        match !position.turn {
            Side::Light => format!("{number}. {mv}{mark}"),
            Side::Dark if starts_anew => format!("{number}... {mv}{mark}"),
            Side::Dark => format!("{mv}{mark}"),
        }
    }

    /// Every move, in the order in which PGN writes them.
    pub fn steps(&self) -> impl Iterator<Item = TreeStep> {
        enum Due {
            Step(TreeStep),
            AllAfter(NodeId),
        }
        let mut due = vec![Due::AllAfter(Tree::ROOT)];
        std::iter::from_fn(move || {
            loop {
                let node = match due.pop()? {
                    Due::Step(step) => return Some(step),
                    Due::AllAfter(node) => node,
                };
                let [main, others @ ..] = &self.nodes[node.0].children[..] else { continue };
                due.push(Due::AllAfter(*main));
                for &other in others.iter().rev() {
                    due.extend([Due::Step(TreeStep::CloseVariation), Due::AllAfter(other)]);
                    due.extend([TreeStep::Move(other), TreeStep::OpenVariation].map(Due::Step));
                }
                return Some(TreeStep::Move(*main));
            }
        })
    }
}
