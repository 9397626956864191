import { writeSync } from 'node:fs';
import type { JournalEvent } from './events.js';

/** The parent opens the journal's file, and passes it on as this descriptor. */
const DESCRIPTOR = 3;
const CAPACITY = 1 << 16;
const HEADER_BYTES = 8;
const [LENGTH, LOCK] = [0, 1];
const MOST_BYTES_A_CHARACTER = 3;

/**
 * What the child process has to tell, as lines of JSON in a file. Lines wait in shared memory,
 * so the watchdog's thread can still save them when the thread that wrote them is stuck.
 */
export class Journal {
  private readonly header: Int32Array;
  private readonly bytes: Buffer;

  constructor(readonly memory = new SharedArrayBuffer(HEADER_BYTES + CAPACITY)) {
    this.header = new Int32Array(memory, 0, 2);
    this.bytes = Buffer.from(memory, HEADER_BYTES);
  }

  write(event: JournalEvent): void {
    const line = `${JSON.stringify(event)}\n`;
    const room = line.length * MOST_BYTES_A_CHARACTER;
    if (this.length + room > CAPACITY) this.flush(line);
    else Atomics.add(this.header, LENGTH, this.bytes.write(line, this.length));
  }

  flush(extra = ''): void {
    this.lock();
    try {
      this.save(extra);
    } finally {
      this.header[LOCK] = 0;
    }
  }

  /** Writes a last event. The lock is kept, so that nothing follows it. */
  close(last: JournalEvent): void {
    this.lock();
    this.save(`${JSON.stringify(last)}\n`);
  }

  private get length(): number {
    return Atomics.load(this.header, LENGTH);
  }

  private lock(): void {
    while (Atomics.compareExchange(this.header, LOCK, 0, 1) !== 0) Atomics.wait(this.header, LOCK, 1, 1);
  }

  private save(extra: string): void {
    writeSync(DESCRIPTOR, Buffer.concat([this.bytes.subarray(0, this.length), Buffer.from(extra)]));
    this.header[LENGTH] = 0;
  }
}
