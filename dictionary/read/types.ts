// What the reader's steps hand on to each other.

/** A word file, and what its name and the command say about how to read it. */
export interface Source {
  path: string;
  language: string;
  /** False if the list is English only for want of a code in its name. */
  isLanguageNamed: boolean;
  /** The column to play, counted from 1. */
  column?: number;
  /** The build reads it, so no advice may need a flag. */
  isBuilt?: boolean;
}

/** A line of a word file, or a part of one. */
export interface Line {
  /** Counted from 1. The strings of a JSON array have none. */
  number?: number;
  text: string;
}

export type Layout =
  | 'word' // apple
  | 'word, then number' // apple 12
  | 'word and number cells' // apple,12
  | 'several words' // dog,perro
  | 'comment'; // # Week 2

export interface Row {
  line: Line;
  /** The text of each cell, without quotes, marks and numbers. It may be empty, or no word. */
  cells: string[];
  /** The first of its cells that is not empty. */
  word: string;
  layout: Layout;
  /** Whether it starts with a bullet, or with a number such as `1.`. */
  isMarked: boolean;
}

/** A file's rows, parted into its header and the rest. */
export interface Sheet {
  header?: Row;
  /** The header, the rows above it, and the rows that say it again. */
  headings: Row[];
  /** All the other rows. */
  body: Row[];
}

export interface List extends Sheet {
  /** A row that is laid out as most are. There is none if no row holds a word. */
  usual?: Row;
  /** Whether that layout has several columns of words. */
  isTable: boolean;
  /** Whether it has categories that are each written once, for several rows. */
  hasGroups: boolean;
  /** Whether it is a table whose other cells are words, and not plural endings as in `der Tisch, -e`. */
  hasWordsBeside: boolean;
  /** Gives the one word that a cell stands for in such a list, or else the cell as it is. */
  shorten: Shorten;
}

export type Shorten = (cell: string) => string;

/** Columns are counted from 1, as in a spreadsheet. */
export interface Columns {
  played: number;
  /** The rest of those that hold words. */
  others: number[];
  /** The label that chose the played column, if one did. */
  chosenBy?: string;
  lesser?: Lesser;
  /** One of the others that could be played instead. */
  secondBest?: number;
}

/** The one of two columns that only sorts the words of the other. */
export interface Lesser {
  column: number;
  /** How that shows, in words that follow "since column 1". */
  sign: 'holds articles' | 'repeats itself';
}

/** What a row offers as a word. */
export interface Item {
  line: Line;
  /** As the file has it. */
  word: string;
  /** The whole cell, if the word is only a part of it. */
  cell?: string;
  /** Why it is not played, in words that follow "Skipped 2 lines". */
  skipped?: string;
}

export interface Spelled extends Item {
  spelling: string;
}

/** What was made of a file. Both lists are in the file's order, with any repeats. */
export interface Reading {
  source: Source;
  /** Set if the file is not in Unicode. */
  codePage?: string;
  columns?: Columns;
  found: Spelled[];
  skipped: Item[];
}
