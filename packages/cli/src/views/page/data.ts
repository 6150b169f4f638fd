// What the page's script is told, besides what it reads from the rows. Each part refers to others by their index.

/** A resource block, with all of its instances. */
export interface Block {
  readonly address: string;
  /** The addresses of the modules around it, outermost first. */
  readonly modules: readonly string[];
  /** The blocks that it depends on, without those that it reaches through them. */
  readonly needs: readonly number[];
}

/** One link in the chain from a change back to what caused it. */
export interface Step {
  readonly subject: string;
  readonly text: string;
  readonly place?: string | undefined;
  readonly block?: number | undefined;
  /** The row of the change that it belongs to. */
  readonly row?: number | undefined;
  readonly causes: readonly number[];
}

export interface PageData {
  readonly blocks: readonly Block[];
  readonly steps: readonly Step[];
}
