//! How `beginner` plays: with no search, by what it happens to notice.
//!
//! It draws only `u32`s, since a draw of `usize` differs between native code and WebAssembly.

use fastrand::Rng;

use crate::{Cell, Direction, Game, Mark, Placement};

/// The chance, in percent, of noticing a cell that completes a line.
#[derive(Clone, Copy)]
struct Sight {
    straight: u32,
    diagonal: u32,
}

const OWN_LINE: Sight = Sight {
    straight: 90,
    diagonal: 70,
};
/// A rival's line that the latest move is part of.
const FRESH_THREAT: Sight = Sight {
    straight: 30,
    diagonal: 15,
};
/// A rival's line that was there before the latest move.
const OLD_THREAT: Sight = Sight {
    straight: 15,
    diagonal: 8,
};
/// The percentage of quiet moves that answer the latest move, rather than build a line.
const ANSWERING: u32 = 65;

/// The beginner's move, or `None` if the game is over.
pub(super) fn choose(game: &Game, rng: &mut Rng) -> Option<Cell> {
    let mover = game.turn();
    let mut cells: Vec<_> = game.legal_moves().collect();
    let own = noticed(game, mover, &cells, rng);
    if game.rules().is_misere() {
        if own.len() < cells.len() {
            cells.retain(|cell| !own.contains(cell));
        }
        return quiet_move(game, &cells, rng);
    }
    let mut urgent = own;
    if urgent.is_empty() {
        for &rival in game.rules().marks().iter().filter(|&&mark| mark != mover) {
            urgent.extend(noticed(game, rival, &cells, rng));
        }
    }
    draw(&urgent, rng, |_| 1).or_else(|| quiet_move(game, &cells, rng))
}

/// Those of the cells where `mark` would complete a line, less the ones that are overlooked.
fn noticed(game: &Game, mark: Mark, cells: &[Cell], rng: &mut Rng) -> Vec<Cell> {
    let is_noticed = |&cell: &Cell| {
        completes_line(game, mark, cell) && rng.u32(..100) < chance_to_notice(game, mark, cell)
    };
    cells.iter().copied().filter(is_noticed).collect()
}

/// Whether `mark` would end the game with a line, score, or win a region, by playing a cell.
fn completes_line(game: &Game, mark: Mark, cell: Cell) -> bool {
    let has_neighbour = |&direction: &Direction| reach(game, mark, cell, direction) > 0;
    Direction::ALL.iter().any(has_neighbour)
        && (game.after_move_by(mark, cell)).is_some_and(|next| {
            next.winner().is_some()
                || next.scores() != game.scores()
                || next.regions_held(mark) > game.regions_held(mark)
        })
}

fn chance_to_notice(game: &Game, mark: Mark, cell: Cell) -> u32 {
    let along = |direction| {
        let run = game.board().run_through(cell, direction, mark).cells;
        let sight = match game.moves().last() {
            _ if mark == game.turn() => OWN_LINE,
            Some(latest) if run.contains(latest) => FRESH_THREAT,
            _ => OLD_THREAT,
        };
        match is_straight(direction) {
            true => (run.len(), sight.straight),
            false => (run.len(), sight.diagonal),
        }
    };
    // The longest run through the cell is the one that catches the eye.
    let longest = Direction::ALL.into_iter().map(along).max();
    longest.map_or(0, |(_, chance)| chance)
}

/// A move that answers the latest one or builds a line. Failing that it is beside any piece, and
/// on an empty board it is near the centre.
fn quiet_move(game: &Game, cells: &[Cell], rng: &mut Rng) -> Option<Cell> {
    let is_beside = |cell, other| neighbours(game, cell).any(|next| next == other);
    let answer = |cell| match game.moves().last() {
        Some(&latest) => u32::from(is_beside(cell, latest)),
        None => 0,
    };
    let build = |cell| match game.rules().is_misere() {
        true => 0,
        false => building_appeal(game, cell),
    };
    let company = |cell| {
        let is_taken = |&next: &Cell| game.board().get(next).is_some();
        neighbours(game, cell).filter(is_taken).count() as u32
    };
    let centre = |cell| central_appeal(game, cell);
    let mut motives: [&dyn Fn(Cell) -> u32; 5] = [&build, &answer, &company, &centre, &|_| 1];
    if rng.u32(..100) < ANSWERING {
        motives.swap(0, 1);
    }
    (motives.into_iter()).find_map(|appeal| draw(cells, rng, appeal))
}

/// Longer runs appeal more, and straight ones more than diagonals. It doesn't check that a run has
/// room to become a line.
fn building_appeal(game: &Game, cell: Cell) -> u32 {
    let along = |direction| match reach(game, game.turn(), cell, direction) {
        // Completing a line is left to what it notices.
        pieces if pieces + 1 >= game.rules().length() => 0,
        pieces => (pieces as u32).pow(3) * if is_straight(direction) { 2 } else { 1 },
    };
    Direction::ALL.into_iter().map(along).sum()
}

/// The centre appeals most, the cells round it a little, and the rest not at all.
fn central_appeal(game: &Game, cell: Cell) -> u32 {
    let grid = game.rules().grid();
    let (col, row) = grid.locate(cell);
    let along = |place: usize, side: usize| match (2 * place + 1).abs_diff(side) {
        0 | 1 => 3,
        2 => 1,
        _ => 0,
    };
    match game.rules().placement() {
        Placement::Free => along(col, grid.cols()) * along(row, grid.rows()),
        Placement::Gravity => along(col, grid.cols()),
    }
}

/// One of the cells, each as likely as it is appealing. `None` if none has any appeal.
fn draw(cells: &[Cell], rng: &mut Rng, appeal: impl Fn(Cell) -> u32) -> Option<Cell> {
    let (mut total, mut drawn) = (0, None);
    for &cell in cells {
        let weight = appeal(cell);
        total += weight;
        if weight > 0 && rng.u32(..total) < weight {
            drawn = Some(cell);
        }
    }
    drawn
}

/// How many of `mark` a piece on the cell would join, along one direction.
fn reach(game: &Game, mark: Mark, cell: Cell, direction: Direction) -> usize {
    let (behind, ahead) = game.board().reach(cell, direction, mark);
    behind + ahead
}

fn neighbours(game: &Game, cell: Cell) -> impl Iterator<Item = Cell> {
    let grid = game.rules().grid();
    let either_way = move |direction| [-1, 1].map(|steps| grid.step(cell, direction, steps));
    Direction::ALL.into_iter().flat_map(either_way).flatten()
}

fn is_straight(direction: Direction) -> bool {
    matches!(direction, Direction::Across | Direction::Down)
}
