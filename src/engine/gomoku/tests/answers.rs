//! What the engine tells the levels and the review.

use fastrand::Rng;

use super::super::{Engine, Gomoku, serves};
use super::{analyse, engine, engine_on};
use crate::engine::internals::{Engines, Settings, Shape, Source, block_on};
use crate::engine::{Budget, Value};
use crate::{Game, Rules};

#[test]
fn it_serves_five_in_a_row_for_two_without_gravity() {
    let serves = |text: &str| serves(&text.parse().unwrap());
    assert!(
        ["gomoku", "15x15-5-exact", "5x3-5", "26x26-5"]
            .into_iter()
            .all(serves)
    );
    assert!(
        ![
            "15x15-4",
            "15x15-6",
            "9x9-5-gravity",
            "9x9-5-3p",
            "9x9-5-points"
        ]
        .into_iter()
        .any(serves)
    );
}

#[test]
fn without_weights_it_leaves_the_game_to_the_general_engine() {
    let settings = Settings {
        source: Source::Nothing,
        ..Settings::default()
    };
    assert!(Gomoku::new(&Rules::GOMOKU, &settings).is_none());
    let (game, budget) = (Game::new(Rules::GOMOKU), Budget::default().with_nodes(500));
    assert!(block_on(Engines::new(Rules::GOMOKU, settings).analyse(&game, &budget)).is_some());
}

#[test]
fn moves_are_named_in_the_language_of_the_game() {
    for (record, next, shape) in [
        ("gomoku/h8a1i8a3", "j8", Some(Shape::OpenThree)),
        ("gomoku/h8a1i8a3", "k8", Some(Shape::OpenThree)),
        ("gomoku/h8g8i8a3", "j8", None),
        ("gomoku/h8g8i8a3j8a9", "k8", Some(Shape::Four)),
        ("gomoku/h8a1i8a3j8a9", "k8", Some(Shape::OpenFour)),
        ("gomoku/h8a1i8a3j8", "k8", Some(Shape::BlockOfOpenThree)),
        ("gomoku/h8g8i8a3j8a9k8", "l8", Some(Shape::BlockOfFour)),
        ("gomoku/h8g8i8a3j8a9k8a15", "l8", Some(Shape::Five)),
        ("gomoku/h8a1i8a3j9a9j10a15", "j8", Some(Shape::DoubleThree)),
        (
            "gomoku/g8f8h8a1i8a3j9a9j10a15",
            "j8",
            Some(Shape::FourThree),
        ),
        (
            "gomoku/g8f8h8a1i8a3j9a9j10a15j11j12",
            "j8",
            Some(Shape::DoubleFour),
        ),
        ("gomoku/c8a1d8a3e8a9g8a15h8o1", "f8", Some(Shape::Five)),
        ("15x15-5-exact/c8a1d8a3e8a9g8a15h8o1", "f8", None),
    ] {
        let game = Game::from_record(record).unwrap();
        let cell = game.read_move(next).unwrap();
        assert_eq!(
            engine(game.rules()).describe(&game, cell),
            shape,
            "{next} in {record}"
        );
    }
}

/// Plays whole games with budgets down to nothing, on boards of every shape.
#[test]
fn every_line_is_legal_and_a_proved_one_ends_in_the_five() {
    let mut rng = Rng::with_seed(3);
    let mut proofs = 0;
    for text in [
        "gomoku",
        "15x15-5-exact",
        "5x3-5",
        "3x26-5",
        "6x6-5",
        "9x9-5-exact",
        "11x11-5",
        "26x26-5",
        "renju",
    ]
    .repeat(2)
    {
        let mut game = Game::new(text.parse().unwrap());
        let mut engine = engine(game.rules());
        while !game.is_over() {
            let nodes = rng.choice([0, 10, 300, 3000]).unwrap();
            let analysis = analyse(&mut engine, &game, nodes);
            assert_eq!(analysis.line[0], analysis.best);
            let mut end = game.clone();
            analysis
                .line
                .iter()
                .for_each(|&cell| assert_eq!(end.play(cell), Ok(cell)));
            if let Value::Win(Some(plies)) | Value::Loss(Some(plies)) = analysis.value {
                let mover_wins = end.winner().map(|winner| winner == game.turn());
                assert_eq!(mover_wins, Some(plies % 2 == 1), "{:?}", game.record());
                assert!(analysis.line.len() <= plies.into(), "{:?}", game.record());
                proofs += 1;
            }
            game.play(analysis.best).unwrap();
        }
    }
    assert!(proofs > 50, "only {proofs} proofs came up");
}

#[test]
fn a_lost_side_holds_out_longest() {
    // O has no answer to two open threes, but its own four puts off the end.
    let game = Game::from_record("gomoku/h8a1i8a2j9a3j10o15j8").unwrap();
    let analysis = analyse(&mut engine(game.rules()), &game, 50_000);
    assert_eq!(analysis.value, Value::Loss(Some(6)));
    assert!(["a4", "a5"].contains(&game.move_name(analysis.best).as_str()));
}

#[test]
fn helpers_search_within_the_same_budget_and_leave_the_levels_alone() {
    let game = Game::from_record("gomoku/g2g6l5j5").unwrap();
    let mut together = engine_on(game.rules(), 3);
    let nodes = analyse(&mut together, &game, 30_000).nodes;
    assert!((30_000..33_000).contains(&nodes), "{nodes}");
    assert!((together.search.helpers.iter()).all(|helper| helper.position.ply() == 4));

    let budget = Budget::default().with_depth(8);
    let answers = [together, engine(game.rules())].map(|mut engine| {
        let analysis = engine.analyse_afresh(&game, &budget, &mut Rng::with_seed(1));
        (analysis.line, analysis.nodes)
    });
    assert_eq!(answers[0], answers[1]);
}

/// Any change to the search or the weights changes this count. Change it only on purpose.
#[test]
fn the_node_count_signature_is_unchanged() {
    let nodes = [
        "gomoku/h8h9j10",
        "gomoku/d4e6f3g5c7",
        "20x20-5-exact/c3d5f4",
    ]
    .map(|record| {
        let game = Game::from_record(record).unwrap();
        let budget = Budget::default().with_depth(10);
        engine(game.rules())
            .analyse_afresh(&game, &budget, &mut Rng::with_seed(1))
            .nodes
    });
    assert_eq!(nodes, [10939, 8024, 17333]);
}
