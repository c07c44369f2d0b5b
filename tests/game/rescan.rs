//! The slow, obvious twin of every winning strategy: look at the whole board, every time.

use std::collections::BTreeSet;

use inarow::{Cell, Game, Goal, Mark};

/// All that the rules say of a position.
#[derive(Debug, PartialEq)]
pub struct Standing {
    is_over: bool,
    winner: Option<Mark>,
    winning_cells: Vec<Cell>,
    scores: Vec<u16>,
    scoring_runs: usize,
}

pub fn reported(game: &Game) -> Standing {
    Standing {
        is_over: game.is_over(),
        winner: game.winner(),
        winning_cells: game.winning_cells(),
        scores: game.scores().to_vec(),
        scoring_runs: game.scoring_runs().len(),
    }
}

/// Every maximal run, found by cutting each whole line of the board where its marks change.
fn runs(game: &Game) -> Vec<(Mark, Vec<Cell>)> {
    let (board, grid) = (game.board(), game.rules().grid());
    let families: [fn(usize, usize) -> usize; 4] = [
        |_, row| row,
        |col, _| col,
        |col, row| col + row,
        |col, row| 26 + col - row,
    ];
    let mut runs = Vec::new();
    for family in families {
        let line = |cell: &Cell| family(cell.index() % grid.cols(), cell.index() / grid.cols());
        let mut cells: Vec<_> = grid.cells().collect();
        cells.sort_by_key(line);
        for run in cells.chunk_by(|a, b| line(a) == line(b) && board.get(*a) == board.get(*b)) {
            runs.extend(board.get(run[0]).map(|mark| (mark, run.to_vec())));
        }
    }
    runs
}

/// Every three of one player's numbers that add to 15, with no thought of lines.
fn triples(game: &Game) -> Vec<(Mark, Vec<Cell>)> {
    const NUMBERS: [u8; 9] = [4, 9, 2, 3, 5, 7, 8, 1, 6];
    let subsets = (0..512u32).filter(|subset| subset.count_ones() == 3);
    let cells = |subset: u32| (0..9).filter(move |index| subset >> index & 1 == 1);
    subsets
        .filter(|&subset| cells(subset).map(|index| NUMBERS[index]).sum::<u8>() == 15)
        .filter_map(|subset| {
            let cells: Vec<_> = cells(subset).map(Cell::new).collect();
            let mark = game.board().get(cells[0])?;
            let is_held = cells.iter().all(|&c| game.board().get(c) == Some(mark));
            is_held.then_some((mark, cells))
        })
        .collect()
}

/// Ultimate, as nine games of tic-tac-toe and a tenth of their winners.
fn small_boards(game: &Game) -> Standing {
    const LINES: [[usize; 3]; 8] = [
        [0, 1, 2],
        [3, 4, 5],
        [6, 7, 8],
        [0, 3, 6],
        [1, 4, 7],
        [2, 5, 8],
        [0, 4, 8],
        [6, 4, 2],
    ];
    let line = |marks: [Option<Mark>; 9]| {
        LINES.into_iter().find(|line| {
            line.iter()
                .all(|&at| marks[at].is_some() && marks[at] == marks[line[0]])
        })
    };
    let cell = |small: usize, at: usize| {
        game.rules()
            .grid()
            .cell(small % 3 * 3 + at % 3, small / 3 * 3 + at / 3)
            .unwrap()
    };
    let marks = |small| std::array::from_fn(|at| game.board().get(cell(small, at)));
    let winners: [_; 9] = std::array::from_fn(|small| marks(small)[line(marks(small))?[0]]);
    let winner = line(winners).and_then(|line| winners[line[0]]);
    let won = LINES
        .into_iter()
        .filter(|line| winner.is_some() && line.map(|small| winners[small]) == [winner; 3]);
    let cells: BTreeSet<_> = (won
        .flatten()
        .flat_map(|small| line(marks(small)).unwrap().map(|at| cell(small, at))))
    .collect();
    Standing {
        is_over: winner.is_some()
            || (0..9).all(|small| winners[small].is_some() || !marks(small).contains(&None)),
        winner,
        winning_cells: cells.into_iter().collect(),
        scores: Vec::new(),
        scoring_runs: 0,
    }
}

pub fn rescanned(game: &Game) -> Standing {
    if game.rules().goal() == Goal::Ultimate {
        return small_boards(game);
    }
    let (rules, length) = (game.rules(), game.rules().length());
    let is_full = rules.grid().cells().all(|c| game.board().get(c).is_some());
    let mut counted = match rules.goal() {
        Goal::Fifteen => triples(game),
        _ => runs(game),
    };
    counted.retain(|(mark, run)| match rules.goal() {
        Goal::ExactLine | Goal::ExactMisere => run.len() == length,
        Goal::Renju if *mark == Mark::X => run.len() == length,
        _ => run.len() >= length,
    });

    if rules.goal() != Goal::Points {
        let cells: BTreeSet<_> = counted.iter().flat_map(|(_, run)| run).copied().collect();
        let is_misere = matches!(rules.goal(), Goal::Misere | Goal::ExactMisere);
        let winner = |maker: Mark| Mark::ALL[maker.index() ^ usize::from(is_misere)];
        return Standing {
            is_over: is_full || !counted.is_empty(),
            winner: counted.first().map(|&(mark, _)| winner(mark)),
            winning_cells: cells.into_iter().collect(),
            scores: Vec::new(),
            scoring_runs: 0,
        };
    }
    let mut scores = vec![0; rules.players()];
    for (mark, run) in &counted {
        scores[mark.index()] += (run.len() / length) as u16;
    }
    let beats_all = |mark: &Mark| {
        scores
            .iter()
            .filter(|&&s| s >= scores[mark.index()])
            .count()
            == 1
    };
    Standing {
        is_over: is_full,
        winner: rules
            .marks()
            .iter()
            .copied()
            .find(|mark| is_full && beats_all(mark)),
        winning_cells: Vec::new(),
        scoring_runs: counted.len(),
        scores,
    }
}

/// A random walk of moves and undos under rules for each strategy.
#[test]
fn every_strategy_equals_a_rescan() {
    for (strategy, rules) in [
        ("pattern table", "tic-tac-toe"),
        ("pattern table", "3x3-3-gravity-3p"),
        ("line counters", "4x4-4"),
        ("line counters", "4x4-4-exact-gravity"),
        ("outward scan", "connect-four"),
        ("outward scan", "7x3-3-exact"),
        ("outward scan", "9x9-5"),
        ("magic square", "fifteen"),
        ("misère", "3x3-3-misere"),
        ("misère", "4x4-4-misere"),
        ("misère", "7x3-3-gravity-exact-misere"),
        ("renju", "renju"),
        ("ultimate", "ultimate"),
        ("points", "triple-t"),
        ("points", "3x7-3-points-gravity-4p"),
    ] {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut game = crate::game(rules);
        let mut wins = 0;
        for _ in 0..6_000 {
            match rng.choice(game.legal_moves().collect::<Vec<_>>()) {
                Some(cell) if rng.u8(..6) > 0 => drop(game.play(cell)),
                None if rng.bool() => game.reset(),
                _ => drop(game.undo()),
            }
            assert_eq!(reported(&game), rescanned(&game), "{strategy}: {game:?}");
            wins += usize::from(game.winner().is_some());
        }
        assert!(wins >= 20, "{rules} was won only {wins} times");
    }
}
