export interface OutputStream {
  readonly isTTY?: boolean;
  readonly columns?: number;
  readonly rows?: number;
  write(text: string, onWritten?: (error?: Error | null) => void): unknown;
}

/** What the commands take from the process. Tests pass their own. */
export interface Host {
  readonly env: NodeJS.ProcessEnv;
  readonly stdin: AsyncIterable<Uint8Array>;
  readonly stdout: OutputStream;
  readonly stderr: OutputStream;
  /** Unlike `stdin.isTTY`, this does not make Node open standard input. */
  isInputTerminal(): boolean;
  isInputFolder(): boolean;
}
