export type Families = object;
export type Mistake = object;
