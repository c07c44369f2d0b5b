//! Cells, marks, grids and boards.

use inarow::{Cell, Direction, Mark, Rules, Run};

use crate::{cells, game};

#[test]
fn a_cell_is_its_index_and_a_huge_one_is_off_every_board() {
    assert_eq!(Cell::new(675).index(), 675);
    assert!(Cell::new(3) < Cell::new(4));
    for index in [1 << 16, usize::MAX] {
        assert!(!Rules::GOMOKU.grid().contains(Cell::new(index)));
    }
}

#[test]
fn there_are_four_marks_in_the_order_of_play() {
    for (place, mark) in Mark::ALL.into_iter().enumerate() {
        let expected = match mark {
            Mark::X => (0, "X"),
            Mark::O => (1, "O"),
            Mark::T => (2, "T"),
            Mark::S => (3, "S"),
        };
        assert_eq!((place, mark.to_string().as_str()), expected);
        assert_eq!((mark.index(), mark as usize), (place, place));
    }
    assert!(Mark::ALL.is_sorted());
}

#[test]
fn there_are_four_directions() {
    let (grid, centre) = (Rules::TIC_TAC_TOE.grid(), Cell::new(4));
    for (place, direction) in Direction::ALL.into_iter().enumerate() {
        let (expected_place, behind, ahead) = match direction {
            Direction::Across => (0, 3, 5),
            Direction::Down => (1, 1, 7),
            Direction::Falling => (2, 0, 8),
            Direction::Rising => (3, 6, 2),
        };
        assert_eq!((place, direction as usize), (expected_place, place));
        assert_eq!(grid.step(centre, direction, -1), Some(Cell::new(behind)));
        assert_eq!(grid.step(centre, direction, 1), Some(Cell::new(ahead)));
        assert_eq!(grid.step(centre, direction, 2), None);
    }
}

#[test]
fn a_grid_counts_from_the_top_left_in_reading_order() {
    let grid = Rules::CONNECT_FOUR.grid();
    assert!(grid.cells().eq((0..42).map(Cell::new)));
    assert!(grid.contains(Cell::new(41)) && !grid.contains(Cell::new(42)));
    assert_eq!(grid.cell(3, 5), Some(Cell::new(38)));
    assert_eq!((grid.cell(7, 0), grid.cell(0, 6)), (None, None));
    assert_eq!(grid.locate(Cell::new(38)), (3, 5));
    assert_eq!(grid.step(Cell::new(6), Direction::Across, 1), None);
}

#[test]
fn a_board_gives_its_marks_and_runs() {
    let game = game("tic-tac-toe/a3 b2 c3");
    let board = game.board();
    assert_eq!(board.grid(), Rules::TIC_TAC_TOE.grid());
    assert_eq!(
        [0, 4, 8, 9].map(|index| board.get(Cell::new(index))),
        [Some(Mark::X), Some(Mark::O), None, None]
    );
    assert_eq!(
        board.run_through(Cell::new(1), Direction::Across, Mark::X),
        Run {
            mark: Mark::X,
            cells: cells([0, 1, 2])
        }
    );
}

#[test]
fn boards_are_equal_whatever_the_order_of_the_moves() {
    let board = |record| game(record).board().clone();
    assert_eq!(board("3x3-3/a3b2c3"), board("3x3-3/c3b2a3"));
    assert_ne!(board("3x3-3/a3b2c3"), board("3x3-3/b2a3c3"));
}
