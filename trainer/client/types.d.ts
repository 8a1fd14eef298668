// The shapes that the client's modules share. Only the type checker reads this file.

/** Anything empty or false is left out. */
export type Child = Node | string | number | false | null | undefined;
/** One that is true is set empty, and one that is false or missing is left out. */
export type Attributes = Record<string, string | number | boolean | null | undefined>;

export type Art = { parts: string; faces: Record<string, string> };
export type Kit = { art: Art; words: Record<string, string>; draw: (block: Block | string) => Node };
export type Drawers = Record<string, (block: Block, kit: Kit) => Node>;

// What travels between the client and trainer/screens: see request.py, payload.py and blocks.py there.

export type Block = { type: string; [field: string]: any };
export type UserEvent = { kind: string; [detail: string]: unknown };
export type BarEntry = { link: string; icon: string; label: string; current: boolean };

export interface Request {
  number: number;
  address: string;
  memory: object;
  event?: UserEvent;
  again?: true;
}

export interface Reply {
  /** Of the request that it answers. */
  number?: number;
  /** On news instead: the last request before it. */
  after?: number;
  /** Of the client that the server expects. */
  version: string;
  lang: string;
  title: string;
  words: Record<string, string>;
  bar: { main: BarEntry[]; side: BarEntry[]; language: { lang: string; label: string } } | null;
  /** Why the request could not be served yet. It is to be sent again. */
  trouble?: string;
  blocks: (Block | string)[];
  live: boolean;
  more: boolean;
  download: { name: string; type: string; content: string } | null;
  movedTo: string | null;
  newStep: boolean;
  memory: object;
}

/** How a host carries requests and pages. */
export interface Line {
  /** A file goes by post, and news comes only by the socket. Null if a posted request did not get through. */
  ask(request: Omit<Request, "number">, how: { heavy: boolean; live: boolean }): Promise<Reply | null>;
}

export interface LineEvents {
  news(page: Reply): void;
  online(connected: boolean): void;
  /** The reply has `trouble`, and the request will be sent again. */
  waiting(reply: Reply): void;
}
