/** A cost without the noise that adding fractions leaves in its last digits. */
export function figuresOf(cost: number): string {
  return `${Number.isInteger(cost) ? cost : Number(cost.toPrecision(12))}`;
}
