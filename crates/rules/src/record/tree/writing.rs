//! From a tree to a record.

use super::{Node, Tree, TreeStep};
use crate::record::annotation::Remark;
use crate::record::commentary::Commentary;
use crate::record::game_record::Record;

impl Tree {
    /// The main line as a game, with the other lines as its variations.
    pub fn record(&self) -> Record {
        let game = self.game_to(self.end_of(Tree::ROOT));
        let mut commentary = Commentary::on(&game);
        let annotations = &mut commentary.annotations;
        annotations.insert(0, self.nodes[Tree::ROOT.0].annotation.clone());
        let (mut ply, mut depth, mut words) = (0, 0, Vec::<String>::new());
        let mut starts_anew = true;
        for step in self.steps() {
            match step {
                TreeStep::Move(node) if depth == 0 => {
                    let lead_in = self.nodes[node.0].lead_in.clone();
                    annotations.entry(ply).or_default().append(lead_in);
                    ply += 1;
                    annotations.insert(ply, self.nodes[node.0].annotation.clone());
                }
                TreeStep::Move(node) => {
                    let Node { lead_in, annotation, .. } = &self.nodes[node.0];
                    let opening = words.pop_if(|last| last == "(").unwrap_or_default();
                    let first = words.len();
                    words.extend(lead_in.remarks.iter().map(Remark::pgn));
                    words.push(self.label(node, starts_anew || !lead_in.is_empty()));
                    words[first].insert_str(0, &opening);
                    words.extend(annotation.remarks.iter().map(Remark::pgn));
                    starts_anew = !annotation.remarks.is_empty();
                }
                TreeStep::OpenVariation => {
                    words.push("(".to_owned());
                    (depth, starts_anew) = (depth + 1, true);
                }
                TreeStep::CloseVariation => {
                    words.last_mut().into_iter().for_each(|last| last.push(')'));
                    (depth, starts_anew) = (depth - 1, true);
                    if depth == 0 {
                        let variation = Remark::Variation(std::mem::take(&mut words).join(" "));
                        annotations.entry(ply).or_default().remarks.push(variation);
                    }
                }
            }
        }
        annotations.retain(|_, annotation| !annotation.is_empty());
        Record {
            game,
            commentary: Some(commentary).filter(|all| !all.is_empty()),
            ..self.head.clone()
        }
    }
}
