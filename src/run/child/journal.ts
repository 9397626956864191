import { type JournalEvent, lineOf } from './events.js';

const CAPACITY = 1 << 16;
const HEADER_BYTES = 8;
const [LENGTH, LOCK] = [0, 1];
const MOST_BYTES_A_CHARACTER = 3;

/**
 * What running code has to tell, as lines of JSON. Lines wait in shared memory, so that the host can still send them
 * when the thread that wrote them is stuck.
 */
export class Journal {
  private readonly header: Int32Array;
  private readonly bytes: Buffer;

  constructor(
    private readonly send: (lines: string) => void,
    readonly memory = new SharedArrayBuffer(HEADER_BYTES + CAPACITY),
  ) {
    this.header = new Int32Array(memory, 0, 2);
    this.bytes = Buffer.from(memory, HEADER_BYTES);
  }

  write(event: JournalEvent): void {
    const line = lineOf(event);
    if (this.length + line.length * MOST_BYTES_A_CHARACTER > CAPACITY) this.flush(line);
    else Atomics.add(this.header, LENGTH, this.bytes.write(line, this.length));
  }

  flush(extra = ''): void {
    while (Atomics.compareExchange(this.header, LOCK, 0, 1) !== 0) Atomics.wait(this.header, LOCK, 1, 1);
    try {
      this.send(this.waiting + extra);
      this.header[LENGTH] = 0;
    } finally {
      this.header[LOCK] = 0;
    }
  }

  /** Gives the lines that are waiting, and lets no more be sent. */
  close(): string {
    const isSending = Atomics.exchange(this.header, LOCK, 1) !== 0;
    return isSending ? '' : this.waiting;
  }

  private get length(): number {
    return Atomics.load(this.header, LENGTH);
  }

  private get waiting(): string {
    return this.bytes.toString('utf8', 0, this.length);
  }
}
