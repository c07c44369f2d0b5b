// A board of small boards: who holds each, where the player may move, and where each move sends the opponent.
import "./regions.css";
import type { Features } from "../board/drawing";
import { type Layout, UNIT } from "../board/layout";
import { piece } from "../board/pieces";
import type { Mark, Position, Region, Rules, Run } from "../core";
import { replay } from "../storage/records";
import { sideName } from "../text/names";
import { words } from "../text/words";
import { type Child, svg } from "../ui/dom";

/** The side of a small board, in cells. */
const SIDE = 3;
/** From one dot to the next in the map of the small boards that a playable cell shows. */
const DOT_PITCH = 19;

/** The indexes of the regions that hold any of these cells. */
function regionsWith(regions: readonly Region[], cells: readonly number[]): number[] {
  return regions.flatMap((region, index) => (region.cells.some((cell) => cells.includes(cell)) ? index : []));
}

export function legalMoves(position: Position): number[] {
  return [...position.cells().keys()].filter((cell) => position.landing(cell) === cell);
}

/** The regions where the player to move may play. */
export function playableRegions(position: Position): number[] {
  return regionsWith(position.regions(), legalMoves(position));
}

/** For each legal move, the regions where the opponent could answer it. It asks a copy of the game. */
function destinations(position: Position, regions: readonly Region[]): Map<number, number[]> {
  return replay(position.record(), (game) => {
    const answered = (cell: number): [number, number[]] => {
      game.play(cell);
      const sentTo = regionsWith(regions, legalMoves(game));
      game.undo();
      return [cell, sentTo];
    };
    return new Map(legalMoves(game).map(answered));
  });
}

function middleOf(region: Region | undefined): number {
  return region?.cells[region.cells.length >> 1] ?? 0;
}

function frame(layout: Layout, region: Region | undefined, kind: string, inset: number): SVGElement {
  const side = SIDE * UNIT - 2 * inset;
  const rect = svg("rect", { class: kind, x: -side / 2, y: -side / 2, width: side, height: side, rx: 16 });
  return layout.at(middleOf(region), rect);
}

/** The lines between the small boards, or between the cells within them. */
function gridLines({ shape: { cols } }: Layout): SVGElement[] {
  let [within, between] = ["", ""];
  for (let line = 1; line < cols; line++) {
    const at = line * UNIT;
    if (line % SIDE === 0) between += `M${at} 8V${cols * UNIT - 8}M8 ${at}H${cols * UNIT - 8}`;
    else
      for (let start = 22; start < cols * UNIT; start += SIDE * UNIT)
        within += `M${at} ${start}v256M${start} ${at}h256`;
  }
  return [
    svg("path", { class: "small-lines", d: within }),
    svg("path", { class: "large-lines", d: between }),
  ];
}

/** The lines alone, for a board that is being set up. */
export const SMALL_BOARDS: Features = { key: "lines", under: gridLines, over: () => [], remarks: () => [] };

/** In each playable cell, nine dots for the small boards, of which those that it sends to are strong. */
function maps(layout: Layout, sent: ReadonlyMap<number, number[]>, opponent: Mark): SVGElement {
  // With a choice of boards, the faint dots would cover the whole grid.
  const isSparse = sent.size > SIDE * SIDE;
  const paths = { faint: "", strong: "" };
  for (const [cell, sentTo] of sent) {
    const [x, y] = layout.centre(cell);
    for (let index = 0; index < SIDE * SIDE; index++) {
      const [across, down] = [(index % SIDE) - 1, Math.floor(index / SIDE) - 1];
      if (isSparse && !sentTo.includes(index)) continue;
      paths[sentTo.includes(index) ? "strong" : "faint"] +=
        `M${x + across * DOT_PITCH} ${y + down * DOT_PITCH}h0`;
    }
  }
  const dots = Object.entries(paths).map(([kind, d]) => svg("path", { class: kind, d }));
  return svg("g", { class: `sends ${opponent}` }, ...dots);
}

/** Where on the board these regions are, if there is just one. */
export function placeName(regions: readonly number[]): string | undefined {
  return regions.length === 1 ? words.regions.places[regions[0] ?? 0] : undefined;
}

function regionText(index: number, region: Region | undefined, rules: Rules): string {
  const place = placeName([index]) ?? "";
  if (region?.holder) return words.regions.won(place, sideName(region.holder, rules));
  return region?.isOpen ? words.regions.open(place) : words.regions.drawn(place);
}

function sendsText(opponent: string, sentTo: readonly number[]): string {
  return sentTo.length === 0 ? words.regions.ends : words.regions.sends(opponent, placeName(sentTo));
}

/** `canMove` says whether a person is choosing a move, and so is shown where each one leads. */
export function regionFeatures(position: Position, canMove: boolean): Features {
  const [regions, legal, rules] = [position.regions(), legalMoves(position), position.rules()];
  const [mover, playable] = [position.turn(), regionsWith(regions, legal)];
  const opponent = rules.marks.find((mark) => mark !== mover) ?? mover;
  const sent = canMove ? destinations(position, regions) : new Map<number, number[]>();
  const winning = regionsWith(regions, position.winningCells()).map((index) => regions[index]);

  function closed(layout: Layout, region: Region): Child[] {
    const { holder } = region;
    const kind = winning.length > 0 && !winning.includes(region) ? "holder dimmed" : "holder";
    const mark = holder && layout.at(middleOf(region), piece(holder, kind));
    return [frame(layout, region, `closed ${holder ?? ""}`, 12), mark];
  }

  /** The runs come in threes, one for each board of a winning line. */
  function winningLines(layout: Layout): Child {
    const step = ({ cells }: Run, index: number): string =>
      `${index % SIDE === 0 ? "M" : "L"}${layout.centre(middleOf(regions[regionsWith(regions, cells)[0] ?? 0]))}`;
    const d = position.runs().map(step).join("");
    return d !== "" && svg("path", { class: `run across-boards ${position.winner()}`, d, pathLength: 1 });
  }

  return {
    key: [position.record(), canMove],
    under: (layout) => [
      ...playable.map((index) => frame(layout, regions[index], `playable ${mover}`, 12)),
      ...gridLines(layout),
      maps(layout, sent, opponent),
    ],
    over: (layout) => [
      ...regions.flatMap((region) => (region.isOpen ? [] : closed(layout, region))),
      winningLines(layout),
    ],
    preview: (layout, cell) =>
      (sent.get(cell) ?? []).map((index) => frame(layout, regions[index], `sent-to ${opponent}`, 12)),
    remarks(cell): string[] {
      const index = regions.findIndex(({ cells }) => cells.includes(cell));
      const [region, sentTo] = [regions[index], sent.get(cell)];
      const isElsewhere = region?.isOpen && legal.length > 0 && !playable.includes(index);
      const state = sentTo
        ? sendsText(sideName(opponent, rules), sentTo)
        : isElsewhere
          ? words.regions.notNow
          : "";
      return [regionText(index, region, rules), state];
    },
    start: playable.length === 1 ? middleOf(regions[playable[0] ?? 0]) : undefined,
  };
}
