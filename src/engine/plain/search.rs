//! Alpha-beta to a depth, by playing and undoing moves on a `Game`.
//!
//! There are two sides: the player to move at the root, and everyone else. A score is for the side
//! of the player to move.

use std::cmp::Reverse;

use fastrand::Rng;

use crate::engine::meter::{Meter, Metered, Stopped};
use crate::engine::table::{Bound, Entry, Table};
use crate::engine::value::Value;
use crate::{Cell, Game, Mark};

/// A win scores this, plus the plies that the game could still have lasted, so that a quicker one scores more.
/// No lead on points comes near it.
const WIN: i32 = 1 << 20;
const INFINITE: i32 = 2 * WIN;

/// What a search to one depth has shown.
pub(super) struct RootResult {
    pub(super) value: Value,
    /// Whether a deeper search would give the same.
    pub(super) is_settled: bool,
}

pub(super) struct Search<'a> {
    game: Game,
    root_player: Mark,
    /// The most plies that the game can last.
    plies_left: usize,
    /// `None` if the order of the moves may matter.
    table: Option<&'a mut Table>,
    zobrist: Zobrist,
    meter: &'a mut Meter,
    /// The moves of every node on the current line, the latest last.
    moves: Vec<Cell>,
    /// For each number of plies left, the killer move: the last one that caused a cutoff there.
    killers: Vec<Option<Cell>>,
    /// For each cell and mark, the history heuristic: how much search its cutoffs have saved.
    history: Vec<[u64; Mark::ALL.len()]>,
    /// Counts the scores that were estimates. A search that adds none has seen the end of the game.
    estimates: u64,
}

/// The best of the moves that a node has tried so far.
struct Best {
    score: i32,
    cell: Option<Cell>,
}

impl<'a> Search<'a> {
    pub(super) fn new(game: &Game, table: &'a mut Table, meter: &'a mut Meter) -> Self {
        let area = game.rules().grid().area();
        // All but one of the players can pass before each piece, and all of them after the last.
        let (empty_cells, players) = (game.empty_cells(), game.rules().players());
        let plies_left = if game.can_pass() {
            players * (empty_cells + 1)
        } else {
            empty_cells
        };
        let mut table = game.is_positional().then_some(table);
        table.iter_mut().for_each(|table| table.start_search());
        Self {
            game: game.clone(),
            root_player: game.turn(),
            plies_left,
            table,
            zobrist: Zobrist::new(game),
            meter,
            moves: Vec::new(),
            killers: vec![None; plies_left + 1],
            history: vec![Default::default(); area],
            estimates: 0,
        }
    }

    /// The legal moves, and last any pass.
    pub(super) fn legal_moves(&self) -> Vec<Cell> {
        let pass = self.game.can_pass().then_some(Cell::PASS);
        self.game.legal_moves().chain(pass).collect()
    }

    /// Brings the best of `moves` to the front. A search of one ply is never interrupted.
    pub(super) fn search_root(
        &mut self,
        moves: &mut [Cell],
        depth: usize,
    ) -> Result<RootResult, Stopped> {
        let (mut best, estimates) = (-INFINITE, self.estimates);
        for place in 0..moves.len() {
            let score = self.try_move(moves[place], depth - 1, best, INFINITE)?;
            if score > best {
                best = score;
                moves[..=place].rotate_right(1);
            }
        }
        // The table may know of a win beyond this depth, but a shorter one is then still possible.
        let plies = (best.abs() >= WIN).then(|| self.plies_left - (best.abs() - WIN) as usize);
        let is_settled = self.estimates == estimates || plies.is_some_and(|plies| plies <= depth);
        let value = match plies.map(|plies| plies as u16) {
            _ if !is_settled || self.game.rules().players() > 2 => {
                Value::Estimate(best.clamp(-10, 10) * 100)
            }
            None => Value::Draw,
            plies if best > 0 => Value::Win(plies),
            plies => Value::Loss(plies),
        };
        Ok(RootResult { value, is_settled })
    }

    /// The best play from `first` on, in a game that is known to end after `plies`. It stops short
    /// if the budget does.
    pub(super) fn forced_line(&mut self, first: Cell, plies: usize) -> Vec<Cell> {
        let mut line = vec![first];
        self.play(first);
        while line.len() < plies {
            let mut moves = self.legal_moves();
            if self.search_root(&mut moves, plies - line.len()).is_err() {
                break;
            }
            line.push(moves[0]);
            self.play(moves[0]);
        }
        line
    }

    /// The play from `first` on, for up to `plies`, as far as the table remembers it.
    pub(super) fn expected_line(mut self, first: Cell, plies: usize) -> Vec<Cell> {
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(cell) = next.filter(|_| line.len() < plies) {
            line.push(cell);
            self.play(cell);
            let key = self.zobrist.key(self.game.turn());
            let entry = self.table.as_ref().and_then(|table| table.get(key));
            next = entry.map(|entry| Cell::new(entry.best.into()));
        }
        line
    }

    /// The score of a move for the side that makes it, looking `depth` plies past it.
    fn try_move(
        &mut self,
        cell: Cell,
        depth: usize,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        let mover = self.game.turn();
        self.play(cell);
        let score = if self.are_allies(mover, self.game.turn()) {
            self.search(depth, alpha, beta)
        } else {
            self.search(depth, -beta, -alpha).map(|score| -score)
        };
        self.game.undo();
        self.zobrist.toggle(cell, mover);
        self.plies_left += 1;
        score
    }

    fn play(&mut self, cell: Cell) {
        self.zobrist.toggle(cell, self.game.turn());
        self.game.play(cell).expect("the move is legal");
        self.plies_left -= 1;
        self.meter.count_node();
    }

    fn search(&mut self, depth: usize, alpha: i32, beta: i32) -> Result<i32, Stopped> {
        // 1. Score the end of the game, or the end of the search.
        if self.game.is_over() {
            return Ok(self.final_score());
        }
        if depth == 0 {
            self.estimates += 1;
            return Ok(self.lead_on_points());
        }
        self.meter.poll()?;

        // 2. Ask the table. An entry as deep as the plies left rests on no estimate.
        let (depth, key) = (
            depth.min(self.plies_left),
            self.zobrist.key(self.game.turn()),
        );
        let entry = self.table.as_ref().and_then(|table| table.get(key));
        if let Some(entry) = entry
            && usize::from(entry.work) >= depth
            && entry.bound.settles(entry.value, alpha, beta)
        {
            self.estimates += u64::from(usize::from(entry.work) < self.plies_left);
            return Ok(entry.value);
        }

        // 3. Try the moves.
        let (estimates, first_node, base) = (self.estimates, self.meter.nodes(), self.moves.len());
        let table_move = entry.map(|entry| Cell::new(entry.best.into()));
        let best = self.try_moves(table_move, depth, alpha, beta);
        self.moves.truncate(base);
        let Best { score, cell } = best?;
        let cell = cell.expect("a game that is not over has a move");

        // 4. Remember the answer.
        if score >= beta && cell != Cell::PASS {
            self.killers[self.plies_left] = Some(cell);
            self.history[cell.index()][self.game.turn().index()] += self.meter.nodes() - first_node;
        }
        if let Some(table) = &mut self.table {
            let is_final = self.estimates == estimates;
            let entry = Entry {
                value: score,
                best: cell.index() as u16,
                work: if is_final { self.plies_left } else { depth } as u16,
                bound: Bound::of(score, alpha, beta),
            };
            table.put(key, entry);
        }
        Ok(score)
    }

    /// Staged move generation: the table's move and the killer often cause a cutoff, and then the
    /// other moves are never listed.
    fn try_moves(
        &mut self,
        table_move: Option<Cell>,
        depth: usize,
        alpha: i32,
        beta: i32,
    ) -> Result<Best, Stopped> {
        let mut best = Best {
            score: -INFINITE,
            cell: None,
        };
        let mut causes_cutoff = |search: &mut Self, cell| {
            let score = search.try_move(cell, depth - 1, alpha.max(best.score), beta)?;
            if score > best.score {
                (best.score, best.cell) = (score, Some(cell));
            }
            Ok(score >= beta)
        };

        let killer = self.killers[self.plies_left].filter(|&killer| Some(killer) != table_move);
        let early = [table_move, killer];
        for cell in early.into_iter().flatten() {
            if self.game.landing(cell) == Ok(cell) && causes_cutoff(self, cell)? {
                return Ok(best);
            }
        }

        let (base, mover) = (self.moves.len(), self.game.turn().index());
        let others = (self.game.legal_moves()).filter(|&cell| !early.contains(&Some(cell)));
        self.moves.extend(others);
        // The cell breaks ties, so that the order is the same on every platform.
        let rank = |&cell: &Cell| (Reverse(self.history[cell.index()][mover]), cell);
        self.moves[base..].sort_unstable_by_key(rank);
        for index in base..self.moves.len() {
            if causes_cutoff(self, self.moves[index])? {
                return Ok(best);
            }
        }
        if self.game.can_pass() {
            causes_cutoff(self, Cell::PASS)?;
        }
        Ok(best)
    }

    fn are_allies(&self, one: Mark, other: Mark) -> bool {
        (one == self.root_player) == (other == self.root_player)
    }

    fn final_score(&self) -> i32 {
        let win = WIN + self.plies_left as i32;
        match self.game.winner() {
            Some(winner) if self.are_allies(winner, self.game.turn()) => win,
            Some(_) => -win,
            None => 0,
        }
    }

    /// The evaluation. It is 0 in a game that keeps no score.
    fn lead_on_points(&self) -> i32 {
        let mut most = [0; 2];
        for (&mark, &points) in Mark::ALL.iter().zip(self.game.scores()) {
            let side = usize::from(self.are_allies(mark, self.game.turn()));
            most[side] = most[side].max(i32::from(points));
        }
        most[1] - most[0]
    }
}

impl Metered for Search<'_> {
    fn meter(&mut self) -> &mut Meter {
        self.meter
    }
}

/// Zobrist hashing of the board and the player to move.
struct Zobrist {
    pieces: Vec<[u64; Mark::ALL.len()]>,
    turns: [u64; Mark::ALL.len()],
    hash: u64,
}

impl Zobrist {
    fn new(game: &Game) -> Self {
        let mut rng = Rng::with_seed(1);
        let mut codes = || Mark::ALL.map(|_| rng.u64(..));
        let mut zobrist = Self {
            pieces: game.rules().grid().cells().map(|_| codes()).collect(),
            turns: codes(),
            hash: 0,
        };
        // With more than two players, a score depends on whom the others play against.
        if game.rules().players() > 2 {
            zobrist.hash = codes()[game.turn().index()];
        }
        for (cell, mark) in game.board().pieces() {
            zobrist.toggle(cell, mark);
        }
        zobrist
    }

    fn toggle(&mut self, cell: Cell, mark: Mark) {
        let codes = self.pieces.get(cell.index());
        self.hash ^= codes.map_or(0, |codes| codes[mark.index()]);
    }

    fn key(&self, turn: Mark) -> u64 {
        self.hash ^ self.turns[turn.index()]
    }
}
