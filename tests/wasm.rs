//! The JavaScript binding of `Game`, run as WebAssembly.
#![cfg(target_arch = "wasm32")]

use inarow::wasm::JsGame;
use js_sys::JSON;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

const ACCEPTED: &str = r#"{"accepted":true}"#;

fn json(value: JsValue) -> String {
    JSON::stringify(&value).unwrap().into()
}

fn refused(reason: &str) -> String {
    format!(r#"{{"accepted":false,"reason":"{reason}"}}"#)
}

fn game(record: &str) -> JsGame {
    JsGame::from_record(record.into()).unwrap()
}

fn play(game: &mut JsGame, cell: impl Into<JsValue>) -> String {
    json(game.play(cell.into(), JsValue::UNDEFINED))
}

/// Values that an integer or a string parameter would coerce, or trap on.
fn strangers() -> Vec<JsValue> {
    let source =
        "[NaN, null, undefined, 1.5, -1, 2 ** 32, Infinity, true, [4], {}, 4n, Symbol(), () => 4]";
    js_sys::Array::from(&js_sys::eval(source).unwrap()).to_vec()
}

#[wasm_bindgen_test]
fn x_wins_the_board_locks_and_reset_clears_it() {
    let mut game = JsGame::new(JsValue::UNDEFINED).unwrap();
    for cell in [0, 3, 1, 4, 2] {
        assert_eq!(play(&mut game, cell), ACCEPTED);
    }
    assert_eq!(game.winner(), "X");
    assert_eq!(game.status(), "won");
    assert_eq!(game.turn(), "O");
    assert_eq!(json(game.winning_cells()), "[0,1,2]");
    assert_eq!(json(game.cells()), r#"["X","X","X","O","O","","","",""]"#);
    assert_eq!(game.record(), "tic-tac-toe/a3a2b3b2c3");
    assert_eq!(play(&mut game, 8), refused("game-over"));

    game.reset();
    assert!(game.winner().is_undefined() && !game.undo() && !game.redo());
    assert_eq!(game.status(), "playing");
}

#[wasm_bindgen_test]
fn each_refusal_has_its_reason() {
    let mut open = game("tic-tac-toe/b2");
    let out_of_turn = open.play(99.into(), "X".into());
    assert_eq!(json(out_of_turn), refused("not-your-turn"));
    assert_eq!(play(&mut open, 9), refused("off-board"));
    assert_eq!(play(&mut open, 4), refused("occupied"));
    assert_eq!(json(open.play(0.into(), "O".into())), ACCEPTED);
    let mut full = game("connect-four/111111");
    assert_eq!(play(&mut full, 35), refused("column-full"));
}

#[wasm_bindgen_test]
fn no_argument_traps_it() {
    let mut game = game("tic-tac-toe");
    assert_eq!(play(&mut game, "4"), refused("off-board"));
    for stranger in strangers() {
        assert_eq!(play(&mut game, stranger.clone()), refused("off-board"));
        assert_eq!(game.landing(stranger.clone()), None);
        assert_eq!(game.cell_name(stranger.clone()), "");
        assert_eq!(game.move_label(stranger.clone()), "");
        assert!(game.read_move(stranger.clone()).is_err());
        assert!(JsGame::from_record(stranger.clone()).is_err());
        if !stranger.is_undefined() {
            assert!(JsGame::new(stranger.clone()).is_err());
            assert_eq!(
                json(game.play(4.into(), stranger)),
                refused("not-your-turn")
            );
        }
    }
    assert_eq!(game.record(), "tic-tac-toe/");
}

#[wasm_bindgen_test]
fn a_bad_record_throws_a_readable_error() {
    let message = |record: &str| {
        let thrown = JsValue::from(JsGame::from_record(record.into()).err().unwrap());
        String::from(js_sys::Error::from(thrown).message())
    };
    assert_eq!(message("gomoku/h8h8"), "move 2 (h8): it is already taken");
    assert!(message(&"a".repeat(1 << 20)).contains("16,384 bytes"));
}

#[wasm_bindgen_test]
fn points_games_have_scores_and_runs() {
    let points = game("3x3-3-points/a3a2b3b2c3");
    assert_eq!(json(points.scores()), "[1,0]");
    assert_eq!(json(points.runs()), r#"[{"mark":"X","cells":[0,1,2]}]"#);
    assert_eq!(json(points.winning_cells()), "[]");
    assert_eq!(json(game("tic-tac-toe").scores()), "[]");
}
