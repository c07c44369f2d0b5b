// A program written against the types of the first release (commit 5985e76). It must still compile.
import init, {
  Game,
  type InitInput,
  type InitOutput,
  initSync,
  type Level,
  type Mark,
  type PlayResult,
  type Reason,
  type Rules,
  type Run,
  type Status,
  type SyncInitInput,
} from "inarow";

export async function load(input: InitInput, bytes: SyncInitInput): Promise<WebAssembly.Memory[]> {
  const outputs: InitOutput[] = [
    await init(),
    await init(input),
    await init({ module_or_path: input }),
    await init({ module_or_path: fetch("inarow_bg.wasm") }),
    initSync(bytes),
    initSync({ module: bytes }),
  ];
  return outputs.map(({ memory }) => memory);
}

export const games: Game[] = [new Game(), new Game("connect-four"), Game.fromRecord("gomoku/h8")];

interface ReleasedGame {
  free: () => void;
  cellName: (cell: number) => string;
  cells: () => (Mark | "")[];
  landing: (cell: number) => number | undefined;
  moveLabel: (cell: number) => string;
  moves: () => number[];
  play: (cell: number, mark?: Mark) => PlayResult;
  readMove: (typed: string) => number;
  record: () => string;
  redo: () => boolean;
  reset: () => void;
  rules: () => Rules;
  runs: () => Run[];
  scores: () => number[];
  status: () => Status;
  turn: () => Mark;
  undo: () => boolean;
  winner: () => Mark | undefined;
  winningCells: () => number[];
}

export const released: ReleasedGame = new Game();

interface ReleasedRules {
  text: string;
  cols: number;
  rows: number;
  length: number;
  gravity: boolean;
  goal: Rules["goal"];
  marks: Mark[];
  numbers: number[];
  levels: Level[];
  perfect: boolean;
}

export const rules: ReleasedRules = new Game().rules();

// These unions are complete.
export const marks: Record<Mark, number> = { X: 0, O: 1, T: 2, S: 3 };
export const statuses: Record<Status, number> = { playing: 0, won: 1, draw: 2 };

// These may gain members.
export const reasons: Reason[] = ["game-over", "not-your-turn", "off-board", "occupied", "column-full"];
export const levels: Level[] = ["random", "easy", "medium", "hard", "best"];
export const goals: Rules["goal"][] = ["line", "exact", "points", "fifteen"];

export const run: Run = { mark: "X", cells: [0, 1, 2] };
export const results: PlayResult[] = [{ accepted: true }, { accepted: false, reason: "occupied" }];

export function reasonOf(result: PlayResult): Reason | undefined {
  return result.accepted ? undefined : result.reason;
}

export function playAndFree(): void {
  using game = new Game();
  // @ts-expect-error: Q is not a mark.
  game.play(4, "Q");
}
