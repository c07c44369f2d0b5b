//! `inarow gomocup` for a tournament manager, which starts an engine by name with no arguments.

use std::io;

fn main() -> io::Result<()> {
    inarow::internals::gomocup::serve(io::stdin().lock(), io::stdout().lock())
}
