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

/** The switches that instrument/planted-faults.ts has put into the code. At most one is on. */
export class Switches {
  on = 0;
  /** While this is set, it gathers the faults that would have made a difference. */
  reached?: Set<number>;

  isOn(fault: number): boolean {
    this.reached?.add(fault);
    return fault === this.on;
  }

  swap(fault: number, other: unknown, value: unknown): unknown {
    return this.isOn(fault) ? other : value;
  }

  force(fault: number, forced: boolean, value: unknown): unknown {
    return Boolean(value) !== forced && this.isOn(fault) ? forced : value;
  }

  negate(fault: number, value: boolean): boolean {
    return this.isOn(fault) !== value;
  }

  operate(fault: number, operator: string, left: number, right: number): unknown {
    const near = NEAR_OPERATORS[operator] as string;
    if (fault === this.on) return apply(near, left, right);
    const value = apply(operator, left, right);
    // Only numbers are tried both ways: an object would run its `valueOf` once more.
    const areNumbers = typeof left === 'number' && typeof right === 'number';
    if (this.reached && !(areNumbers && Object.is(value, apply(near, left, right)))) this.reached.add(fault);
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
