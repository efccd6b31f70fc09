use crate::testing::{game, mv};
use crate::{IllegalMove, Side, Throw};

#[test]
fn fifteen_throws_in_216_are_lucky() {
    let falls = (0..216u8).map(|n| [n / 36 + 1, n / 6 % 6 + 1, n % 6 + 1]);
    let lucky = falls.filter(|&dice| Throw::new(dice).unwrap().is_lucky()).count();
    assert_eq!(lucky as i32, Throw::LUCKY_IN_216);
    assert_eq!(lucky, 15);
}

#[test]
fn seeded_dice_are_fair() {
    let throws: Vec<Throw> =
        (0..12_000).flat_map(|seed| (0..18).map(move |ply| Throw::seeded(seed, ply))).collect();
    // Both bounds are four standard deviations wide.
    let lucky = throws.iter().filter(|throw| throw.is_lucky()).count();
    assert!(lucky.abs_diff(15_000) < 475, "{lucky}");
    for face in 1..=6 {
        let times = throws.iter().flat_map(|throw| throw.dice()).filter(|&die| die == face).count();
        assert!(times.abs_diff(108_000) < 1_200, "{face}: {times}");
    }
}

#[test]
fn a_saved_seed_always_gives_the_same_throws() {
    let throws: Vec<String> = (0..6).map(|ply| Throw::seeded(2026, ply).to_string()).collect();
    assert_eq!(throws.join(" "), "422 322 663 532 621 611");
}

#[test]
fn a_lucky_throw_adds_one_fill_for_each_open_line() {
    let start = game("alfonso-dice", "", "");
    assert_eq!(start.legal_moves_after(Throw::named("654")).len(), 24 + 16);
    assert_eq!(start.legal_moves_after(Throw::named("655")).len(), 24);
}

#[test]
fn a_fill_closes_every_line_that_it_completes() {
    let mut game = game("alfonso-dice", "a1,a4/b4,c3,e5/7,6/light", "");
    assert_eq!(game.play(mv("654:a7+d7+g7xb4")), Err(IllegalMove::MustTakeTwo));
    game.play(mv("654:a7+d7+g7xb4xc3")).unwrap();
    assert_eq!(game.position().to_string(), "a1,a4,a7,d7,g7/e5/4,6/dark");
}

#[test]
fn a_fill_needs_luck_a_clear_line_and_enough_men() {
    for (position, text, why) in [
        ("-/-/9,9/light", "321:a7+d7+g7", IllegalMove::UnluckyThrow),
        ("-/-/9,9/light", "a7+d7+g7", IllegalMove::UnluckyThrow),
        ("-/-/9,9/light", "654:a7+d7", IllegalMove::BadFill),
        ("-/g7/9,8/light", "654:a7+d7", IllegalMove::BadFill),
        ("b2,c3/-/2,9/light", "654:a7+d7+g7", IllegalMove::BadFill),
        ("b2,c3,e5/-/0,9/light", "654:b2-b4", IllegalMove::NoDice),
    ] {
        assert_eq!(game("alfonso-dice", position, "").play(mv(text)), Err(why), "{text}");
    }
}

#[test]
fn hands_run_out_at_different_times() {
    let game = game("alfonso-dice", "b2/e5/3,4/light", "522:a7+d7+g7xe5 321:c3 b2-b4 321:c4");
    assert_eq!((game.position().hand[Side::Light], game.position().hand[Side::Dark]), (0, 2));
    assert!(!game.position().throws(game.rules()));
}
