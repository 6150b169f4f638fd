export interface Output {
  readonly isTerminal: boolean;
  /** The width to lay text out in. */
  readonly columns: number;
  /** Writes text as it is: pass anything that a user or a provider wrote through `printable` first. */
  write(text: string): void;
  line(text?: string): void;
  /**
   * Keeps one line below all that is written, or with undefined removes it. `render` is asked again after each write
   * and each call, and must fit the width. For a terminal only.
   */
  setStatus?(render: (() => string) | undefined): void;
}

/** Where bytes end up. It must not throw, even once nobody is reading. */
export interface Sink {
  readonly isTerminal: boolean;
  readonly columns: number | undefined;
  write(text: string): void;
}

const defaultColumns = 78;
const largestBatch = 64 * 1024;
const eraseLine = "\r\x1b[K";

interface Status {
  readonly sink: Sink;
  readonly render: () => string;
}

/** Joins the writes of one turn of the event loop, keeping the order between standard output and standard error. */
export class OutputBatcher {
  #sink: Sink | undefined;
  #pending = "";
  #scheduled = false;
  #status: Status | undefined;
  /** The status line that is on the screen. */
  #drawn: { readonly sink: Sink; readonly text: string } | undefined;
  /** Drawing now would wipe out the beginning of a line. */
  #midLine = false;

  output(sink: Sink): Output {
    return {
      get isTerminal() {
        return sink.isTerminal;
      },
      get columns() {
        return sink.columns || defaultColumns;
      },
      write: (text) => this.#add(sink, text),
      line: (text = "") => this.#add(sink, `${text}\n`),
      setStatus: (render) => {
        this.#status = render && { sink, render };
        this.#schedule();
      },
    };
  }

  flush(): void {
    const text = this.#pending;
    this.#pending = "";
    if (text) this.#midLine = !text.endsWith("\n");
    if (this.#status || this.#drawn) this.#writeAboveStatus(text);
    else if (text) this.#sink?.write(text);
  }

  /** Leaves no status line behind. */
  close(): void {
    this.#status = undefined;
    this.flush();
  }

  #writeAboveStatus(text: string): void {
    const [old, status] = [this.#drawn, this.#midLine ? undefined : this.#status];
    const fresh = status && { sink: status.sink, text: status.render() };
    if (!text && old?.text === fresh?.text) return;
    this.#drawn = fresh;
    const terminal = (old ?? fresh)?.sink;
    const [erase, draw] = [old ? eraseLine : "", fresh?.text ?? ""];
    // In one write, the line does not flicker.
    if (!text || this.#sink === terminal) {
      terminal?.write(erase + text + draw);
      return;
    }
    if (erase) terminal?.write(erase);
    this.#sink?.write(text);
    if (draw) terminal?.write(draw);
  }

  #add(sink: Sink, text: string): void {
    if (sink !== this.#sink) this.flush();
    this.#sink = sink;
    this.#pending += text;
    if (this.#pending.length >= largestBatch) this.flush();
    this.#schedule();
  }

  #schedule(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    setImmediate(() => {
      this.#scheduled = false;
      this.flush();
    });
  }
}
