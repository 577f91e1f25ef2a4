/** Keeps one computed value for as long as the inputs that it came from stay the same objects. */
export class Memo<Value> {
  private last?: { inputs: readonly unknown[]; value: Value };

  get(inputs: readonly unknown[], compute: () => Value): Value {
    const { last } = this;
    if (last && inputs.every((input, index) => input === last.inputs[index])) return last.value;
    const value = compute();
    this.last = { inputs, value };
    return value;
  }
}
