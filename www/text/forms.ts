// The values that some entries take or give.

/** The forms that a move's name takes in a sentence. A language may put an article or a particle in each. */
export interface MoveName {
  /** As the subject, at the start of a sentence: "Column 4". A cell keeps its small letter. */
  readonly subject: string;
  /** Anywhere else: "column 4". */
  readonly object: string;
  /** As a place: "in column 4". */
  readonly place: string;
  /** The bare name: "4". */
  readonly short: string;
}

/** What there is to say of a game that has no title of its own. */
export interface Description {
  /** "four in a row". */
  readonly line: string;
  /** "6×5". */
  readonly size: string;
  readonly misere: boolean;
  readonly gravity: boolean;
  readonly isForPoints: boolean;
  readonly players: number;
}

export type Nine = [string, string, string, string, string, string, string, string, string];

/** An entry for each kind of cause that the crate gives. One that has values is a function of them. */
export type Wordings<Causes> = {
  [Kind in keyof Causes]: Causes[Kind] extends [unknown, ...unknown[]]
    ? (...values: Causes[Kind]) => string
    : string;
};
