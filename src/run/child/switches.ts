/** For each operator, the one that is most easily typed in its place. */
export const NEAR_OPERATORS: Readonly<Record<string, string>> = {
  '<': '<=',
  '<=': '<',
  '>': '>=',
  '>=': '>',
  '+': '-',
  '-': '+',
  '*': '/',
  '/': '*',
  '%': '*',
};

/** The switches that instrument/planted-mutations.ts has put into the code. At most one is on. */
export class Switches {
  on = 0;
  /** While this is set, it gathers the mutations that would have made a difference. */
  reached?: Set<number>;

  isOn(mutation: number): boolean {
    this.reached?.add(mutation);
    return mutation === this.on;
  }

  swap(mutation: number, other: unknown, value: unknown): unknown {
    return this.isOn(mutation) ? other : value;
  }

  force(mutation: number, forced: boolean, value: unknown): unknown {
    return Boolean(value) !== forced && this.isOn(mutation) ? forced : value;
  }

  negate(mutation: number, value: boolean): boolean {
    return this.isOn(mutation) !== value;
  }

  operate(mutation: number, operator: string, left: number, right: number): unknown {
    const near = NEAR_OPERATORS[operator] as string;
    if (mutation === this.on) return apply(near, left, right);
    const value = apply(operator, left, right);
    // Only numbers are tried both ways: an object would run its `valueOf` once more.
    const areNumbers = typeof left === 'number' && typeof right === 'number';
    if (this.reached && !(areNumbers && Object.is(value, apply(near, left, right)))) this.reached.add(mutation);
    return value;
  }
}

function apply(operator: string, left: number, right: number): unknown {
  switch (operator) {
    case '<':
      return left < right;
    case '<=':
      return left <= right;
    case '>':
      return left > right;
    case '>=':
      return left >= right;
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      return left * right;
    case '/':
      return left / right;
    default:
      return left % right;
  }
}
