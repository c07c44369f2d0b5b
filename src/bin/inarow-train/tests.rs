//! Whole runs, small enough for a test.

use std::fs;

use crate::learn::LearnOptions;
use crate::{Arguments, Command, Game, run};

#[test]
fn an_interrupted_run_ends_with_the_same_weights_on_any_number_of_threads() {
    [Game::Gomoku, Game::Renju, Game::Ultimate]
        .into_iter()
        .for_each(interrupt);
}

fn interrupt(game: Game) {
    let root = std::env::temp_dir().join(format!("inarow-train-{}", std::process::id()));
    let learn = |name, threads: usize| {
        let command = Command::Learn(LearnOptions {
            folder: root.join(name),
            from: None,
            rounds: 2,
            games: 12,
            nodes: 50,
            window: 2,
            passes: 3,
            rate: 0.01,
            threads: threads.try_into().unwrap(),
        });
        run(Arguments {
            command,
            seed: 9,
            game,
        })
        .unwrap();
        fs::read(root.join(name).join("002.weights")).unwrap()
    };
    let whole = learn("run", 1);
    let games = fs::read(root.join("run/002.games")).unwrap();
    for (kept, threads) in [
        (games.len() / 3, 2),
        (games.len() / 2, 1),
        (games.len() - 1, 3),
    ] {
        fs::remove_file(root.join("run/002.weights")).unwrap();
        fs::write(root.join("run/002.games"), &games[..kept]).unwrap();
        assert!(learn("run", threads) == whole, "cut at byte {kept}");
    }
    fs::remove_dir_all(root).unwrap();
}
