/** A number for each node. */
export type Column = Uint8Array | Int32Array | Float64Array;

export function resized<Kind extends Column>(column: Kind, length: number): Kind {
  const copy = new (column.constructor as new (length: number) => Kind)(length);
  copy.set(column);
  return copy;
}
