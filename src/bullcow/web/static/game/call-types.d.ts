/** A match, and who acts in it. A view serves as one, for this browser's own player. */
export interface MatchAccess {
  id: string;
  /** Another player's; null for a spectator; left out for this browser's. */
  token?: string | null;
}

/** What a call to the game is made of, on either host. */
export interface Options<Body> {
  /** It fills {id} in the path. */
  id?: string;
  token?: MatchAccess["token"];
  /** They fill the rest of the path, and the others are the query. */
  params?: Record<string, string | number>;
  body?: Body;
  /** It is sent in place of a body. */
  file?: Blob;
  timeoutMs?: number;
  /** The player did not ask for it, so they are not shown that it is waiting. */
  isQuiet?: boolean;
}
