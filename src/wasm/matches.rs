//! `Match` for the page. It is made from plain data, and gives the same data back.
//!
//! The data is read and written by hand, because this module is part of the first load, which has
//! no room for serde.

use js_sys::{Array, Math, Reflect};
use wasm_bindgen::prelude::*;

use super::game::{JsGame, letter};
use super::values::{self, array, index, object, text};
use super::{Malformed, Thrown};
use crate::Game;
use crate::level::Strength;
use crate::matches::{
    Action, Cause, Choice, Lineup, Match, MatchError, Player, Seat, Starter, Step, Time,
};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Seat = "human" | "friend" | "beginner" | Level;

/** How a match ended, if it was not on the board. */
export interface OffBoardEnding {
  readonly cause: "agreement" | "resignation" | "time" | "absence";
  /** The index of the player who forfeited. */
  readonly player?: number;
}

export interface Player {
  readonly seat: Seat;
  /** As it was typed. It may be blank. */
  readonly name: string;
}

/** An index into the list of players, or a way to pick one. */
export type Starter = number | "turns" | "dice";

export type Swap2Choice = "black" | "white" | "two";
export type Swap2Step = "place-three" | "first-choice" | "place-two" | "last-choice";

export interface Lineup {
  /** In an order that stays the same whoever starts. */
  readonly players: readonly Player[];
  readonly starter: Starter;
  /** The index of the player who starts, and who holds X unless Swap2 exchanges the colours. */
  readonly first: number;
  /** Each round that was rolled: a die for each player, or 0 for one who was already out. */
  readonly dice: readonly (readonly number[])[];
  /** If the game opens with Swap2, the choices that have been made in it. */
  readonly swap2?: readonly Swap2Choice[];
}

/** All that is needed to make a match. */
export interface MatchInit extends Lineup {
  /** The whole line, with the moves that can be redone. */
  readonly record: string;
  /** How many of its moves are on the board. By default, all. */
  readonly ply?: number;
  /** The seat that made each move, if that is not always the seat of the player now. */
  readonly playedBy?: readonly Seat[];
  /** When the line ended, in milliseconds since 1970. It is ignored if the line has not ended. */
  readonly endedAt?: number;
  readonly ending?: OffBoardEnding;
}

/** A match as plain data, to be stored. */
export interface StoredMatch extends MatchInit {
  readonly ply: number;
  /** How the line ends: the winner's index, a draw, or not yet. */
  readonly result: number | "draw" | null;
  /**
   * For each player, the lowest level that made one of their moves, or "human". It is null if a
   * person made some of them and the computer others.
   */
  readonly credited: readonly (Seat | null)[];
}

/** What follows from a match's data. */
export interface MatchStatus {
  /** The index of the player who holds each mark, in the order of the marks. */
  readonly playerByMark: readonly number[];
  /** The mark that made each move of the line. */
  readonly movers: readonly Mark[];
  /** The index of the player who is to move, or to choose. */
  readonly playerToMove: number;
  /** The step of Swap2 that the board is at, until the colours are decided. */
  readonly step?: Swap2Step;
  /** What may be chosen in that step. */
  readonly choices: readonly Swap2Choice[];
  readonly allowsSwap2: boolean;
  /** Missing when the board shows the end of the game. */
  readonly seatToMove?: Seat;
  readonly hasPeople: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Whether the board is empty, or holds only a computer's opening. */
  readonly isUntouched: boolean;
  /** The player who starts the next game, if players start by turns. */
  readonly nextByTurns: number;
  /** The computer seats that these rules offer, weakest first. */
  readonly levels: readonly Exclude<Seat, "human" | "friend">[];
}
"#;

/// A game between players. No method changes it.
#[wasm_bindgen(js_name = Match)]
pub struct JsMatch(Match);

#[wasm_bindgen(js_class = Match)]
impl JsMatch {
    /// Data that doesn't make a match throws an `Error`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "MatchInit")] source: &JsValue,
    ) -> Result<JsMatch, Thrown> {
        let game = Game::from_record(&text(&field(source, "record"))?)?;
        let lineup = Lineup {
            players: list(&field(source, "players"), read_player)?,
            starter: read_starter(&field(source, "starter")),
            first: index(&field(source, "first")),
            dice: list(&field(source, "dice"), |round| {
                list(round, |die| Ok(index(die).min(u8::MAX.into()) as u8))
            })?,
            swap2: optional_list(&field(source, "swap2"), read_choice)?,
        };
        let played_by = optional_list(&field(source, "playedBy"), read_seat)?.unwrap_or_default();
        let ended_at = field(source, "endedAt").as_f64().unwrap_or(0.0);
        let cause = read_cause(&field(source, "ending"))?;
        let made = Match::new(game, lineup, &played_by, ended_at as Time)?;
        let made = Self(made.with_ending(cause, ended_at as Time)?);
        match field(source, "ply") {
            ply if ply.is_undefined() => Ok(made),
            ply => made.after(Action::Seek(index(&ply))),
        }
    }

    /// The lineup of a new game, with any dice rolled.
    #[wasm_bindgen(js_name = chooseFirst, unchecked_return_type = "Lineup")]
    pub fn choose_first(
        #[wasm_bindgen(unchecked_param_type = "readonly Player[]")] players: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Starter")] starter: &JsValue,
        #[wasm_bindgen(js_name = nextByTurns)] next_by_turns: usize,
    ) -> Result<JsValue, Thrown> {
        let players = list(players, read_player)?;
        if players.is_empty() {
            return Err(MatchError::Starter.into());
        }
        let roll_die = || 1 + (Math::random() * 6.0) as u8;
        let lineup = Lineup::choose_first(players, read_starter(starter), next_by_turns, roll_die);
        Ok(object(&lineup_fields(&lineup)))
    }

    /// The match after a move, a pass (-1) or a choice in Swap2, or why that was refused. A move
    /// that would change a finished match is refused with "finished".
    #[wasm_bindgen(
        unchecked_return_type = "Match | Reason | \"choice-due\" | \"no-choice\" | \"finished\""
    )]
    pub fn play(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number | Swap2Choice")] reply: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Seat")] seat: &JsValue,
        now: f64,
    ) -> Result<JsValue, Thrown> {
        let (cell, seat) = (values::cell_or_pass(reply), read_seat(seat)?);
        let action = match reply.is_string() {
            true => Action::Choose {
                choice: read_choice(reply)?,
                seat,
            },
            false => Action::Play { cell, seat },
        };
        Ok(match self.0.apply(action, now as Time) {
            Ok(next) => Self(next).into(),
            Err(MatchError::Finished) => "finished".into(),
            Err(error) => error.name().into(),
        })
    }

    /// The match stepped back to a person's turn. It throws if there is no move to take back.
    pub fn undo(&self) -> Result<JsMatch, Thrown> {
        self.after(Action::Undo)
    }

    /// The match stepped forward to a person's turn. It throws if the line goes no further.
    pub fn redo(&self) -> Result<JsMatch, Thrown> {
        self.after(Action::Redo)
    }

    /// The match with other names or seats. It throws if the match is finished.
    #[wasm_bindgen(js_name = withPlayers)]
    pub fn with_players(
        &self,
        #[wasm_bindgen(unchecked_param_type = "readonly Player[]")] players: &JsValue,
    ) -> Result<JsMatch, Thrown> {
        self.after(Action::SetPlayers(list(players, read_player)?))
    }

    /// A match between the same players whose line stops at the position on the board.
    pub fn branch(&self) -> JsMatch {
        Self(self.0.branch())
    }

    /// A copy of the position on the board.
    pub fn game(&self) -> JsGame {
        self.0.game().clone().into()
    }

    /// The match as plain data.
    #[wasm_bindgen(unchecked_return_type = "StoredMatch")]
    pub fn data(&self) -> JsValue {
        let (this, line) = (&self.0, self.0.main_line());
        let is_reseated = (this.movers(&line).zip(this.played_by()))
            .any(|(player, &seat)| seat != this.seat_of(player));
        let played_by = is_reseated.then(|| array(this.played_by().iter().map(|seat| seat.name())));
        let result = this.ending().map_or(JsValue::NULL, |ending| {
            ending.winner.map_or("draw".into(), JsValue::from)
        });
        let credited = (0..line.rules().players()).map(|player| {
            (this.credited_seat(player)).map_or(JsValue::NULL, |seat| seat.name().into())
        });
        let cause = this.ending().map(|ending| ending.cause);
        let ending = cause.filter(|&cause| cause != Cause::Board).map(|cause| {
            object(&[
                ("cause", cause.name().into()),
                ("player", cause.forfeiter().into()),
            ])
        });
        let [players, starter, first, dice, swap2] = lineup_fields(this.lineup());
        object(&[
            ("record", line.record().into()),
            ("ply", this.ply().into()),
            players,
            starter,
            first,
            dice,
            swap2,
            ("playedBy", played_by.into()),
            ("result", result),
            ("credited", array(credited)),
            ("ending", ending.into()),
            (
                "endedAt",
                this.ending().map(|ending| ending.at as f64).into(),
            ),
        ])
    }

    /// What follows from the data.
    #[wasm_bindgen(unchecked_return_type = "MatchStatus")]
    pub fn state(&self) -> JsValue {
        let this = &self.0;
        let (rules, line, step) = (this.game().rules(), this.main_line(), this.step());
        let marks = rules.marks().iter();
        object(&[
            (
                "playerByMark",
                array(marks.map(|&mark| this.player_of(mark))),
            ),
            (
                "movers",
                array(line.history().map(|made| letter(made.mark))),
            ),
            ("playerToMove", this.player_to_move().into()),
            ("step", step.map(Step::name).into()),
            ("choices", choice_names(step.map_or(&[], Step::choices))),
            ("allowsSwap2", this.allows_swap2().into()),
            ("seatToMove", this.seat_to_move().map(Seat::name).into()),
            ("hasPeople", this.has_people().into()),
            ("canUndo", this.can_undo().into()),
            ("canRedo", this.can_redo().into()),
            ("isUntouched", this.is_untouched().into()),
            ("nextByTurns", this.next_by_turns().into()),
            (
                "levels",
                array(Strength::offered(rules).map(Strength::name)),
            ),
        ])
    }

    /// For the actions that can't end a match, and so need no time.
    fn after(&self, action: Action) -> Result<JsMatch, Thrown> {
        Ok(Self(self.0.apply(action, 0)?))
    }
}

fn lineup_fields(lineup: &Lineup) -> [(&'static str, JsValue); 5] {
    let player = |Player { seat, name }: &Player| {
        object(&[("seat", seat.name().into()), ("name", name.into())])
    };
    let starter = match lineup.starter {
        Starter::Player(player) => player.into(),
        Starter::ByTurns => "turns".into(),
        Starter::Dice => "dice".into(),
    };
    let rounds = lineup.dice.iter().map(|round| array(round.iter().copied()));
    [
        ("players", array(lineup.players.iter().map(player))),
        ("starter", starter),
        ("first", lineup.first.into()),
        ("dice", array(rounds)),
        ("swap2", lineup.swap2.as_deref().map(choice_names).into()),
    ]
}

fn choice_names(choices: &[Choice]) -> JsValue {
    array(choices.iter().map(|choice| choice.name()))
}

/// A field of an object. Anything else has none.
fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn list<T>(
    value: &JsValue,
    read: impl Fn(&JsValue) -> Result<T, Thrown>,
) -> Result<Vec<T>, Thrown> {
    let items: &Array = (value.dyn_ref()).ok_or(Malformed("expected a list"))?;
    let mut list = Vec::new();
    for at in 0..items.length() {
        list.push(read(&items.get(at))?);
    }
    Ok(list)
}

fn optional_list<T>(
    value: &JsValue,
    read: impl Fn(&JsValue) -> Result<T, Thrown>,
) -> Result<Option<Vec<T>>, Thrown> {
    (!value.is_undefined())
        .then(|| list(value, read))
        .transpose()
}

fn read_choice(value: &JsValue) -> Result<Choice, Thrown> {
    let name = text(value)?;
    let choice = Choice::ALL.into_iter().find(|choice| choice.name() == name);
    Ok(choice.ok_or(MatchError::Swap2)?)
}

fn read_seat(value: &JsValue) -> Result<Seat, Thrown> {
    Seat::from_name(&text(value)?).ok_or_else(|| Malformed("expected a seat").into())
}

fn read_cause(ending: &JsValue) -> Result<Cause, Thrown> {
    if ending.is_undefined() {
        return Ok(Cause::Board);
    }
    let (name, player) = (text(&field(ending, "cause"))?, field(ending, "player"));
    Cause::from_name(&name, index(&player)).ok_or_else(|| Malformed("expected an ending").into())
}

fn read_player(value: &JsValue) -> Result<Player, Thrown> {
    Ok(Player {
        seat: read_seat(&field(value, "seat"))?,
        name: text(&field(value, "name"))?,
    })
}

fn read_starter(value: &JsValue) -> Starter {
    match value.as_string().as_deref() {
        Some("turns") => Starter::ByTurns,
        Some("dice") => Starter::Dice,
        _ => Starter::Player(index(value)),
    }
}
