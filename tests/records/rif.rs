//! RIF's database.

use inarow::Mark;
use inarow::internals::records::{GameResult, RulesHint, read};

use crate::{assert_survives_saving, document, records};

fn database(games: &str) -> String {
    format!(
        r#"<?xml version="1.0"?>
<database version="1.0">
<!-- &copy; <game id="0"><move>a1</move></game> -->
<rules><rule id="1" name="RIF"><info>R & D</info></rule><rule id="7" name="Gomoku - Pro" /></rules>
<players><player id="1" name="Player" surname="One &amp; &#x4e94;" /><player id='2' surname='Two' /></players>
<games>
{games}
</games>
</database>
"#
    )
}

#[test]
fn games_take_their_names_and_rules_from_the_tables() {
    let text = database(
        r#"<game id="1" rule="1" black="1" white="2" bresult="0" alt="i8" swap="R">
<move>h8 i9 j7</move>
<info>&lt;b&gt; wins</info>
</game>
<game id="2" rule="7" black="9" white="1" bresult="0.5"><move><![CDATA[h8]]></move></game>
<game id="3" bresult="1"><move/></game>"#,
    );
    let games: Vec<_> = read(&text, RulesHint::None).map(Result::unwrap).collect();
    assert_eq!(
        records(&text, RulesHint::None),
        ["renju/{<b> wins}h8i9j7", "15x15-5-exact/h8", "renju/"]
    );
    assert_eq!(games[0].names, ["Player One & 五", "Two"]);
    assert_eq!(games[1].names, ["", "Player One & 五"]);
    let results = [
        GameResult::Win(Mark::O),
        GameResult::Draw,
        GameResult::Win(Mark::X),
    ];
    assert!(games.iter().map(|game| game.result).eq(results.map(Some)));
    assert_eq!(games[0].notices, []);
    assert_survives_saving(&text);
    assert_eq!(
        document("<game><move>h8 i9</move></game>").tree.record(),
        "renju/h8i9"
    );
}

#[test]
fn a_bad_game_is_named_and_leaves_the_others() {
    for (game, error) in [
        (
            "<game>\n<move>h8 h8</move></game>",
            "line 8: move 2 (h8): it is already taken",
        ),
        (
            "<game></game>",
            "line 7: the game has no <move>, at \"<game></game>\"",
        ),
        (
            "<game><move>h8</move>",
            "line 7: the game is not closed, at \"<game><move>h8</move>\"",
        ),
        (
            "<game id=\"1></game>",
            "line 7: the game's tag is not valid XML, at \"<game id=\"1></game>\"",
        ),
        (
            "<game><!-- </game>",
            "line 7: the XML is not valid, at \"<!-- </game>\"",
        ),
    ] {
        let games = records(
            &database(&format!("{game}\n<game><move>h8</move></game>")),
            RulesHint::None,
        );
        assert_eq!(games, [&format!("error: game 1, {error}"), "renju/h8"]);
    }
}
