//! The tables and the position, against a fresh look at the board.

use std::collections::HashMap;

use fastrand::Rng;

use super::super::pattern::{Pattern, Rule, Threat};
use super::super::points::Point;
use super::super::position::Position;

/// The side on each point of a line or a board.
type Stones = Vec<Option<usize>>;

struct SlowClassifier {
    rule: Rule,
    known: HashMap<(Vec<Option<bool>>, usize, usize), Pattern>,
}

impl SlowClassifier {
    fn new(rule: Rule) -> Self {
        Self {
            rule,
            known: HashMap::new(),
        }
    }

    /// What `side` would make at the empty point `at` of a line.
    fn pattern(&mut self, line: &Stones, at: usize, side: usize) -> Pattern {
        let mut ours: Vec<_> = line
            .iter()
            .map(|stone| stone.map(|owner| owner == side))
            .collect();
        ours[at] = Some(true);
        self.through(ours, at, side)
    }

    fn through(&mut self, ours: Vec<Option<bool>>, at: usize, side: usize) -> Pattern {
        let is_ours = |stone: &&Option<bool>| **stone == Some(true);
        let run = ours[..at].iter().rev().take_while(is_ours).count()
            + ours[at..].iter().take_while(is_ours).count();
        let rule = self.rule.of_side(side);
        if run == 5 || run > 5 && rule == Rule::Freestyle {
            return Pattern::Five;
        } else if run > 5 && rule == Rule::Renju {
            return Pattern::Foul;
        }
        let key = (ours, at, side);
        if let Some(&pattern) = self.known.get(&key) {
            return pattern;
        }
        let mut next = Vec::new();
        for point in (0..key.0.len()).filter(|&point| key.0[point].is_none()) {
            let mut more = key.0.clone();
            more[point] = Some(true);
            next.push(self.through(more, at, side));
        }
        let pattern = match next.iter().filter(|&&next| next == Pattern::Five).count() {
            2.. if rule == Rule::Renju && run != 4 => Pattern::Foul,
            2.. => Pattern::OpenFour,
            1 => Pattern::Four,
            0 if next.contains(&Pattern::OpenFour) => Pattern::OpenThree,
            0 if next.contains(&Pattern::Four) => Pattern::Three,
            0 if next.contains(&Pattern::OpenThree) => Pattern::OpenTwo,
            0 => Pattern::Nothing,
        };
        self.known.insert(key, pattern);
        pattern
    }

    fn patterns(&mut self, board: &Stones, cols: usize, point: Point, side: usize) -> [Pattern; 4] {
        [(1, 0), (0, 1), (1, 1), (-1, 1)].map(|(across, down)| {
            let stone = |step: isize| {
                let col = (point % cols)
                    .checked_add_signed(across * step)
                    .filter(|&col| col < cols)?;
                board
                    .get((point / cols).checked_add_signed(down * step)? * cols + col)
                    .copied()
            };
            let line = (-5..=5).filter_map(stone).collect();
            self.pattern(&line, (-5..0).filter_map(stone).count(), side)
        })
    }
}

/// Puts `stones` down in reading order, with `side` to move.
fn lay_out(position: &mut Position, stones: &Stones, side: usize) {
    position.set([]);
    let turn_to =
        |position: &mut Position, side| (position.side() != side).then(|| position.pass());
    for (point, &stone) in stones.iter().enumerate() {
        if let Some(owner) = stone {
            turn_to(position, owner);
            position.play(point);
        }
    }
    turn_to(position, side);
}

#[test]
fn the_tables_equal_a_slow_classifier_on_every_line() {
    for rule in [Rule::Freestyle, Rule::Exact, Rule::Renju] {
        let mut slow = SlowClassifier::new(rule);
        for (left, right) in (0..=5).flat_map(|left| (0..=5).map(move |right| (left, right))) {
            let mut position = Position::new(left + 1 + right, 1, rule);
            for code in 0..3_usize.pow((left + right) as u32) {
                let stone = |place| (code / 3_usize.pow(place as u32) % 3).checked_sub(1);
                let mut line: Stones = (0..left + right).map(stone).collect();
                line.insert(left, None);
                lay_out(&mut position, &line, 0);
                for side in 0..2 {
                    let expected = slow.pattern(&line, left, side);
                    assert_eq!(
                        position.patterns(side, left)[0],
                        expected,
                        "{line:?} at {left}, {rule:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_running_state_equals_a_fresh_one_after_any_moves_and_undos() {
    const THREATS: [Threat; 7] = [
        Threat::OpenThree,
        Threat::DoubleThree,
        Threat::Four,
        Threat::FourAndMore,
        Threat::FourThree,
        Threat::OpenFour,
        Threat::Five,
    ];
    let mut rng = Rng::with_seed(6);
    for (cols, rows, rule) in [
        (15, 15, Rule::Freestyle),
        (15, 15, Rule::Exact),
        (15, 15, Rule::Renju),
        (5, 5, Rule::Freestyle),
        (3, 26, Rule::Exact),
        (26, 26, Rule::Freestyle),
        (9, 7, Rule::Exact),
    ] {
        let blank = Position::new(cols, rows, rule);
        let (mut position, mut fresh) = (blank.clone(), blank.clone());
        let mut slow = SlowClassifier::new(rule);
        let mut board: Stones = vec![None; cols * rows];
        for _ in 0..25 {
            for _ in 0..=rng.usize(..board.len() / 5) {
                let point = rng.usize(..board.len());
                if rng.u8(..4) == 0 && position.ply() > 0 {
                    position.recent()[0].inspect(|&point| board[point] = None);
                    position.undo();
                } else if board[point].is_some() {
                    position.pass();
                } else {
                    board[point] = Some(position.side());
                    position.play(point);
                }
            }
            let empty: Vec<Point> = (0..board.len())
                .filter(|&point| board[point].is_none())
                .collect();
            assert_eq!(position.empty().iter().collect::<Vec<_>>(), empty);
            for side in 0..2 {
                let mut threats = Vec::new();
                for &point in &empty {
                    let patterns = slow.patterns(&board, cols, point, side);
                    assert_eq!(position.patterns(side, point), patterns);
                    threats.push((point, Threat::of(patterns, rule.of_side(side))));
                }
                for threat in THREATS {
                    let expected = threats
                        .iter()
                        .filter(|(_, made)| *made == threat)
                        .map(|(point, _)| *point);
                    assert_eq!(position.count(side, threat), expected.clone().count());
                    assert!(position.points(side, threat).eq(expected));
                }
            }
            lay_out(&mut fresh, &board, position.side());
            assert_eq!(
                (position.key(), position.near()),
                (fresh.key(), fresh.near())
            );
        }
    }
}
