//! Whole game trees, against their known sizes and an outside data set.

use std::collections::{HashMap, HashSet};

use inarow::{Board, Cell, Game, Mark};

use crate::{game, outside_set};

/// Visits every position of every game from here, once for each way of reaching it.
fn walk(game: &mut Game, visit: &mut impl FnMut(&Game)) {
    visit(game);
    for cell in game.legal_moves().collect::<Vec<_>>() {
        game.play(cell).unwrap();
        walk(game, visit);
        game.undo();
    }
}

fn positions(rules: &str) -> HashMap<Board, Game> {
    let mut seen = HashMap::new();
    walk(&mut game(rules), &mut |game| {
        if !seen.contains_key(game.board()) {
            seen.insert(game.board().clone(), game.clone());
        }
    });
    seen
}

fn marks(board: &Board) -> [Option<Mark>; 9] {
    std::array::from_fn(|index| board.get(Cell::new(index)))
}

#[test]
fn tic_tac_toe_and_fifteen_have_255_168_games() {
    for rules in ["tic-tac-toe", "fifteen"] {
        let mut endings = HashMap::new();
        let (mut on_last_cell, mut with_two_lines) = (0, 0);
        walk(&mut game(rules), &mut |game| {
            if game.is_over() {
                *endings.entry(game.winner()).or_insert(0) += 1;
                on_last_cell += usize::from(game.winner().is_some() && game.moves().len() == 9);
                with_two_lines += usize::from(game.winning_runs().len() == 2);
            }
        });
        let known = [
            (Some(Mark::X), 131_184),
            (Some(Mark::O), 77_904),
            (None, 46_080),
        ];
        assert_eq!(endings, HashMap::from(known), "{rules}");
        assert_eq!(endings.values().sum::<usize>(), 255_168);
        assert_eq!((on_last_cell, with_two_lines), (81_792, 12_672), "{rules}");
    }
}

#[test]
fn tic_tac_toe_has_5_478_positions() {
    let positions = positions("tic-tac-toe");
    assert_eq!(positions.len(), 5_478);

    let finals = |winner| {
        let ends_so = |game: &&Game| game.is_over() && game.winner() == winner;
        positions.values().filter(ends_so).count()
    };
    let endings = [Some(Mark::X), Some(Mark::O), None];
    assert_eq!(endings.map(finals), [626, 316, 16]);

    let turned = |marks: [_; 9]| [6, 3, 0, 7, 4, 1, 8, 5, 2].map(|from: usize| marks[from]);
    let mirrored = |marks: [_; 9]| [2, 1, 0, 5, 4, 3, 8, 7, 6].map(|from: usize| marks[from]);
    let least_image = |board| {
        let turns = std::iter::successors(Some(marks(board)), |&marks| Some(turned(marks)));
        let images = turns.take(4).flat_map(|marks| [marks, mirrored(marks)]);
        images.min()
    };
    let distinct: HashSet<_> = positions.keys().map(least_image).collect();
    assert_eq!(distinct.len(), 765);
}

#[test]
fn connect_four_positions_by_ply() {
    let start = game("connect-four");
    let mut layer = HashMap::from([(start.board().clone(), start)]);
    let mut sizes = vec![layer.len()];
    for _ in 0..8 {
        let mut next = HashMap::new();
        for mut game in layer.into_values() {
            for cell in game.legal_moves().collect::<Vec<_>>() {
                game.play(cell).unwrap();
                next.entry(game.board().clone())
                    .or_insert_with(|| game.clone());
                game.undo();
            }
        }
        layer = next;
        sizes.push(layer.len());
    }
    let known = [1, 7, 49, 238, 1_120, 4_263, 16_422, 54_859, 184_275];
    assert_eq!(sizes, known);
}

/// David Aha's Tic-Tac-Toe Endgame set (UCI, 1991, CC BY 4.0).
#[test]
fn the_uci_set_agrees_on_every_final_board() {
    let Some(set) = outside_set("tic-tac-toe/uci-tic-tac-toe.data") else {
        return;
    };
    let as_line = |game: Game| {
        let letter = |mark: Option<Mark>| mark.map_or("b".into(), |m| m.to_string().to_lowercase());
        let class = match game.winner() {
            Some(Mark::X) => "positive",
            _ => "negative",
        };
        format!("{},{class}", marks(game.board()).map(letter).join(","))
    };
    let finals = positions("tic-tac-toe").into_values().filter(Game::is_over);
    let ours: HashSet<_> = finals.map(as_line).collect();
    let theirs: HashSet<_> = set.split_whitespace().map(String::from).collect();
    assert_eq!(theirs.len(), 958);
    assert_eq!(ours, theirs);
}
