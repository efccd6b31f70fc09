use rand::prelude::*;

use super::only;
use crate::Game;
use crate::record::{Tree, TreeStep};
use crate::testing::{mv, random_move, random_rules, rng};

fn movetext(tree: &Tree) -> String {
    tree.record().to_string().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

fn nodes(tree: &Tree) -> Vec<crate::record::NodeId> {
    let moves = tree.steps().filter_map(|step| match step {
        TreeStep::Move(node) => Some(node),
        _ => None,
    });
    [Tree::ROOT].into_iter().chain(moves).collect()
}

#[test]
fn variations_are_read_changed_and_written() {
    let text = "1. d2 f4! {Solid.} (1... d6 2. b4?! (2. f4 $1) 2... a1 {Odd.}) 2. b4 *";
    let mut tree = Tree::of(&only(text));
    assert_eq!(movetext(&tree), text);
    let node = tree.reach(["d2", "d6", "f4"].map(mv).into_iter());
    tree.promote(node);
    tree.set_note(node, "A } brace [%clk 0:01]");
    tree.remove(tree.end_of(Tree::ROOT));
    assert_eq!(movetext(&tree), "1. d2 d6 (1... f4! {Solid.} 2. b4) 2. b4?! a1 {Odd.} *");
}

#[test]
fn a_variation_that_cannot_be_played_is_kept_as_a_note() {
    let tree = Tree::of(&only("1. a1 b2 2. a4 b4 3. g7 (3. a7 xb2 a1 4. g1) *"));
    let last = *nodes(&tree).last().unwrap();
    assert_eq!((tree.mv(last), tree.note(last)), (Some(mv("a7xb2")), Some("a1 g1".to_owned())));
}

#[test]
fn any_tree_comes_back_from_its_text_as_it_was() {
    for mut rng in (0..200).map(rng) {
        let mut tree = Tree::of(&crate::record::Record::new(Game::new(random_rules(&mut rng))));
        for _ in 0..40 {
            let node = *nodes(&tree).choose(&mut rng).unwrap();
            let node = if rng.random_bool(0.6) { tree.end_of(node) } else { node };
            let game = tree.game_to(node);
            match (rng.random_range(0..10), random_move(&game, &mut rng)) {
                (0, _) => tree.promote(node),
                (1, _) => {
                    tree.set_note(node, ["a (b) c", "} 1-0 ; [%clk 1:00]", "é"][game.ply() % 3])
                }
                (_, next) => _ = tree.reach(game.moves().chain(next)),
            }
        }
        let text = tree.record().to_string();
        let again = Tree::of(&only(&text));
        let all = |tree: &Tree| {
            Vec::from_iter(
                nodes(tree).into_iter().map(|node| (tree.game_to(node), tree.note(node))),
            )
        };
        assert!(all(&again) == all(&tree), "{text}");
        assert_eq!(only(&text).to_string(), text);
    }
}

#[test]
fn what_is_said_before_a_variation_stays_before_it() {
    let text = "1. d6 {first} 1... d2 ({Calmer is} 1... f4 2. a1 ($142 {or} 2. g1)) 2. b4 *";
    let mut tree = Tree::of(&only(text));
    assert_eq!(movetext(&tree), text);
    let [d6, f4] = [1, 2].map(|plies| tree.reach(["d6", "f4"].map(mv).into_iter().take(plies)));
    assert_eq!([tree.note(d6), tree.lead_in(d6)], [Some("first".to_owned()), None]);
    assert_eq!([tree.note(f4), tree.lead_in(f4)], [None, Some("Calmer is".to_owned())]);
    tree.promote(f4);
    assert!(movetext(&tree).starts_with("1. d6 {first} {Calmer is} 1... f4 (1... d2 2. b4)"));
    tree.remove(f4);
    assert_eq!(movetext(&tree), "1. d6 {first} 1... d2 2. b4 *");
}

#[test]
fn a_lead_in_to_no_other_move_is_kept_as_a_note() {
    for (variation, note) in [("{Or}", "Or"), ("{Or} 1... d6", "Or d6"), ("{Or} 1... d2", "Or")] {
        let tree = Tree::of(&only(format!("1. d6 d2 ({variation}) *")));
        assert_eq!(tree.note(nodes(&tree)[1]).unwrap(), note);
    }
}

#[test]
fn a_new_note_keeps_the_commands_and_the_glyphs() {
    let text = "1. d6! $14 {Good [%eval 0.3] start} {[%cal Gd6d5]} *";
    let mut tree = Tree::of(&only(text));
    let node = tree.end_of(Tree::ROOT);
    tree.set_note(node, &tree.note(node).unwrap());
    assert_eq!(movetext(&tree), text);
    tree.set_note(node, "Fine");
    assert_eq!(movetext(&tree), "1. d6! $14 {[%eval 0.3] [%cal Gd6d5] Fine} *");
    tree.set_note(node, "");
    assert_eq!(movetext(&tree), "1. d6! $14 {[%eval 0.3] [%cal Gd6d5]} *");
}
